//! What the solver makes of a player's moves.

use std::fmt::Write;

use super::Score;
use crate::board::{Board, Move, MoveError};
use crate::solver::Solver;

/// A line of moves, each judged best or a mistake.
///
/// ```
/// use knight_spirit::{Board, Solver, game::Review};
///
/// let start: Board = "10110/01*11/10111/01001/00000".parse()?;
/// let review = Review::of(start, &[start.parse_move("a5")?], &mut Solver::new())?;
/// assert_eq!((review.par, review.moves[0].is_best()), (7, false));
/// assert_eq!(review.moves[0].best[0].to_string(), "e5-c4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Review {
    /// The par of the start.
    pub par: u8,
    /// The moves, in order.
    pub moves: Vec<ReviewedMove>,
}

/// One move of a [`Review`].
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct ReviewedMove {
    /// The position that it was played in.
    pub board: Board,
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
    /// Judges `moves`, played from `start`.
    ///
    /// # Errors
    /// If one of them is illegal.
    pub fn of(start: Board, moves: &[Move], solver: &mut Solver) -> Result<Self, MoveError> {
        let boards = start.replay(moves)?;
        Ok(solver.ask(|oracle| {
            let par = oracle.par(start)?;
            let mut left = par;
            let mut reviewed = Vec::with_capacity(moves.len());
            for (&board, &played) in boards.iter().zip(moves) {
                let judged = ReviewedMove { board, played, best: oracle.best_moves(board, left)? };
                left = if judged.is_best() { left - 1 } else { left + 1 };
                reviewed.push(judged);
            }
            Ok(Self { par, moves: reviewed })
        }))
    }

    /// A finished game's result to share, which gives no move away.
    pub fn summary(&self, assisted: bool) -> String {
        const ROW: usize = 10;
        const MOST_ROWS: usize = 6;

        let score = Score { moves: self.moves.len(), par: self.par };
        let mut text: String =
            (0..3).map(|star| if star < score.stars() { '★' } else { '☆' }).collect();
        let plural = if score.moves == 1 { "" } else { "s" };
        let help = if assisted { ", with help" } else { "" };
        let _ = write!(text, " {} move{plural}, par {}{help}", score.moves, score.par);
        for row in self.moves.chunks(ROW).take(MOST_ROWS) {
            text.push('\n');
            // Two shapes as well as two colours.
            text.extend(row.iter().map(|judged| if judged.is_best() { '🟩' } else { '🔶' }));
        }
        if score.moves > ROW * MOST_ROWS {
            text.push('…');
        }
        text
    }
}

/// What Hint shows.
///
/// ```
/// use knight_spirit::{Board, Solver, game::Hint};
///
/// let start: Board = "10110/01*11/10111/01001/00000".parse()?;
/// let stray = start.parse_move("a5")?;
/// let hint = Hint::after(start, &[stray], &mut Solver::new())?;
/// assert_eq!((hint.solution.len(), hint.first_mistake), (8, Some(0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Hint {
    /// The current position.
    pub board: Board,
    /// A shortest way on from it.
    pub solution: Vec<Move>,
    /// How many moves came before the first mistake, if the player is off par.
    pub first_mistake: Option<usize>,
}

impl Hint {
    /// The hint once `moves` have been played from `start`.
    ///
    /// # Errors
    /// If one of them is illegal.
    pub fn after(start: Board, moves: &[Move], solver: &mut Solver) -> Result<Self, MoveError> {
        let boards = start.replay(moves)?;
        let board = boards[moves.len()];
        let solution = solver.solve(board);
        let first_mistake = solver.ask(|oracle| {
            let par = oracle.par(start)?;
            if moves.len() + solution.len() > par.into() {
                for ((played, jump), left) in moves.iter().enumerate().zip((0..=par).rev()) {
                    if !oracle.best_moves(boards[played], left)?.contains(jump) {
                        return Ok(Some(played));
                    }
                }
            }
            Ok(None)
        });
        Ok(Self { board, solution, first_mistake })
    }
}
