//! A small board redrawn so that squares a jump apart lie side by side.
//!
//! This is how Guarini's puzzle is usually solved: its eight outer squares form a ring. The
//! squares are put on a grid, so that they stay large enough to tap, by simulated annealing.

use fastrand::Rng;

use crate::board::{Shape, Square};

/// The squares of a board in new places.
#[derive(Clone, PartialEq, Eq, Debug)]
#[cfg_attr(js, derive(serde::Serialize, tsify::Tsify))]
pub struct Layout {
    /// How many rows and columns it takes.
    pub size: [u8; 2],
    /// Each square, with its row and column from the top left.
    pub places: Vec<(Square, [u8; 2])>,
    /// Every pair of squares that are a jump apart.
    pub jumps: Vec<[Square; 2]>,
}

impl Layout {
    /// A board with more squares stays as it is.
    pub const MOST_SQUARES: usize = 16;
}

/// A place on the grid, as row and column.
type Point = [i32; 2];

/// A line through a square would read as two jumps, which is worse than two lines that cross.
const CROSSING: i32 = 40;
const THROUGH_A_SQUARE: i32 = 100;

/// Lays out the squares of `shape` with short lines between them, crossing as little as it finds
/// possible. A shape always gets the same layout.
///
/// ```
/// let guarini = "1*1/***/0*0".parse::<knight_spirit::Position>()?.shape();
/// let ring = knight_spirit::game::untangle(guarini).unwrap();
/// assert_eq!((ring.size, ring.jumps.len()), ([3, 3], 8));
/// # Ok::<(), knight_spirit::BoardError>(())
/// ```
pub fn untangle(shape: Shape) -> Option<Layout> {
    const TRIES: u64 = 4;

    let squares: Vec<Square> = shape.squares().collect();
    if !(1..=Layout::MOST_SQUARES).contains(&squares.len()) {
        return None;
    }
    let has_jumps = |index: &usize| !shape.jumps(squares[*index]).is_empty();
    let linked = |end: usize| (0..end).filter(has_jumps);
    let pairs = linked(squares.len()).flat_map(|one| linked(one).map(move |other| [other, one]));
    let (edges, apart) =
        pairs.partition(|&[one, other]| squares[one].jumps().contains(squares[other]));
    let graph = Graph { squares: squares.len(), edges, apart };

    // The smallest grid with no flaw, or else the least flawed.
    let mut best: Option<(i32, Vec<Point>)> = None;
    for side in (3..=5).filter(|&side: &i32| side.pow(2).unsigned_abs() as usize >= squares.len()) {
        let tries = (0..TRIES).map(|seed| graph.anneal(side, &mut Rng::with_seed(seed)));
        best = best.into_iter().chain(tries).min_by_key(|&(cost, _)| cost);
        if best.as_ref().is_some_and(|(_, points)| graph.flaws(points) == 0) {
            break;
        }
    }
    let (_, points) = best?;
    let along = |axis: usize| points[..squares.len()].iter().map(move |point| point[axis]);
    let least = [along(0).min()?, along(1).min()?];
    let place = |point: Point| [0, 1].map(|axis| point[axis].abs_diff(least[axis]) as u8);
    Some(Layout {
        size: place([along(0).max()? + 1, along(1).max()? + 1]),
        places: squares
            .iter()
            .zip(&points)
            .map(|(&square, &point)| (square, place(point)))
            .collect(),
        jumps: graph.edges.iter().map(|ends| ends.map(|end| squares[end])).collect(),
    })
}

struct Graph {
    squares: usize,
    edges: Vec<[usize; 2]>,
    /// The other pairs, less those with a square that no knight can reach.
    apart: Vec<[usize; 2]>,
}

impl Graph {
    /// All the points of a grid, the squares' own first, and what that order costs.
    fn anneal(&self, side: i32, rng: &mut Rng) -> (i32, Vec<Point>) {
        const STEPS: i32 = 2000;
        const FIRST_SLACK: i32 = 30;

        let mut points: Vec<Point> = (0..side * side).map(|at| [at / side, at % side]).collect();
        let mut cost = self.cost(&points);
        for steps_left in (0..STEPS).rev() {
            // Drawn as `u8`, since `usize` would draw differently on 32-bit platforms.
            let [one, other] = [self.squares, points.len()].map(|end| rng.u8(..end as u8).into());
            points.swap(one, other);
            let changed = self.cost(&points);
            if changed <= cost + rng.i32(0..=FIRST_SLACK * steps_left / STEPS) {
                cost = changed;
            } else {
                points.swap(one, other);
            }
        }
        (cost, points)
    }

    /// Short lines are good, and so is room: squares that are side by side should be joined.
    fn cost(&self, points: &[Point]) -> i32 {
        let lines = self.edges.iter().map(|ends| ends.map(|end| points[end]));
        let are_beside =
            |&&[one, other]: &&[usize; 2]| dot(points[one], points[other], points[other]) == 1;
        let crowding = self.apart.iter().filter(are_beside).map(|_| 1);
        lines.map(|[from, to]| 2 * dot(from, to, to)).chain(crowding).sum::<i32>()
            + self.flaws(points)
    }

    fn flaws(&self, points: &[Point]) -> i32 {
        let mut flaws = 0;
        for (index, ends) in self.edges.iter().enumerate() {
            let [from, to] = ends.map(|end| points[end]);
            for &point in &points[..self.squares] {
                // A square is drawn with a radius of about 0.4, whose square is a sixth.
                let is_near = 6 * turn(from, to, point).pow(2) < dot(from, to, to);
                flaws += THROUGH_A_SQUARE * i32::from(is_near && dot(point, from, to) < 0);
            }
            for [start, end] in self.edges[..index].iter().map(|it| it.map(|end| points[end])) {
                let parts = |a, b, one, other| turn(a, b, one) * turn(a, b, other) < 0;
                flaws += CROSSING
                    * i32::from(parts(from, to, start, end) && parts(start, end, from, to));
            }
        }
        flaws
    }
}

/// How far `other` lies to one side of the line from `origin` to `one`, times that line's length.
fn turn(origin: Point, one: Point, other: Point) -> i32 {
    (one[0] - origin[0]) * (other[1] - origin[1]) - (one[1] - origin[1]) * (other[0] - origin[0])
}

/// The dot product of the steps from `origin` to the two points.
fn dot(origin: Point, one: Point, other: Point) -> i32 {
    (one[0] - origin[0]) * (other[0] - origin[0]) + (one[1] - origin[1]) * (other[1] - origin[1])
}
