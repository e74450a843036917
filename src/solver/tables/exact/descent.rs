//! Solving with the table: take the first move that leads closer, again and again.

use std::hint::select_unpredictable;

use super::{Cursor, ExactTable, Place};
use crate::board::{Board, Move, Square, Squares};

impl ExactTable {
    /// The first shortest solution, with moves ordered by square.
    pub fn descent(&self, board: Board) -> impl Iterator<Item = Move> {
        let mut descent = Descent::new(board, self);
        while !descent.is_solved() {
            descent.decide(self.bit(descent.candidate));
        }
        descent.moves()
    }

    /// The [descent](Self::descent) of each board, if it has at most `limit` moves.
    ///
    /// A lone descent mostly waits for memory, as each look-up depends on the last. Here the boards
    /// take turns, so that their waits overlap, which nearly halves the time of a large batch.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn descents(
        &self,
        boards: impl Iterator<Item = Board>,
        limit: u8,
    ) -> Vec<Option<Vec<Move>>> {
        let mut descents: Vec<_> = boards.map(|board| Descent::new(board, self)).collect();
        let mut unfinished: Vec<_> = descents.iter_mut().collect();
        let (table, mut places, mut bits) = (&*self.bits, Vec::new(), Vec::new());
        while !unfinished.is_empty() {
            unfinished.retain(|descent| !descent.is_solved() && descent.length < limit);
            places.extend(unfinished.iter().map(|descent| descent.candidate.locate(table)));
            // The shorter this loop, the more of its reads the processor has under way at once.
            bits.extend(places.drain(..).map(|(word, bit)| word & bit != 0));
            unfinished
                .iter_mut()
                .zip(bits.drain(..))
                .for_each(|(descent, bit)| descent.decide(bit));
        }
        let solution = |descent: Descent| descent.is_solved().then(|| descent.moves().collect());
        descents.into_iter().map(solution).collect()
    }
}

/// A descent between two look-ups.
struct Descent {
    here: Cursor,
    /// The bit that a closer position has.
    wanted: bool,
    /// Where the move under test leads.
    candidate: Cursor,
    untested: Squares,
    /// Where the gap has been, up to index `length`.
    gaps: [Square; Board::MAX_PAR as usize + 1],
    length: u8,
}

impl Descent {
    fn new(board: Board, table: &ExactTable) -> Self {
        let here = Cursor::at(board);
        let (wanted, untested) = (table.bit_when_closer(here), board.gap().neighbours());
        let gaps = std::array::from_fn(|_| board.gap());
        let mut descent = Self { here, wanted, candidate: here, untested, gaps, length: 0 };
        descent.move_to(here);
        descent
    }

    fn is_solved(&self) -> bool {
        self.here.place == Place::GOAL && self.here.gap == Square::CENTRE
    }

    /// Plays the candidate if its `bit` says that it is closer, and picks the next to test. A branch
    /// here would be mispredicted half the time, so the code selects instead.
    #[inline]
    fn decide(&mut self, bit: bool) {
        let (from, to) = (self.candidate.gap, self.here.gap);
        let is_closer = bit == self.wanted;
        // Field by field, or the choice would go through memory.
        let (next, here) = (self.candidate, self.here);
        let here = Cursor {
            gap: select_unpredictable(is_closer, from, to),
            place: select_unpredictable(is_closer, next.place, here.place),
            twin_place: select_unpredictable(is_closer, next.twin_place, here.twin_place),
        };
        self.untested =
            select_unpredictable(is_closer, from.neighbours().without(to), self.untested);
        self.wanted ^= is_closer & from.is_light();
        self.length += u8::from(is_closer);
        self.gaps[usize::from(self.length)] = here.gap;
        self.move_to(here);
    }

    /// Takes `here` as a value: read back from its field, it would stall on the write just before.
    #[inline]
    fn move_to(&mut self, here: Cursor) {
        let from = self.untested.next().expect("some move leads closer");
        (self.here, self.candidate) = (here, here.after(from));
    }

    fn moves(self) -> impl Iterator<Item = Move> {
        (0..self.length.into()).map(move |i| Move { from: self.gaps[i + 1], to: self.gaps[i] })
    }
}
