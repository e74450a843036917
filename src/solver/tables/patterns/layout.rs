//! Which squares a pattern tracks, and where its bit is in the table.

use super::tile::TILE_BITS;
use crate::board::{Board, Square, Squares};

/// The squares that the standard goal's databases forget. Hill climbing on sample positions found
/// these sets, which need about half as many nodes as those of [`forgotten`]'s general rule.
const TUNED: [Squares; 2] = [
    Board::listed(b"11111/00101/00001/00001/00000").black(),
    Board::listed(b"01100/00011/00001/00000/00000").black(),
];

/// Picks `count` squares to forget: first those that are black in `goal`, and among them those with
/// few jumps. A corner has the fewest, but is so hard to reach that it is worth tracking.
fn forgotten(goal: Board, count: usize) -> Squares {
    let worth = |square: &Square| {
        let jumps = square.neighbours().len();
        (!goal.black().contains(*square), if jumps == 2 { 5 } else { jumps })
    };
    let and_one = |chosen: Squares, _| {
        chosen | (Squares::STANDARD - chosen).min_by_key(worth).into_iter().collect()
    };
    let tuned = TUNED.into_iter().find(|it| goal == Board::GOAL && it.len() == count);
    tuned.unwrap_or_else(|| (0..count).fold(Squares(0), and_one))
}

/// A pattern is the gap, and a bit for each tracked square that holds a black knight.
pub struct Layout {
    /// By square, and 0 for one that is forgotten.
    bits: [u32; Square::COUNT],
    starts: [u32; Square::COUNT],
    tracked: u32,
}

impl Layout {
    pub fn new(goal: Board, tracked: u32) -> Self {
        let kept = Squares::STANDARD - forgotten(goal, 25 - tracked as usize);
        // The search has least to do for the high bits, so the busiest squares get them.
        let by_jumps =
            (2..=8).flat_map(|jumps| kept.filter(move |it| it.neighbours().len() == jumps));
        let (mut bits, mut starts) = ([0; Square::COUNT], [0; Square::COUNT]);
        for (place, square) in by_jumps.enumerate() {
            bits[square.index()] = 1 << place;
        }
        for gap in Squares::STANDARD {
            starts[gap.index()] = (gap.number() as u32) << tracked;
        }
        Self { bits, starts, tracked }
    }

    #[inline]
    pub fn bit(&self, square: Square) -> u32 {
        self.bits[square.index()]
    }

    /// Where the patterns with this gap start.
    #[inline]
    pub fn start(&self, gap: Square) -> u32 {
        self.starts[gap.index()]
    }

    /// The number of the pattern of `board`.
    pub fn pattern(&self, board: Board) -> u32 {
        self.start(board.gap()) | board.black().map(|square| self.bit(square)).sum::<u32>()
    }

    /// How many tiles hold all the patterns.
    pub fn tiles(&self) -> usize {
        25 << (self.tracked - TILE_BITS)
    }
}
