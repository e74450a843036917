//! Depth-first branch and bound: keep the best solution so far, and cut whatever can't beat it.

use crate::board::{Board, Move};
use crate::solver::search::Stopped;
use crate::solver::search::state::SearchState;
use crate::solver::{LowerBound, Node, Outcome, Search, Verdict};

/// Until it has a solution, the search needs a ceiling. A high one could take hours even next to
/// the goal, so it starts with the contest's limit, and raises that only if nothing fits.
const FIRST_CEILING: u8 = 15;
const RAISE: u8 = 4;

/// The moves that lead to the current node, and the shortest solution so far.
#[derive(Default)]
struct Paths {
    current: Vec<Move>,
    best: Option<Vec<Move>>,
}

impl<B: LowerBound> SearchState<'_, B> {
    pub fn branch_and_bound(mut self, start: Board, limit: u8) -> Search {
        let (summary, mut paths) = (self.bound.summarise(start), Paths::default());
        let mut ceiling = limit.min(FIRST_CEILING);
        loop {
            let threshold = ceiling.saturating_sub((!self.allows(start, ceiling)).into());
            let result = self.iterate(threshold, |state| state.branch(start, summary, &mut paths));
            match (result, paths.best.take()) {
                // A solution in hand is not yet known to be the shortest.
                (Err(Stopped), _) => return self.finish(Outcome::GaveUp),
                (Ok(()), Some(moves)) => return self.finish(Outcome::Solved(moves)),
                (Ok(()), None) if ceiling == limit => return self.finish(Outcome::OverLimit),
                (Ok(()), None) => ceiling = limit.min(ceiling.saturating_add(RAISE)),
            }
        }
    }

    fn branch(
        &mut self,
        board: Board,
        summary: B::Summary,
        paths: &mut Paths,
    ) -> Result<(), Stopped> {
        let (g, h) = (paths.current.len() as u8, self.bound.moves_needed(summary));
        // The threshold may have fallen below this depth since the parent was expanded.
        let verdict = if g > self.threshold { Verdict::Cut } else { self.verdict(board, g, h) };
        let last = paths.current.last().copied();
        self.count(Node { threshold: self.threshold, g, h, jump: last, board, verdict })?;
        if verdict == Verdict::Solved {
            paths.best = Some(paths.current.clone());
            self.threshold = g.saturating_sub(1 + u8::from(self.settings.parity));
        } else if verdict == Verdict::Expanded {
            for jump in self.settings.moves(board, last) {
                let summary = self.bound.after(summary, board, jump.from);
                paths.current.push(jump);
                self.branch(board.jump_from(jump.from), summary, paths)?;
                paths.current.pop();
            }
        }
        Ok(())
    }
}
