//! The three ways to answer a question about a position.

use super::error::Unanswered;
use super::tables::small::SmallTable;
use super::tiers::{Searcher, Workload};
use super::{Activity, ExactTable, LowerBound, Outcome, SolveError};
use crate::board::{Board, Move, Position, Puzzle};

/// Refuses a puzzle that is too large, without a search. The full 5×5 board with one gap never is.
///
/// ```
/// use knight_spirit::{Puzzle, solver::check_size};
///
/// let two_gaps = Puzzle::parse("111111/111111/11111*/*00000/000000/000000", Some("swap"))?;
/// assert_eq!(
///     check_size(two_gaps).unwrap_err().to_string(),
///     "the knights have 1,470,171,918,600 arrangements, and the limit is 20,000,000"
/// );
/// # Ok::<(), knight_spirit::BoardError>(())
/// ```
///
/// # Errors
/// [`SolveError::TooLarge`].
pub fn check_size(puzzle: Puzzle) -> Result<(), SolveError> {
    Board::packed(puzzle.goal()).map_or_else(|| SmallTable::check_size(puzzle.goal()), |_| Ok(()))
}

/// The tables of one goal.
pub(super) enum Backend {
    /// For the full 5×5 board with one gap.
    IdaStar(Box<Searcher>),
    /// For the standard goal, once bulk work has made it worth building.
    Exact(ExactTable),
    /// For any other board.
    Small(Box<SmallTable>),
}

impl Backend {
    pub fn new(goal: Position) -> Result<Self, SolveError> {
        Ok(match Board::packed(goal) {
            Some(goal) => Self::IdaStar(Searcher::new(goal, 0)?.into()),
            None => Self::Small(SmallTable::new(goal)?.into()),
        })
    }

    pub fn goal(&self) -> Position {
        match self {
            Self::IdaStar(searcher) => searcher.goal().into(),
            Self::Exact(_) => Board::GOAL.into(),
            Self::Small(table) => table.goal,
        }
    }

    /// The first shortest solution, unless it is longer than `limit`.
    pub fn solve(&self, position: Position, limit: usize) -> Result<Option<Vec<Move>>, Unanswered> {
        let moves = match self {
            Self::IdaStar(searcher) => {
                let search = searcher.start().ida_star(packed(position), saturated(limit));
                searcher.charge(search.nodes);
                match search.outcome {
                    Outcome::Solved(moves) => moves,
                    Outcome::OverLimit => return Ok(None),
                    Outcome::GaveUp => return Err(Unanswered::NeedsLargerTable),
                }
            }
            Self::Exact(table) => table.descent(packed(position)).collect(),
            Self::Small(table) => table.descent(position)?,
        };
        Ok((moves.len() <= limit).then_some(moves))
    }

    /// Every optimal move from `position`, whose `par` is known, in order.
    pub fn best_moves(&self, position: Position, par: usize) -> Result<Vec<Move>, Unanswered> {
        match self {
            Self::IdaStar(_) => {
                let mut best = Vec::new();
                for jump in position.legal_moves() {
                    best.extend(self.is_best(position, par, jump)?.then_some(jump));
                }
                Ok(best)
            }
            Self::Exact(table) => Ok(table.best_moves(packed(position)).collect()),
            Self::Small(table) => Ok(table.best_moves(position)?.collect()),
        }
    }

    /// Whether `jump` is an optimal move from `position`, whose `par` is known.
    pub fn is_best(&self, position: Position, par: usize, jump: Move) -> Result<bool, Unanswered> {
        let Self::IdaStar(searcher) = self else {
            return Ok(self.best_moves(position, par)?.contains(&jump));
        };
        // The last iteration of IDA* is enough, and only its branch that starts with `jump`.
        let (mut state, next) = (searcher.start(), packed(position.after(jump)));
        state.threshold = saturated(par);
        let is_best = par > 0 && state.visit(next, state.bound.summarise(next), Some(jump), 1)?;
        searcher.charge(state.nodes.spent);
        Ok(is_best)
    }

    pub fn set_workload(&mut self, workload: Workload) {
        if let Self::IdaStar(searcher) = self {
            searcher.workload = workload;
        }
    }

    /// Builds the larger table that a question has asked for.
    pub fn grow(&mut self, report: &mut dyn FnMut(Activity)) {
        let progress = &mut |share| report(Activity::BuildingTable(share));
        match self {
            Self::IdaStar(searcher) => match searcher.next_tier(progress) {
                Some(backend) => *self = backend,
                None => report(Activity::SearchingWithoutTable),
            },
            Self::Exact(_) => unreachable!("the exact table answers every question"),
            Self::Small(table) => table.advance(progress),
        }
    }
}

pub(super) fn packed(position: Position) -> Board {
    Board::packed(position).expect("it is on the same board as its goal")
}

/// No par on the 5×5 board comes near 255, so a higher limit makes no difference.
pub(super) fn saturated(moves: usize) -> u8 {
    moves.try_into().unwrap_or(u8::MAX)
}
