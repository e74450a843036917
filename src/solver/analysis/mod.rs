//! All the optimal solutions of a puzzle, as the graph of the positions that they pass through.

mod counts;
mod review;

use counts::Counts;

use super::backend::Backend;
use super::error::Unanswered;
use super::solver::expect_solvable;
use super::tiers::Workload;
use super::{SolveError, Solver};
use crate::board::{Board, Move, Position, Puzzle};

/// A puzzle's par, its optimal moves and all its optimal solutions.
///
/// ```
/// use knight_spirit::Solver;
///
/// let seventh_guest = "00000/10000/11*00/11110/11111".parse()?;
/// let analysis = Solver::new().analyse(seventh_guest);
/// assert_eq!((analysis.par(), analysis.solution_count()), (36, 1200));
/// assert!(analysis.solutions().all(|moves| moves.len() == 36));
/// assert_eq!(analysis.solution(1199), analysis.solutions().last());
/// assert!(analysis.best_moves().all(|jump| analysis.par_after(jump) == 35));
/// # Ok::<(), knight_spirit::BoardError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Analysis {
    puzzle: Puzzle,
    par: usize,
    counts: Counts,
}

impl Solver {
    /// Everything about the optimal solutions of `board`.
    pub fn analyse(&mut self, board: Board) -> Analysis {
        expect_solvable(self.try_analyse(board.into()))
    }

    /// [`Self::analyse`] for any puzzle.
    ///
    /// # Errors
    /// As [`Self::try_solve`].
    pub fn try_analyse(&mut self, puzzle: Puzzle) -> Result<Analysis, SolveError> {
        self.ask(puzzle.goal(), Workload::Single, |backend| Analysis::of(puzzle, backend))
    }
}

impl Analysis {
    pub(super) fn of(puzzle: Puzzle, backend: &Backend) -> Result<Self, Unanswered> {
        let solution = backend.solve(puzzle.position(), usize::MAX)?;
        let par = solution.ok_or(Unanswered::Failed(SolveError::Unreachable))?.len();
        Ok(Self { puzzle, par, counts: Counts::new(backend, puzzle.position(), par)? })
    }

    /// The puzzle analysed.
    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    /// The fewest moves that reach the goal.
    pub fn par(&self) -> usize {
        self.par
    }

    /// Every optimal first move, in square order.
    pub fn best_moves(&self) -> impl Iterator<Item = Move> {
        self.best_from(self.puzzle.position(), self.par).map(|(jump, _)| jump)
    }

    /// The par after a legal move: one less if it is optimal, and else one more.
    pub fn par_after(&self, jump: Move) -> usize {
        if self.best_moves().any(|best| best == jump) { self.par() - 1 } else { self.par() + 1 }
    }

    /// How many optimal solutions there are, [if that fits](Self::is_count_exact). The goal has one,
    /// of no moves.
    pub fn solution_count(&self) -> u64 {
        self.counts.get(self.puzzle.position(), self.par).unwrap_or_default()
    }

    /// Whether [`Self::solution_count`] is the count itself. If not, it is `u64::MAX`, and there are
    /// at least that many.
    pub fn is_count_exact(&self) -> bool {
        self.solution_count() < u64::MAX
    }

    /// The optimal solution of this `rank`, from 0, with moves ordered by square.
    pub fn solution(&self, mut rank: u64) -> Option<Vec<Move>> {
        let mut position = (rank < self.solution_count()).then_some(self.puzzle.position())?;
        let step = |par| {
            let (jump, _) = self.best_from(position, par).find(|&(_, solutions)| {
                let later = rank.checked_sub(solutions);
                rank = later.unwrap_or(rank);
                later.is_none()
            })?;
            position = position.after(jump);
            Some(jump)
        };
        (1..=self.par).rev().map(step).collect()
    }

    /// Every optimal solution, in order. The first is that of [`Solver::solve`].
    pub fn solutions(&self) -> impl Iterator<Item = Vec<Move>> {
        (0..).map_while(|rank| self.solution(rank))
    }

    /// Each optimal move from `position`, which has this `par`, and the solutions that start with it.
    fn best_from(&self, position: Position, par: usize) -> impl Iterator<Item = (Move, u64)> {
        let count = move |jump| self.counts.get(position.after(jump), par.checked_sub(1)?);
        position.legal_moves().filter_map(move |jump| Some((jump, count(jump)?)))
    }
}
