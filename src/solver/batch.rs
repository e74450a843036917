//! Many puzzles at once, on every core.

use rayon::prelude::*;

use super::backend::{Backend, packed, saturated};
use super::error::Unanswered;
use super::search::Stopped;
use super::tables::start_threads;
use super::tiers::Workload;
use super::{Analysis, SolveError, Solver};
use crate::board::{Move, Puzzle};

/// How many puzzles go to a table together. Fewer are worth threads only if they are hard.
const CHUNK: usize = 64;

/// Answers groups of puzzles in parallel, with the same answers as a [`Solver`].
///
/// It builds the exact table once its searches add up to enough, so keep one for a whole stream.
///
/// ```
/// use knight_spirit::{Board, Puzzle, Solver, solver::Batch};
///
/// let puzzles = [Board::GOAL.into(), Puzzle::parse("1*1/***/0*0", Some("swap"))?];
/// let mut batch = Batch::new(Solver::new());
/// assert_eq!(batch.try_solve_within(&puzzles, 15), [Ok(Some(vec![])), Ok(None)]);
/// assert_eq!(batch.try_analyse(&puzzles, |analysis| analysis.par()), [Ok(0), Ok(16)]);
/// # Ok::<(), knight_spirit::BoardError>(())
/// ```
pub struct Batch(Solver);

type Answer<T> = Result<T, SolveError>;

/// A puzzle, and the place for its answer.
type Job<'a, T> = (&'a Puzzle, &'a mut Option<Answer<T>>);

impl Batch {
    /// A batch that uses the tables of `solver`, and reports to its listener.
    pub fn new(solver: Solver) -> Self {
        Self(solver)
    }

    /// [`Solver::try_solve`] for each of `puzzles`, in order; `None` where par is above `limit`.
    pub fn try_solve_within(
        &mut self,
        puzzles: &[Puzzle],
        limit: usize,
    ) -> Vec<Answer<Option<Vec<Move>>>> {
        self.answer(puzzles, |backend, jobs| {
            let Backend::Exact(table) = backend else {
                return answer_each(jobs, |puzzle| backend.solve(puzzle.position(), limit));
            };
            let boards = jobs.iter().map(|(puzzle, _)| packed(puzzle.position()));
            let solutions = table.descents(boards, saturated(limit));
            jobs.iter_mut().zip(solutions).for_each(|(job, moves)| *job.1 = Some(Ok(moves)));
            Ok(())
        })
    }

    /// What `reduce` makes of [`Solver::try_analyse`] for each of `puzzles`, in order. An analysis
    /// can be large, and this way each core holds only one.
    pub fn try_analyse<T: Send>(
        &mut self,
        puzzles: &[Puzzle],
        reduce: impl Fn(Analysis) -> T + Sync,
    ) -> Vec<Answer<T>> {
        self.answer(puzzles, |backend, jobs| {
            answer_each(jobs, |puzzle| Analysis::of(puzzle, backend).map(&reduce))
        })
    }

    /// Groups `puzzles` by goal, and gives `work` each group in chunks until all are answered.
    fn answer<T: Send>(
        &mut self,
        puzzles: &[Puzzle],
        work: impl Fn(&Backend, &mut [Job<T>]) -> Result<(), Stopped> + Sync,
    ) -> Vec<Answer<T>> {
        let mut answers: Vec<_> = puzzles.iter().map(|_| None).collect();
        let mut all: Vec<Job<T>> = puzzles.iter().zip(&mut answers).collect();
        all.sort_by_key(|(puzzle, _)| puzzle.goal());
        for jobs in all.chunk_by_mut(|one, other| one.0.goal() == other.0.goal()) {
            let result = self.0.ask(jobs[0].0.goal(), Workload::Bulk, |backend| {
                let (chunk, are_hard) = match backend {
                    Backend::IdaStar(searcher) => (1, searcher.is_worth_threads()),
                    _ => (CHUNK, false),
                };
                if (are_hard || jobs.len() > CHUNK) && start_threads().is_ok() {
                    Ok(jobs.par_chunks_mut(chunk).try_for_each(|jobs| work(backend, jobs))?)
                } else {
                    Ok(work(backend, jobs)?)
                }
            });
            if let Err(error) = result {
                for (_, answer) in jobs {
                    **answer = Some(Err(error));
                }
            }
        }
        answers.into_iter().flatten().collect()
    }
}

/// Answers the jobs that have no answer yet, and stops at the first that needs a larger table.
fn answer_each<T>(
    jobs: &mut [Job<T>],
    question: impl Fn(Puzzle) -> Result<T, Unanswered>,
) -> Result<(), Stopped> {
    for (puzzle, answer) in jobs.iter_mut().filter(|(_, answer)| answer.is_none()) {
        **answer = Some(match question(**puzzle) {
            Ok(value) => Ok(value),
            Err(Unanswered::Failed(error)) => Err(error),
            Err(Unanswered::NeedsLargerTable) => return Err(Stopped),
        });
    }
    Ok(())
}
