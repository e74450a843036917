//! What a best move is for, and what makes up par.

use super::Flaw;
use crate::board::{Move, MoveKind, Puzzle, Square};
use crate::solver::{SolveError, Solver};

/// What a solution spends its moves on.
///
/// ```
/// use knight_spirit::{Puzzle, Solver, game::Tally};
///
/// let puzzle = Puzzle::parse("10110/01*11/10111/01001/00000", None)?;
/// let tally = Tally::of(puzzle, &Solver::new().try_solve(puzzle)?);
/// assert_eq!(tally.strays + tally.detours + tally.shifts + 2 * tally.parks, 7);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[cfg_attr(js, derive(serde::Serialize, tsify::Tsify))]
pub struct Tally {
    /// The knights that are astray at the start. Each takes a move to come home.
    pub strays: usize,
    /// Each takes one more move.
    pub detours: usize,
    /// Each takes one more move, like a detour.
    pub shifts: usize,
    /// Each takes two more, as the knight has to come home again.
    pub parks: usize,
}

impl Tally {
    /// Counts the kinds of the legal `moves` that solve `start`.
    pub fn of(start: Puzzle, moves: &[Move]) -> Self {
        let count = |wanted| kinds(start, moves).filter(|&kind| kind == wanted).count();
        Self {
            strays: start.strays().len(),
            detours: count(MoveKind::Detour),
            shifts: count(MoveKind::Shift),
            parks: count(MoveKind::Park),
        }
    }
}

/// When and where a stray comes home in a solution.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[cfg_attr(js, derive(serde::Serialize, tsify::Tsify))]
pub struct Homecoming {
    /// Where it stands now.
    pub stray: Square,
    /// Where it lands at home.
    pub home: Square,
    /// How many moves that takes, its own included.
    pub moves: usize,
}

/// What the first move of a solution is for. A knight is named by the square that it stands on now.
#[derive(Clone, PartialEq, Eq, Debug)]
#[cfg_attr(js, derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(js, serde(tag = "code", rename_all = "kebab-case"))]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Reason {
    /// It brings the last stray home.
    Last,
    /// It brings a stray home, and the `followers` come home in the next moves.
    Chain { followers: Vec<Square> },
    /// It brings a stray home, and the `next` one takes several moves.
    HomeThen { next: Homecoming },
    /// It leads the only gap towards the `next` homecoming.
    Prepares { next: Homecoming },
    /// With several gaps: it empties its square for `knight`, which is the next to land there.
    MakesRoom { knight: Square },
    /// With several gaps: its knight jumps on to `square` later.
    GoesOn { square: Square },
}

/// The first move of an optimal solution, and why it is good.
///
/// ```
/// use knight_spirit::game::{Explanation, Reason};
/// use knight_spirit::{Puzzle, Solver};
///
/// let puzzle = Puzzle::parse("*0111/01111/10111/00001/00000", None)?;
/// let why = Explanation::of(puzzle, &mut Solver::new())?.unwrap();
/// assert_eq!(why.reason, Reason::Prepares { next: why.next });
/// assert_eq!((why.next.stray.name(), why.next.home.name(), why.next.moves), ("a3", "c4", 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Debug)]
#[cfg_attr(js, derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Explanation {
    /// The move.
    #[cfg_attr(js, serde(rename = "move"))]
    pub jump: Move,
    /// What it does for its knight.
    pub kind: MoveKind,
    /// What it is for.
    pub reason: Reason,
    /// The solution as far as `reason` speaks of it. With several gaps, a long one is cut to the move.
    pub route: Vec<Move>,
    /// The first homecoming of a knight that is astray now.
    pub next: Homecoming,
    /// A mistake that looks at least as good, if there is one.
    pub tempting: Option<Flaw>,
    /// The length of the solution.
    pub moves_left: usize,
}

/// A longer chain would be hard to read, in words and on the board.
const MOST_FOLLOWERS: usize = 3;
/// With several gaps the moves do not join into one line, so a longer route is not drawn.
const MOST_SEPARATE_MOVES: usize = 3;

impl Explanation {
    /// Explains the first optimal solution's first move. The goal has none.
    ///
    /// # Errors
    /// If the puzzle can't be solved.
    pub fn of(puzzle: Puzzle, solver: &mut Solver) -> Result<Option<Self>, SolveError> {
        let solution = solver.try_solve(puzzle)?;
        Self::with_tempting(puzzle, &solution, None, solver)
    }

