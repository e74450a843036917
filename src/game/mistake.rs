//! What is wrong with a move that leads away from the goal.

use super::explain::{arrivals, has_one_gap, homecomings, onward_moves, origin};
use super::{Explanation, ReviewError};
use crate::board::{Move, MoveKind, Puzzle, Square};
use crate::solver::Solver;

/// A move that leads away from the goal, beside the best one.
///
/// ```
/// use knight_spirit::game::{Cause, Mistake};
/// use knight_spirit::{Puzzle, Solver};
///
/// let puzzle = Puzzle::parse("11111/00111/00010/*0101/00010", None)?;
/// let too_soon = Mistake::of(puzzle, puzzle.parse_move("c3")?, &mut Solver::new())?.unwrap();
/// assert!(matches!(too_soon.flaw.cause, Cause::Stalls { .. }));
/// assert_eq!(too_soon.better.jump.to_string(), "b4-a2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Debug)]
#[cfg_attr(js, derive(serde::Serialize, tsify::Tsify))]
pub struct Mistake {
    /// What is wrong with it.
    pub flaw: Flaw,
    /// The best move instead.
    pub better: Explanation,
}

/// What is wrong with a mistake, in terms that a player can check on the board.
#[derive(Clone, PartialEq, Eq, Debug)]
#[cfg_attr(js, derive(serde::Serialize, tsify::Tsify))]
pub struct Flaw {
    /// What the mistake does for its knight.
    pub kind: MoveKind,
    /// The mistake, and the moves after it that `cause` speaks of.
    pub route: Vec<Move>,
    /// How it goes wrong.
    pub cause: Cause,
}

/// How a mistake goes wrong. A knight is named by the square that it stands on before the mistake.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[cfg_attr(js, derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(js, serde(tag = "code", rename_all = "kebab-case"))]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Cause {
    /// After the route, no stray can come home in the next `moves` moves. `left` is still astray.
    Stalls { moves: usize, left: Option<Square> },
    /// It passes up the homecoming of `stray`, which is the best move.
    PassesUp { stray: Square },
    /// It puts a settled knight astray, which takes another move to come home again.
    Parks,
    /// The route starts as well as the best one, but it leaves the stray on `left` for later.
    CostsLater { left: Option<Square> },
    /// With several gaps: in the best solution, `knight` is the first to land on its square.
    Blocks { knight: Square },
    /// With several gaps: in the best solution its knight goes `to` another square, or stays put.
    WrongWay { to: Option<Square> },
}

/// How many moves ahead a reason looks. A player could not check a longer one.
const HORIZON: usize = 5;

impl Mistake {
    /// Explains `jump`, unless it is a best move or the puzzle is solved.
    ///
    /// # Errors
    /// If the move is illegal, or the puzzle can't be solved.
    pub fn of(
        puzzle: Puzzle,
        jump: Move,
        solver: &mut Solver,
    ) -> Result<Option<Self>, ReviewError> {
        puzzle.play(jump)?;
        if solver.try_best_moves(puzzle)?.contains(&jump) {
            return Ok(None);
        }
        let solution = solver.try_solve(puzzle)?;
        let better = Explanation::along(puzzle, &solution);
        Ok(better.map(|better| Self { flaw: Flaw::of(puzzle, jump, &solution), better }))
    }
}

impl Flaw {
    /// Compares a legal `mistake` with an optimal `solution`, which has at least one move.
    pub(super) fn of(puzzle: Puzzle, mistake: Move, solution: &[Move]) -> Self {
        let kind = puzzle.kind_of(mistake);
        if !has_one_gap(puzzle) {
            return Self {
                kind,
                route: vec![mistake],
                cause: among_several_gaps(mistake, solution),
            };
        }
        let mut stop = puzzle;
        let strays_after = |&jump: &Move| {
            stop = stop.after(jump);
            stop.strays().len()
        };
        let pace: Vec<_> = solution.iter().take(HORIZON).map(strays_after).collect();
        let route = best_run(puzzle, mistake, &pace).unwrap_or_else(|| vec![mistake]);

        let end = after_all(puzzle, &route);
        let last = route[route.len() - 1];
        let idle = (0..HORIZON).take_while(|&wait| !comes_home_after(end, last, wait)).count();
        let is_left = |&stray: &Square| route.iter().all(|jump| jump.from != stray);
        let left = arrivals(puzzle, solution).map(|it| it.stray).find(is_left);
        let cause = match idle {
            1.. => Cause::Stalls { moves: idle, left },
            0 if route.len() == HORIZON => Cause::CostsLater { left },
            0 if puzzle.kind_of(solution[0]) == MoveKind::Homecoming => {
                Cause::PassesUp { stray: solution[0].from }
            }
            0 => Cause::Parks,
        };
        Self { kind, route, cause }
    }
}

/// The most tempting line that starts with `jump`: it ends with a homecoming, leaves the fewest
/// strays soonest, and after each move has no more of them than `pace` allows.
fn best_run(puzzle: Puzzle, jump: Move, pace: &[usize]) -> Option<Vec<Move>> {
    let after = puzzle.after(jump);
    let (_, pace) = pace.split_first().filter(|&(&most, _)| after.strays().len() <= most)?;
    let longer = onward_moves(after, Some(jump)).filter_map(|next| best_run(after, next, pace));
    let runs = longer.chain((puzzle.kind_of(jump) == MoveKind::Homecoming).then(Vec::new));
    let mut run = runs.min_by_key(|run| (after_all(after, run).strays().len(), run.len()))?;
    run.insert(0, jump);
    Some(run)
}

fn after_all(puzzle: Puzzle, moves: &[Move]) -> Puzzle {
    moves.iter().fold(puzzle, |puzzle, &jump| puzzle.after(jump))
}

/// Whether a stray can come home after exactly `wait` other moves, none of them an undo.
fn comes_home_after(puzzle: Puzzle, last: Move, wait: usize) -> bool {
    match wait {
        0 => homecomings(puzzle, Some(last)).next().is_some(),
        _ => onward_moves(puzzle, Some(last))
            .any(|jump| comes_home_after(puzzle.after(jump), jump, wait - 1)),
    }
}

fn among_several_gaps(mistake: Move, solution: &[Move]) -> Cause {
    let first_there = solution.iter().position(|jump| jump.to == mistake.to);
    let to = solution.iter().find(|jump| jump.from == mistake.from).map(|jump| jump.to);
    match first_there.map(|index| origin(solution, index)) {
        Some(knight) if knight != mistake.from => Cause::Blocks { knight },
        _ => Cause::WrongWay { to },
    }
}
