//! Levels that teach their solution step by step.

use super::{Attempt, Explanation, PuzzleId};
use crate::solver::Solver;

/// The first seven levels, and the first of each later chapter.
const TAUGHT: [usize; 12] = [1, 2, 3, 4, 5, 6, 7, 11, 21, 31, 41, 51];

/// Where a lesson stands. It accepts every optimal move.
///
/// ```
/// use knight_spirit::game::{Attempt, Lesson, PuzzleId};
///
/// let level = PuzzleId::level(2).unwrap();
/// let lesson = Lesson::at(level, &Attempt::new(level.start));
/// assert!(matches!(lesson, Some(Lesson::Step { step }) if step.jump.from.name() == "d1"));
/// ```
#[derive(Clone, PartialEq, Eq, Debug)]
#[cfg_attr(js, derive(serde::Serialize, tsify::Tsify), serde(tag = "at", rename_all = "lowercase"))]
#[allow(missing_docs, reason = "each variant describes its field")]
pub enum Lesson {
    /// The player is on par, and `step` explains an optimal move.
    Step { step: Explanation },
    /// The player has made a mistake, and `undos` undos take it back.
    Lost { undos: usize },
}

impl Lesson {
    /// The lesson of `puzzle` after the moves of `attempt`, if it has one and is not solved yet.
    /// It searches only positions on an optimal line of an easy level, so it is quick.
    pub fn at(puzzle: PuzzleId, attempt: &Attempt) -> Option<Self> {
        let (number, _) = puzzle.as_level()?;
        let (board, moves) = (attempt.board(), attempt.moves());
        if !TAUGHT.contains(&number) || board.is_solved() {
            return None;
        }
        let mut solver = Solver::new();
        if let Some(played) = solver.first_mistake(puzzle.start, moves).ok()? {
            return Some(Self::Lost { undos: moves.len() - played });
        }
        let solution = solver.try_solve(board).ok()?;
        let step = Explanation::with_tempting(board, &solution, moves.last().copied(), &mut solver);
        Some(Self::Step { step: step.ok()?? })
    }
}