    /// [`Self::along`], with a tempting mistake. Undoing the `last` move is not tempting.
    pub(super) fn with_tempting(
        puzzle: Puzzle,
        solution: &[Move],
        last: Option<Move>,
        solver: &mut Solver,
    ) -> Result<Option<Self>, SolveError> {
        let Some(mut explanation) = Self::along(puzzle, solution) else { return Ok(None) };
        let mut rivals: Vec<_> = homecomings(puzzle, last).collect();
        if rivals.is_empty() && has_one_gap(puzzle) {
            let opens = |&jump: &Move| {
                puzzle.kind_of(jump) != MoveKind::Park
                    && homecomings(puzzle.after(jump), Some(jump)).next().is_some()
            };
            rivals.extend(onward_moves(puzzle, last).filter(opens));
        }
        rivals.retain(|&jump| jump != explanation.jump);
        if !rivals.is_empty() {
            let best = solver.try_best_moves(puzzle)?;
            let mistake = rivals.into_iter().find(|jump| !best.contains(jump));
            explanation.tempting = mistake.map(|jump| Flaw::of(puzzle, jump, solution));
        }
        Ok(Some(explanation))
    }

    /// Explains the first move of an optimal `solution`, with no search.
    pub(super) fn along(puzzle: Puzzle, solution: &[Move]) -> Option<Self> {
        let &jump = solution.first()?;
        let mut arrivals = arrivals(puzzle, solution);
        let next = arrivals.next()?;
        let kind = puzzle.kind_of(jump);
        let chain = kinds(puzzle, solution).take_while(|&it| it == MoveKind::Homecoming).count();
        let (mut reason, mut shown) = match (chain, arrivals.next()) {
            (2.., _) => {
                let shown = chain.min(1 + MOST_FOLLOWERS);
                let followers = solution[1..shown].iter().map(|jump| jump.from).collect();
                (Reason::Chain { followers }, shown)
            }
            (1, None) => (Reason::Last, 1),
            (1, Some(next)) => (Reason::HomeThen { next }, next.moves),
            (0, _) => (Reason::Prepares { next }, next.moves),
        };
        if !has_one_gap(puzzle) && chain < 2 {
            (reason, shown) = among_several_gaps(solution).unwrap_or((reason, shown));
            shown = if shown > MOST_SEPARATE_MOVES { 1 } else { shown };
        }
        let route = solution[..shown].to_vec();
        Some(Self { jump, kind, reason, route, next, tempting: None, moves_left: solution.len() })
    }
}

/// The next use of either square of the first move, and how many moves lead up to it.
fn among_several_gaps(solution: &[Move]) -> Option<(Reason, usize)> {
    let first = solution[0];
    let index = solution.iter().position(|it| it.from == first.to || it.to == first.from)?;
    let reason = if solution[index].from == first.to {
        Reason::GoesOn { square: solution[index].to }
    } else {
        Reason::MakesRoom { knight: origin(solution, index) }
    };
    Some((reason, index + 1))
}

pub(super) fn has_one_gap(puzzle: Puzzle) -> bool {
    puzzle.position().gaps().len() == 1
}

/// The legal moves, less the one that undoes the `last`.
pub(super) fn onward_moves(puzzle: Puzzle, last: Option<Move>) -> impl Iterator<Item = Move> {
    puzzle.legal_moves().filter(move |jump| Some(jump.reversed()) != last)
}

/// Those of [`onward_moves`] that bring a stray home.
pub(super) fn homecomings(puzzle: Puzzle, last: Option<Move>) -> impl Iterator<Item = Move> {
    onward_moves(puzzle, last).filter(move |&jump| puzzle.kind_of(jump) == MoveKind::Homecoming)
}

/// Where the knight that plays `moves[index]` stood before any of `moves`.
pub(super) fn origin(moves: &[Move], index: usize) -> Square {
    let back = |square, jump: &Move| if jump.to == square { jump.from } else { square };
    moves[..index].iter().rfold(moves[index].from, back)
}

/// The homecomings, in `solution`, of the knights that are astray at the `start`.
pub(super) fn arrivals(start: Puzzle, solution: &[Move]) -> impl Iterator<Item = Homecoming> {
    let homecomings = kinds(start, solution).enumerate().filter(|it| it.1 == MoveKind::Homecoming);
    homecomings
        .map(|(index, _)| Homecoming {
            stray: origin(solution, index),
            home: solution[index].to,
            moves: index + 1,
        })
        .filter(move |it| start.strays().contains(it.stray))
}

fn kinds(start: Puzzle, moves: &[Move]) -> impl Iterator<Item = MoveKind> {
    moves.iter().scan(start, |puzzle, &jump| {
        Some(std::mem::replace(puzzle, puzzle.after(jump)).kind_of(jump))
    })
}
