//! The transposition table: positions that have failed, so that another path to them can stop.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::board::Board;

/// With fewer moves left, searching again is quicker than fetching a slot from memory.
const FEWEST_MOVES: u8 = 9;

/// Each slot holds a position, and a number of moves that is too few to solve it.
///
/// The search skips the move back to a node's parent, but that move can't be the one that succeeds:
/// the start would then have a solution below the threshold, which an earlier iteration would have
/// found. So a failure depends on the position alone, and holds for every later search and thread.
#[derive(Clone, Copy)]
pub struct Transpositions<'a>(pub &'a [AtomicU64]);

impl Transpositions<'_> {
    /// Whether `board` has failed with this many `moves` left, or more.
    #[inline]
    pub fn has_failed(self, board: Board, moves: u8) -> bool {
        // The entries of different positions differ above the low byte, and so by 128 or more.
        let spare = |slot: &AtomicU64| slot.load(Relaxed).wrapping_sub(entry(board, moves));
        self.slot(board, moves).is_some_and(|slot| spare(slot) < 128)
    }

    #[inline]
    pub fn insert(self, board: Board, moves: u8) {
        if let Some(slot) = self.slot(board, moves) {
            slot.store(entry(board, moves), Relaxed);
        }
    }

    #[inline]
    fn slot(&self, board: Board, moves: u8) -> Option<&AtomicU64> {
        if moves < FEWEST_MOVES {
            return None;
        }
        let hash = entry(board, 0).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        self.0.get(((hash * self.0.len() as u64) >> 32) as usize)
    }
}

#[inline]
fn entry(board: Board, moves: u8) -> u64 {
    board.black().0 | (board.gap().index() as u64) << 8 | u64::from(moves)
}
