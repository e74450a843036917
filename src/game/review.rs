//! A player's moves, each rated by the solver.

use super::Tally;
use crate::board::{Move, MoveError, Puzzle};
use crate::solver::{SolveError, Solver};

/// Why some moves can't be reviewed.
#[derive(Clone, Copy, PartialEq, Debug, thiserror::Error)]
#[cfg_attr(js, derive(serde::Serialize), serde(untagged))]
#[allow(missing_docs, reason = "the messages say it")]
pub enum ReviewError {
    #[error(transparent)]
    Illegal(#[from] MoveError),
    #[error(transparent)]
    Unsolvable(#[from] SolveError),
}

/// A line of moves, each rated best or a mistake.
///
/// ```
/// use knight_spirit::{Puzzle, Solver, game::Review};
///
/// let start = Puzzle::parse("10110/01*11/10111/01001/00000", None)?;
/// let review = Review::of(start, &[start.parse_move("a5")?], &mut Solver::new())?;
/// assert_eq!((review.par, review.moves[0].is_best()), (7, false));
/// assert_eq!(review.moves[0].best[0].to_string(), "e5-c4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Review {
    /// The par of the start.
    pub par: usize,
    /// What makes up par: in the player's own line if that is optimal, and else in the first that is.
    pub tally: Tally,
    /// The moves, in order.
    pub moves: Vec<ReviewedMove>,
}

/// One move of a [`Review`].
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct ReviewedMove {
    /// The position that it was played in.
    pub board: Puzzle,
    /// What the player did.
    pub played: Move,
    /// Every optimal move there.
    pub best: Vec<Move>,
}

impl ReviewedMove {
    /// Whether it led closer to the goal. If not, it cost two moves.
    pub fn is_best(&self) -> bool {
        self.best.contains(&self.played)
    }
}

impl Review {
    /// Rates `moves`, played from `start`.
    ///
    /// # Errors
    /// If one of them is illegal, or the puzzle can't be solved.
    pub fn of(start: Puzzle, moves: &[Move], solver: &mut Solver) -> Result<Self, ReviewError> {
        let boards = start.replay(moves)?;
        let (par, best) = solver.best_moves_along(start, moves)?;
        let is_optimal = moves.len() == par && boards[moves.len()].is_solved();
        let solution = if is_optimal { moves.to_vec() } else { solver.try_solve(start)? };
        let rated = boards.into_iter().zip(moves).zip(best);
        let moves = rated.map(|((board, &played), best)| ReviewedMove { board, played, best });
        Ok(Self { par, tally: Tally::of(start, &solution), moves: moves.collect() })
    }

    /// A square for each move, to share: it gives no move away.
    pub fn grid(&self) -> String {
        const ROW: usize = 10;
        const MOST_ROWS: usize = 6;

        // Two shapes as well as two colours.
        let mark = |rated: &ReviewedMove| if rated.is_best() { '🟩' } else { '🔶' };
        let rows = self.moves.chunks(ROW).take(MOST_ROWS);
        let rows: Vec<String> = rows.map(|row| row.iter().map(mark).collect()).collect();
        rows.join("\n") + if self.moves.len() > ROW * MOST_ROWS { "…" } else { "" }
    }
}
