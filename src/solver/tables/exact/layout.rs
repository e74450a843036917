//! Where a position's bit is in the table.
//!
//! Pretend that the centre's knight stands in the gap. The 24 outer squares then always hold twelve black
//! knights, and a move swaps the colours of two of them, or changes nothing if it touches the
//! centre. Every jump joins a dark square and a light one, so positions form a matrix for each gap:
//! the colours on the twelve dark squares number the row, and those on the light squares the column.
//! The last light square follows from the parity of the rest, which halves the columns.

use crate::board::{Board, Square, Squares};

pub const TILE_ROWS: usize = 16;
pub const TILES: usize = (1 << 12) / TILE_ROWS;
pub const COLUMN_BITS: u32 = 11;
pub const ROW_WORDS: usize = (1 << COLUMN_BITS) / 64;

/// One bit for each colouring of the light squares.
pub type Row = [u64; ROW_WORDS];

/// Consecutive rows of one gap: long enough to stream from memory, short enough to stay in cache.
pub type Tile = [Row; TILE_ROWS];

/// Which bit of the row number (dark squares) or column number (light squares) an outer square is.
pub const fn bit_index(square: usize) -> u32 {
    let skips_centre = square.is_multiple_of(2) && square > Square::CENTRE.number();
    (square / 2 - skips_centre as usize) as u32
}

/// A position's row and column, as `row << 12 | column`, including the last light square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Place(u32);

/// The bit of a [`Place`] that each square is. The centre has none.
const PLACE_BITS: [u32; Square::COUNT] = {
    let mut bits = [0; Square::COUNT];
    let mut index = 0;
    while index < Square::COUNT {
        let square = Square::at(index);
        if Squares::STANDARD.without(Square::CENTRE).contains(square) {
            bits[index] = 1 << (bit_index(square.number()) + 12 * !square.is_light() as u32);
        }
        index += 1;
    }
    bits
};

impl Place {
    pub const GOAL: Self = Self::of(Board::GOAL);

    pub const fn of(board: Board) -> Self {
        let moved = board.black().contains(Square::CENTRE) as u64 * board.gap().bit();
        let (mut black, mut place) = (board.black().0 | moved, 0);
        while black != 0 {
            place |= PLACE_BITS[black.trailing_zeros() as usize];
            black &= black - 1;
        }
        Self(place)
    }

    /// The inverse of [`Self::tile`] and [`Self::in_tile`], for the tile's bit number `bit`.
    pub fn at(tile: usize, bit: usize) -> Self {
        let (row, column) = (tile * TILE_ROWS + (bit >> COLUMN_BITS), bit % (1 << COLUMN_BITS));
        let known = (row << 12 | column) as u32;
        Self(known | (known.count_ones() % 2) << COLUMN_BITS)
    }

    /// The inverse of [`Self::of`].
    pub fn board(self, gap: Square) -> Board {
        let is_black = |square: &Square| self.0 & PLACE_BITS[square.index()] != 0;
        let outer: u64 = Squares::STANDARD.filter(is_black).map(Square::bit).sum();
        let moved = u64::from(is_black(&gap)) * Square::CENTRE.bit();
        Board::new(Squares(outer & !gap.bit() | moved), gap)
    }

    /// The place after a jump between two squares.
    #[inline]
    pub fn after(self, from: Square, to: Square) -> Self {
        let pair = PLACE_BITS[from.index()] | PLACE_BITS[to.index()];
        // The centre has no bit, so a jump to or from it changes nothing.
        let differ = self.0 & pair != 0 && self.0 & pair != pair;
        Self(self.0 ^ std::hint::select_unpredictable(differ, pair, 0))
    }

    #[inline]
    pub fn tile(self) -> usize {
        (self.0 >> 12) as usize / TILE_ROWS
    }

    /// The word of its tile that holds it, and its bit in that word.
    #[inline]
    pub fn in_tile(self) -> (usize, u64) {
        let (row, column) = ((self.0 >> 12) as usize, self.0 as usize % (1 << COLUMN_BITS));
        (row % TILE_ROWS * ROW_WORDS + column / 64, 1 << (column % 64))
    }
}
