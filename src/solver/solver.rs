//! The solver, which keeps what it has worked out and learns more when a question needs it.

use super::SolveError;
use super::error::Halt;
use super::oracle::{Knowledge, Load, Oracle};
use crate::board::{Board, Move, Position, Puzzle};

/// What a [`Solver`] is busy with when an answer takes a while.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Activity {
    /// It is building the exact table, and has done this share, up to 1.
    BuildingTable(f32),
    /// A table's memory was refused, so it searches on, which can take some seconds.
    SearchingWithoutTable,
}

/// Answers any puzzle optimally, and picks the effort by itself.
///
/// On the full 5×5 board it runs IDA*, with a pattern database that grows as its searches do. Other
/// boards it searches breadth first. It keeps what it has built for the standard goal and for the
/// latest other one, and its answers never depend on that.
///
/// ```
/// use knight_spirit::{Board, Puzzle, SolveError, Solver};
///
/// let board: Board = "10110/01*11/10111/01001/00000".parse()?;
/// let mut solver = Solver::new();
/// let moves = solver.solve(board);
/// assert_eq!((moves.len(), moves[0].to_string()), (7, "e5-c4".to_owned()));
/// assert_eq!(solver.best_moves(board), [moves[0]]);
/// assert_eq!(solver.solve_within(board, 6), None);
///
/// let crossed = Puzzle::parse("1*0/***/0*1", Some("0*0/***/1*1"))?;
/// assert_eq!(solver.try_solve(crossed), Err(SolveError::Unreachable));
/// # Ok::<(), knight_spirit::BoardError>(())
/// ```
#[derive(Default)]
pub struct Solver {
    standard: Option<Knowledge>,
    other: Option<Knowledge>,
    listener: Option<Box<Listener>>,
}

// JavaScript's functions stay on their thread; natively a solver may move between threads.
#[cfg(target_arch = "wasm32")]
type Listener = dyn FnMut(Activity);
#[cfg(not(target_arch = "wasm32"))]
type Listener = dyn FnMut(Activity) + Send;

/// An answer about a [`Board`]. It fails only without a few kilobytes, as any allocation would.
pub(super) fn surely<T>(answer: Result<T, SolveError>) -> T {
    answer.unwrap_or_else(|error| panic!("{error}"))
}

impl Solver {
    /// A solver, which costs nothing to make.
    pub fn new() -> Self {
        Self::default()
    }

    /// A solver that tells `listener` about long work, which only a long review or a large
    /// batch brings about.
    pub fn with_progress(listener: Box<Listener>) -> Self {
        Self { listener: Some(listener), ..Self::default() }
    }

    /// The first shortest solution, with moves ordered by square. Its length is the par.
    pub fn solve(&mut self, board: Board) -> Vec<Move> {
        surely(self.try_solve(board.into()))
    }

    /// [`Self::solve`], or `None` if par is above `limit`, which is often quicker to tell.
    pub fn solve_within(&mut self, board: Board, limit: u8) -> Option<Vec<Move>> {
        let question = |oracle: Oracle| oracle.solve_within(board.into(), limit.into());
        surely(self.ask(Board::GOAL.into(), Load::Single, question))
    }

    /// Every optimal first move, in square order; none at the goal.
    pub fn best_moves(&mut self, board: Board) -> Vec<Move> {
        surely(self.try_best_moves(board.into()))
    }

    /// [`Self::solve`] for any puzzle, with moves in the order of [`Puzzle::legal_moves`].
    ///
    /// # Errors
    /// If the goal is out of reach, the puzzle too large, or memory refused.
    pub fn try_solve(&mut self, puzzle: Puzzle) -> Result<Vec<Move>, SolveError> {
        self.ask(puzzle.goal(), Load::Single, |oracle| oracle.solve(puzzle.position()))
    }

    /// [`Self::best_moves`] for any puzzle.
    ///
    /// # Errors
    /// As [`Self::try_solve`].
    pub fn try_best_moves(&mut self, puzzle: Puzzle) -> Result<Vec<Move>, SolveError> {
        let par = self.try_solve(puzzle)?.len();
        self.ask(puzzle.goal(), Load::Single, |oracle| oracle.best_moves(puzzle.position(), par))
    }

    /// Puts `question` to what is known about `goal`, and learns more each time that it stops. A long
    /// question may keep what it has done, and go on from there.
    pub(super) fn ask<T>(
        &mut self,
        goal: Position,
        load: Load,
        mut question: impl FnMut(Oracle) -> Result<T, Halt>,
    ) -> Result<T, SolveError> {
        let slot = if goal == Board::GOAL.into() { &mut self.standard } else { &mut self.other };
        let kept = slot.take().filter(|known| known.goal() == goal);
        let knowledge = slot.insert(kept.map_or_else(|| Knowledge::new(goal), Ok)?);
        let mut report =
            |activity| self.listener.iter_mut().for_each(|listener| listener(activity));
        loop {
            match question(knowledge.oracle(load)) {
                Ok(answer) => return Ok(answer),
                Err(Halt::Failed(error)) => return Err(error),
                Err(Halt::Stopped) => knowledge.grow(&mut report),
            }
        }
    }
}
