//! A number for each arrangement of a board's knights.
//!
//! The arrangements form a matrix. The squares that are taken give the row, and the colours of the
//! knights, in reading order, give the column. A move is the same for a whole row: it leads to one
//! other row, and moves one knight's colour past those of some others.

use super::subsets::Subsets;
use crate::board::{Colour, Position, Squares};

pub struct Numbering {
    squares: Squares,
    /// Each square's jumps, with the missing squares left out of the numbering.
    jumps: Vec<u64>,
    pub rows: Subsets,
    pub columns: Subsets,
}

/// A bit for each square of `all`, in order, which is set if the square is in `some`.
fn among(all: Squares, some: Squares) -> u64 {
    (some & all).map(|square| 1 << (all.0 & (square.bit() - 1)).count_ones()).sum()
}

impl Numbering {
    pub fn new(position: Position) -> Self {
        let (squares, knights) = (position.shape().squares(), position.taken().len());
        Self {
            squares,
            jumps: squares.map(|square| among(squares, square.jumps())).collect(),
            rows: Subsets::new(squares.len(), knights),
            columns: Subsets::new(knights, position.knights(Colour::Black).len()),
        }
    }

    pub fn count(&self) -> usize {
        self.rows.count * self.columns.count
    }

    pub fn number(&self, position: Position) -> usize {
        let row = self.rows.rank(among(self.squares, position.taken()));
        let column = self.columns.rank(among(position.taken(), position.knights(Colour::Black)));
        row * self.columns.count + column
    }

    /// Calls `visit` with the number after each move from some `colourings` of one row.
    #[inline]
    pub fn successors(&self, row: (usize, u64), colourings: &[u64], mut visit: impl FnMut(usize)) {
        self.rows.for_each_move(row, &self.jumps, |row, old, new| {
            if self.columns.count == 1 {
                return visit(row);
            }
            // If the first of four knights passes the next two, the colours `dcba` become `dacb`.
            let (from, to) = (1_u64 << old, 1 << new);
            let passed = (from.abs_diff(to) | from.max(to)) & !from;
            let (forward, back) = (new.wrapping_sub(old) as u32, if old < new { 63 } else { 1 });
            for colours in colourings {
                let (knight, others) = (colours & from, colours & passed);
                let moved = knight.rotate_left(forward) | others.rotate_left(back);
                let column = self.columns.rank(colours ^ knight ^ others | moved);
                visit(row * self.columns.count + column);
            }
        });
    }
}
