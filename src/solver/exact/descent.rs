//! Solving with the table: take the first move that leads closer, again and again.

use super::{Cursor, ExactTable};
use crate::board::{Board, Move, Squares};

impl ExactTable {
    /// The first shortest solution, with moves ordered by square.
    pub fn descent(&self, board: Board) -> impl Iterator<Item = Move> {
        let mut descent = Descent::new(board, self);
        std::iter::from_fn(move || {
            while !descent.board.is_solved() {
                if let Some(jump) = descent.decide(self.bit(descent.candidate)) {
                    return Some(jump);
                }
            }
            None
        })
    }

    /// The [descent](Self::descent) of each board, if it has at most `limit` moves.
    ///
    /// A lone descent mostly waits for memory, as each look-up depends on the last. Here the boards
    /// take turns, so that their waits overlap.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn descents(&self, boards: &[Board], limit: u8) -> Vec<Option<Vec<Move>>> {
        let mut solutions = vec![None; boards.len()];
        let start = |(index, &board)| {
            (index, Descent::new(board, self), Vec::with_capacity(Board::MAX_PAR.into()))
        };
        let mut going: Vec<_> = boards.iter().enumerate().map(start).collect();
        let (mut places, mut bits) = (Vec::new(), Vec::new());
        while !going.is_empty() {
            places.extend(going.iter().map(|(_, descent, _)| self.locate(descent.candidate)));
            // The shorter this loop, the more of its reads the processor has under way at once.
            bits.clear();
            bits.extend(places.drain(..).map(|(word, bit)| word & bit != 0));
            for (turn, &bit) in bits.iter().enumerate().rev() {
                let (_, descent, moves) = &mut going[turn];
                if descent.board.is_solved() {
                    let (index, _, moves) = going.swap_remove(turn);
                    solutions[index] = Some(moves);
                } else if moves.len() == usize::from(limit) {
                    going.swap_remove(turn);
                } else if let Some(jump) = descent.decide(bit) {
                    moves.push(jump);
                }
            }
        }
        solutions
    }
}

/// A descent between two look-ups.
struct Descent {
    board: Board,
    here: Cursor,
    /// The bit that a closer position has.
    wanted: bool,
    /// Where the move under test leads.
    candidate: Cursor,
    untested: Squares,
}

impl Descent {
    fn new(board: Board, table: &ExactTable) -> Self {
        let here = Cursor::at(board);
        let (wanted, untested) = (table.bit_when_closer(here), board.gap().jumps());
        let mut descent = Self { board, here, wanted, candidate: here, untested };
        descent.next_candidate();
        descent
    }

    /// Plays the candidate if its `bit` says that it is closer, and picks the next to test.
    #[inline]
    fn decide(&mut self, bit: bool) -> Option<Move> {
        let (from, to) = (self.candidate.gap, self.here.gap);
        let is_closer = bit == self.wanted;
        if is_closer {
            (self.board, self.here) = (self.board.jump_from(from), self.candidate);
            self.wanted ^= from.is_light();
            self.untested = from.jumps().without(to);
        }
        self.next_candidate();
        is_closer.then_some(Move { from, to })
    }

    #[inline]
    fn next_candidate(&mut self) {
        let from = self.untested.next().expect("some move leads closer");
        self.candidate = self.here.after(from);
    }
}
