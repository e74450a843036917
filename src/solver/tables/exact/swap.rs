//! One jump, played on a whole row of positions at once.
//!
//! The jump swaps the colours of a dark square, which is a bit of the row's number, and a light
//! square, which is a bit of the column's. Say that the row has the dark square white (0):
//!
//! | The light square in a column | The position before the swap                     |
//! | ---------------------------- | ------------------------------------------------ |
//! | white (0)                    | the same column of the same row: nothing changed |
//! | black (1)                    | the column with it white, in the other row       |
//!
//! So the result takes, from both rows, the columns in which the light square is white, and shifts
//! those of the other row to where it is black. For the lowest column bit and four columns, that
//! is `same & 0b0101 | (other & 0b0101) << 1`.

#![expect(clippy::inline_always, reason = "these must take on the caller's vector instructions")]

use super::layout::{ROW_WORDS, Row};
use crate::solver::tables::CLEAR_COLUMNS;

/// The positions of one row and of the row that differs from it in the jump's dark square.
pub struct Sources<'a> {
    pub same: &'a Row,
    pub other: &'a Row,
    /// Whether the dark square is black in `same`.
    pub dark_is_black: bool,
    /// Whether `same` has an odd number of black knights on dark squares.
    pub row_is_odd: bool,
}

/// Adds to `reached` what a swap with the light square of column bit `bit_index` makes of `sources`.
#[inline(always)]
pub fn add_swapped(reached: &mut Row, sources: &Sources, bit_index: u32) {
    match bit_index {
        0..6 => within_words(reached, sources, bit_index),
        6 => between_words::<1>(reached, sources),
        7 => between_words::<2>(reached, sources),
        8 => between_words::<4>(reached, sources),
        9 => between_words::<8>(reached, sources),
        10 => between_words::<16>(reached, sources),
        _ => implied_square(reached, sources),
    }
}

#[inline(always)]
fn within_words(reached: &mut Row, sources: &Sources, bit_index: u32) {
    let distance = 1 << bit_index;
    let white = CLEAR_COLUMNS[bit_index as usize];
    let words = reached.iter_mut().zip(sources.same.iter().zip(sources.other));
    if sources.dark_is_black {
        words.for_each(|(to, (same, other))| *to |= same & !white | (other & !white) >> distance);
    } else {
        words.for_each(|(to, (same, other))| *to |= same & white | (other & white) << distance);
    }
}

#[inline(always)]
fn between_words<const DISTANCE: usize>(reached: &mut Row, sources: &Sources) {
    let runs = reached.as_chunks_mut::<DISTANCE>().0;
    let (same, other) = (sources.same.as_chunks().0, sources.other.as_chunks().0);
    for (pair, to) in runs.as_chunks_mut::<2>().0.iter_mut().enumerate() {
        let from: [[u64; DISTANCE]; 2] = if sources.dark_is_black {
            [other[2 * pair + 1], same[2 * pair + 1]]
        } else {
            [same[2 * pair], other[2 * pair]]
        };
        add(&mut to[0], &from[0]);
        add(&mut to[1], &from[1]);
    }
}

/// The union of two sets of positions.
#[inline(always)]
pub fn add<const WORDS: usize>(to: &mut [u64; WORDS], from: &[u64; WORDS]) {
    // Reading both before writing lets the compiler use vectors without proving them apart.
    *to = std::array::from_fn(|word| to[word] | from[word]);
}

/// The columns with an odd number of black knights.
const ODD_COLUMNS: Row = {
    let mut row = [0; ROW_WORDS];
    let mut column = 0;
    while column < ROW_WORDS * 64 {
        row[column / 64] |= (column.count_ones() as u64 % 2) << (column % 64);
        column += 1;
    }
    row
};

/// The last light square is black where the other 23 hold an odd number. It has no bit of its own,
/// so nothing is shifted.
#[inline(always)]
fn implied_square(reached: &mut Row, sources: &Sources) {
    let flip = if sources.row_is_odd == sources.dark_is_black { u64::MAX } else { 0 };
    for (word, to) in reached.iter_mut().enumerate() {
        let matching = ODD_COLUMNS[word] ^ flip;
        *to |= sources.same[word] & matching | sources.other[word] & !matching;
    }
}
