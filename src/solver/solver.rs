//! The solver, which keeps its tables between questions and builds larger ones when it needs them.

use super::SolveError;
use super::backend::Backend;
use super::error::Unanswered;
use super::tiers::Workload;
use crate::board::{Board, Move, Position, Puzzle};

/// What a [`Solver`] is busy with when an answer takes a while.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Activity {
    /// It is building the exact table or another board's table, and has done this share of it. The
    /// last report is always 1, even if the question needed only part of the table.
    BuildingTable(f32),
    /// The system refused the memory for a table, so a slower search goes on.
    SearchingWithoutTable,
}

/// Solves any puzzle optimally.
///
/// On the full 5×5 board it runs IDA*, with larger pattern databases as its searches get longer.
/// Other boards it searches breadth first. It keeps the tables of the standard goal and of the
/// latest other goal. They change how soon it answers, but never the answer.
///
/// ```
/// use knight_spirit::{Board, Puzzle, SolveError, Solver};
///
/// let board: Board = "10110/01*11/10111/01001/00000".parse()?;
/// let mut solver = Solver::new();
/// let moves = solver.solve(board);
/// assert_eq!((moves.len(), moves[0].to_string()), (7, "e5-c4".to_owned()));
/// assert_eq!(solver.solve_within(board, 6), None);
///
/// let crossed = Puzzle::parse("1*0/***/0*1", Some("0*0/***/1*1"))?;
/// assert_eq!(solver.try_solve(crossed), Err(SolveError::Unreachable));
/// # Ok::<(), knight_spirit::BoardError>(())
/// ```
#[derive(Default)]
pub struct Solver {
    standard: Option<Backend>,
    other: Option<Backend>,
    listener: Option<Box<Listener>>,
}

// JavaScript's functions stay on their thread; natively a solver may move between threads.
#[cfg(target_arch = "wasm32")]
type Listener = dyn FnMut(Activity);
#[cfg(not(target_arch = "wasm32"))]
type Listener = dyn FnMut(Activity) + Send;

/// Unwraps an answer about a [`Board`], which fails only if a few kilobytes are refused. `expect`
/// would add the error's `Debug` code to the WebAssembly module.
pub(super) fn expect_solvable<T>(answer: Result<T, SolveError>) -> T {
    answer.unwrap_or_else(|error| panic!("{error}"))
}

impl Solver {
    /// A solver with no tables yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// A solver that reports long work to `listener`.
    pub fn with_progress(listener: Box<Listener>) -> Self {
        Self { listener: Some(listener), ..Self::default() }
    }

    /// The first shortest solution, with moves ordered by square. Its length is the par.
    pub fn solve(&mut self, board: Board) -> Vec<Move> {
        expect_solvable(self.try_solve(board.into()))
    }

    /// [`Self::solve`] for any puzzle, with moves in the order of [`Puzzle::legal_moves`].
    ///
    /// # Errors
    /// If the goal is unreachable, the puzzle is too large, or the system refuses the memory.
    pub fn try_solve(&mut self, puzzle: Puzzle) -> Result<Vec<Move>, SolveError> {
        let solve = |backend: &Backend| backend.solve(puzzle.position(), usize::MAX);
        self.ask(puzzle.goal(), Workload::Single, solve)?.ok_or(SolveError::Unreachable)
    }

    /// [`Self::solve`], or `None` if par is above `limit`, which is often quicker to tell.
    pub fn solve_within(&mut self, board: Board, limit: u8) -> Option<Vec<Move>> {
        let solve = |backend: &Backend| backend.solve(board.into(), limit.into());
        expect_solvable(self.ask(Board::GOAL.into(), Workload::Single, solve))
    }

    /// Every optimal first move, in order; none at the goal.
    ///
    /// # Errors
    /// As [`Self::try_solve`].
    pub fn try_best_moves(&mut self, puzzle: Puzzle) -> Result<Vec<Move>, SolveError> {
        let (position, par) = (puzzle.position(), self.try_solve(puzzle)?.len());
        self.ask(puzzle.goal(), Workload::Single, |backend| backend.best_moves(position, par))
    }

    /// Calls `question` with the back end of `goal`. Each time that it needs a larger table, this
    /// builds one and calls it again.
    pub(super) fn ask<T>(
        &mut self,
        goal: Position,
        workload: Workload,
        mut question: impl FnMut(&Backend) -> Result<T, Unanswered>,
    ) -> Result<T, SolveError> {
        let slot = if goal == Board::GOAL.into() { &mut self.standard } else { &mut self.other };
        let kept = slot.take().filter(|backend| backend.goal() == goal);
        let backend = slot.insert(kept.map_or_else(|| Backend::new(goal), Ok)?);
        let mut is_building = false;
        let answer = loop {
            backend.set_workload(workload);
            match question(backend) {
                Ok(answer) => break Ok(answer),
                Err(Unanswered::Failed(error)) => break Err(error),
                Err(Unanswered::NeedsLargerTable) => backend.grow(&mut |activity| {
                    is_building = matches!(activity, Activity::BuildingTable(..1.0));
                    self.listener.iter_mut().for_each(|listener| listener(activity));
                }),
            }
        };
        if is_building && let Some(listener) = &mut self.listener {
            listener(Activity::BuildingTable(1.0));
        }
        answer
    }
}
