//! The positions on a puzzle's optimal solutions, each with its number of optimal solutions.
//!
//! Solutions can number 10¹² and more, so they are never listed. A position's count is the sum of
//! the counts one move closer, and is worked out once.

use std::collections::HashMap;

use foldhash::fast::FixedState;

use crate::board::{Board, Colour, Move, Position, Squares};
use crate::solver::backend::{Backend, packed};
use crate::solver::error::Unanswered;
use crate::solver::search::state::SearchState;
use crate::solver::{LowerBound, OutOfMemory, Verdict};

/// One map for each par, so that only a small part is ever copied to grow. Counts stop at `u64::MAX`.
#[derive(Clone, Debug)]
pub struct Counts(Vec<HashMap<[Squares; 2], u64, FixedState>>);

fn key(position: Position) -> [Squares; 2] {
    [position.knights(Colour::Black), position.knights(Colour::White)]
}

impl Counts {
    /// Counts from `position`, whose `par` is known.
    pub fn new(backend: &Backend, position: Position, par: usize) -> Result<Self, Unanswered> {
        let mut counts = Self((0..=par).map(|_| HashMap::default()).collect());
        if let Backend::IdaStar(searcher) = backend {
            let (mut state, board) = (searcher.start(), packed(position));
            state.threshold = par as u8;
            let summary = state.bound.summarise(board);
            let count = counts.by_search(&mut state, (board, summary), None, 0);
            searcher.charge(state.nodes.spent);
            count?;
        } else {
            counts.by_table(backend, position, par)?;
        }
        Ok(counts)
    }

    /// The count of `position`, if it is on an optimal solution and has this `par`.
    pub fn get(&self, position: Position, par: usize) -> Option<u64> {
        self.0[par].get(&key(position)).copied()
    }

    fn insert(&mut self, position: Position, par: usize, count: u64) -> Result<u64, OutOfMemory> {
        self.0[par].try_reserve(1)?;
        self.0[par].insert(key(position), count);
        Ok(count)
    }

    /// Follows the best moves, which a table knows at once.
    fn by_table(&mut self, table: &Backend, from: Position, par: usize) -> Result<u64, Unanswered> {
        if let Some(count) = self.get(from, par) {
            return Ok(count);
        }
        let mut count = u64::from(par == 0);
        for jump in table.best_moves(from, par)? {
            count = count.saturating_add(self.by_table(table, from.after(jump), par - 1)?);
        }
        Ok(self.insert(from, par, count)?)
    }

    /// Runs the last iteration of IDA* to its end, where IDA* would stop at the first solution.
    fn by_search<B: LowerBound>(
        &mut self,
        state: &mut SearchState<B>,
        (board, summary): (Board, B::Summary),
        last: Option<Move>,
        g: u8,
    ) -> Result<u64, Unanswered> {
        let moves_left = state.threshold - g;
        if let Some(count) = self.get(board.into(), moves_left.into()) {
            return Ok(count);
        }
        let mut count = u64::from(moves_left == 0);
        for jump in state.settings.moves(board, last).filter(|_| moves_left > 0) {
            state.nodes.count()?;
            let next = (board.jump_from(jump.from), state.bound.after(summary, board, jump.from));
            let verdict = state.verdict(next.0, g + 1, state.bound.moves_needed(next.1));
            if matches!(verdict, Verdict::Expanded | Verdict::Solved) {
                count = count.saturating_add(self.by_search(state, next, Some(jump), g + 1)?);
            }
        }
        if count == 0 {
            state.transpositions.insert(board, moves_left);
            return Ok(0);
        }
        Ok(self.insert(board.into(), moves_left.into(), count)?)
    }
}
