//! Pattern databases: the exact par of an easier puzzle, for any goal on the full 5×5 board.
//!
//! The easier puzzle forgets some squares, and a knight that jumps out of one may take either
//! colour. Any real solution solves it too, so its par is never too high. A search finds that par once,
//! by a descent, and then adds or subtracts 1 with each move.

mod bfs;
mod layout;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub(super) mod tile;

use layout::Layout;
use tile::Tile;

use crate::board::{Board, Square, Squares};
use crate::memory::Array;
use crate::solver::OutOfMemory;

/// The higher of two bounds: from a position to the goal, and from its twin to the goal's twin. The
/// first forgets squares that are black in the goal, and the second forgets white ones.
pub struct Patterns {
    /// Bit 1 of each pattern's par. A goal that is its own twin needs one table, and others two.
    tiles: Array<Tile>,
    sides: [Side; 2],
    /// What a white knight, a black knight and the gap on each square add to [`Cursor::patterns`].
    terms: [[u64; 3]; Square::COUNT],
}

const GAP: usize = 2;

/// The database of the position, or that of its twin.
struct Side {
    layout: Layout,
    goal: Board,
    /// Where its table starts.
    offset: u32,
    /// The pattern of the goal.
    end: u32,
}

/// Where a position and its twin are in their tables, and their bounds. Each pair shares a word, the
/// twin in the high half, so that one operation updates both.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Cursor {
    patterns: u64,
    pars: u16,
}

impl Cursor {
    /// A cursor that only carries a bound.
    #[inline]
    pub(crate) fn without_table(bound: u8) -> Self {
        Self { patterns: 0, pars: bound.into() }
    }

    #[inline]
    pub(crate) fn bound(self) -> u8 {
        (self.pars as u8).max((self.pars >> 8) as u8)
    }
}

impl Patterns {
    /// Builds the tables for `goal`. `tracked` is at least [`tile::TILE_BITS`].
    pub fn build(goal: Board, tracked: u32) -> Result<Self, OutOfMemory> {
        let tables = if goal.twin() == goal { 1 } else { 2 };
        let sides = [(goal, 0), (goal.twin(), tables - 1)].map(|(goal, table)| {
            let (layout, offset) = (Layout::new(goal, tracked), (table * 25) << tracked);
            Side { end: offset + layout.pattern(goal), layout, goal, offset }
        });
        let size = sides[0].layout.tiles();
        let mut tiles = Array::zeroed(size * tables as usize)?;
        for (table, side) in tiles.chunks_mut(size).zip(&sides) {
            bfs::fill(table, &side.layout, side.goal)?;
        }

        let ([own, twin], mut terms) = (&sides, [[0; 3]; Square::COUNT]);
        for square in Squares::STANDARD {
            let twins_gap = twin.offset + twin.layout.start(square.opposite());
            terms[square.index()] = [
                halves(0, twin.layout.bit(square.opposite())),
                halves(own.layout.bit(square), 0),
                halves(own.layout.start(square), twins_gap),
            ];
        }
        Ok(Self { tiles, sides, terms })
    }

    #[inline]
    fn bit(&self, pattern: u32) -> u16 {
        self.tiles.bit(pattern as usize).into()
    }

    /// The pattern of `board`, and its par: the length of a descent to the goal's.
    fn locate(&self, side: &Side, board: Board) -> (u32, u16) {
        let Side { layout, goal, offset, end } = side;
        let start = offset + layout.pattern(board);
        let (mut pattern, mut gap, mut par) = (start, board.gap(), 0);
        // Counting down flips bit 1 when it leaves an even number.
        let mut is_even = u16::from(gap.is_light() == goal.gap().is_light());
        let mut wanted = self.bit(pattern);
        while pattern != *end {
            wanted ^= is_even;
            let (rest, landing) = (pattern - layout.start(gap), layout.bit(gap));
            let step = |from: Square| {
                let bit = layout.bit(from);
                let white = (rest & !bit) + layout.start(from);
                let known = white + landing * u32::from(rest & bit != 0);
                // A knight from a forgotten square may be black as well.
                let is_closer = |next: &u32| self.bit(*next) == wanted;
                let other = || (bit == 0).then_some(white + landing).filter(is_closer);
                Some((Some(known).filter(is_closer).or_else(other)?, from))
            };
            (pattern, gap) = gap.neighbours().find_map(step).expect("some move leads closer");
            (par, is_even) = (par + 1, is_even ^ 1);
        }
        (start, par)
    }

    /// Looks up `board` from scratch.
    pub fn cursor(&self, board: Board) -> Cursor {
        let (own, twin) =
            (self.locate(&self.sides[0], board), self.locate(&self.sides[1], board.twin()));
        Cursor { patterns: halves(own.0, twin.0), pars: own.1 | twin.1 << 8 }
    }

    /// Updates the cursor of `board` for the jump of the knight on `from`.
    #[expect(clippy::inline_always, reason = "it is half the work of a node")]
    #[inline(always)]
    pub fn after(&self, cursor: Cursor, board: Board, from: Square) -> Cursor {
        let knight = usize::from(board.black().contains(from));
        let (left, filled) = (&self.terms[from.index()], &self.terms[board.gap().index()]);
        let patterns = cursor.patterns ^ left[knight] ^ left[GAP] ^ filled[knight] ^ filled[GAP];
        let bits = self.bit(patterns as u32) << 1 | self.bit((patterns >> 32) as u32) << 9;
        // One more, unless that has the wrong bit 1: from 6, it is 7 = 0b111 or else 5 = 0b101.
        let more = cursor.pars + 0x0101;
        Cursor { patterns, pars: more - ((more ^ bits) & 0x0202) }
    }
}

fn halves(low: u32, high: u32) -> u64 {
    u64::from(low) | u64::from(high) << 32
}
