//! The hint for a game in play.

use super::{Explanation, ReviewError};
use crate::board::{Move, Puzzle};
use crate::solver::Solver;

/// What Nudge and Hint show. A nudge and the hints after it follow one solution.
///
/// ```
/// use knight_spirit::{Puzzle, Solver, game::Hint};
///
/// let start = Puzzle::parse("10110/01*11/10111/01001/00000", None)?;
/// let hint = Hint::after(start, &[start.parse_move("a5")?], &mut Solver::new())?;
/// assert_eq!((hint.solution.len(), hint.first_mistake, hint.over_par), (8, Some(0), 2));
/// assert!(hint.takes_back);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Hint {
    /// The current position.
    pub board: Puzzle,
    /// A shortest solution from it.
    pub solution: Vec<Move>,
    /// Why its first move is best. The goal has none.
    pub explanation: Option<Explanation>,
    /// Whether that move sends the last knight straight back, which counts as an undo.
    pub takes_back: bool,
    /// By how much the moves so far and the solution together exceed par.
    pub over_par: usize,
    /// How many moves came before the first mistake, if the player is off par.
    pub first_mistake: Option<usize>,
}

impl Hint {
    /// The hint once `moves` have been played from `start`.
    ///
    /// # Errors
    /// If one of them is illegal, or the puzzle can't be solved.
    pub fn after(start: Puzzle, moves: &[Move], solver: &mut Solver) -> Result<Self, ReviewError> {
        let board = moves.iter().try_fold(start, |board, &jump| board.play(jump))?;
        let mut solution = solver.try_solve(board)?;
        let par = if moves.is_empty() { solution.len() } else { solver.try_solve(start)?.len() };
        let over_par = moves.len() + solution.len() - par;
        let (last, mut first_mistake) = (moves.last().copied(), None);
        let mut takes_back = false;
        if let Some(back) = last.map(Move::reversed).filter(|_| over_par > 0) {
            first_mistake = solver.first_mistake(start, moves)?;
            // Of several optimal moves an undo is the best, since it also lowers the count of moves.
            let rest = solver.try_solve(board.after(back))?;
            takes_back = rest.len() < solution.len();
            if takes_back {
                solution = [vec![back], rest].concat();
            }
        }
        let explanation = Explanation::with_tempting(board, &solution, last, solver)?;
        Ok(Self { board, solution, explanation, takes_back, over_par, first_mistake })
    }
}
