//! Positions as text.
//!
//! Written as `10110/01*11/10111/01001/00000`. Also read: `b`, `w`, and `.` or `e` for the gap, in
//! either case; rows parted by `/`, line ends, commas, spaces or nothing; commas or spaces between
//! cells.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{Board, Cell, Colour, Square};

/// Why some text or cells are not a position.
#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum BoardError {
    #[error("row {row} has the unknown character {found:?}, expected 1, 0 or * (or b, w, e)")]
    Character { row: u32, found: char },
    #[error("row {row} has {found} square{}, expected 5", plural(*.found))]
    RowLength { row: u32, found: u32 },
    #[error("{0} row{s}, expected 5", s = plural(*.0))]
    Rows(u32),
    #[error("{0} square{s}, expected 25", s = plural(*.0))]
    Squares(u32),
    #[error("more than {MOST_CELLS} squares, expected 25")]
    TooLong,
    #[error("{0} empty squares, expected 1")]
    EmptySquares(u32),
    #[error("{0} black knight{s}, expected 12", s = plural(*.0))]
    BlackKnights(u32),
}

fn plural(count: u32) -> &'static str {
    if count == 1 { "" } else { "s" }
}

/// Reading stops here, so that a set of cells fits in one word.
const MOST_CELLS: u32 = 63;

/// The cell that one character of the notation stands for, if any.
///
/// ```
/// use knight_spirit::{Colour, board::read_cell};
///
/// assert_eq!(read_cell('B'), Some(Some(Colour::Black)));
/// assert_eq!(read_cell('*'), Some(None));
/// assert_eq!(read_cell('x'), None);
/// ```
#[inline]
pub fn read_cell(symbol: char) -> Option<Cell> {
    // A table, since a `match` would branch on each knight's colour, which no processor can guess.
    const CELLS: [Option<Cell>; 128] = {
        let mut cells = [None; 128];
        let mut symbol = 0;
        while symbol < 128_u8 {
            cells[symbol as usize] = match symbol.to_ascii_lowercase() {
                b'1' | b'b' => Some(Some(Colour::Black)),
                b'0' | b'w' => Some(Some(Colour::White)),
                b'*' | b'.' | b'e' => Some(None),
                _ => None,
            };
            symbol += 1;
        }
        cells
    };
    *CELLS.get(symbol as usize)?
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let (mut black, mut empty, mut count) = (0_u64, 0_u64, 0);
        // Bit `i` is set where that kind of separator comes after `i` cells.
        let (mut row_ends, mut commas, mut spaces) = (0_u64, 0_u64, 0_u64);
        for symbol in text.chars() {
            match (read_cell(symbol), symbol) {
                (Some(_), _) if count == MOST_CELLS => return Err(BoardError::TooLong),
                (Some(cell), _) => {
                    black |= u64::from(cell == Some(Colour::Black)) << count;
                    empty |= u64::from(cell.is_none()) << count;
                    count += 1;
                }
                (None, '/' | '\n' | '\r') => row_ends |= 1 << count,
                (None, ',') => commas |= 1 << count,
                (None, _) if symbol.is_whitespace() => spaces |= 1 << count,
                (None, found) => return Err(BoardError::Character { row: count / 5 + 1, found }),
            }
        }
        check_shape(count, [row_ends, commas, spaces])?;
        Self::from_bits(black as u32, empty as u32)
    }
}

/// Checks for five rows of five. The strongest kind of separator in the text parts the rows, unless
/// it stands between most cells.
fn check_shape(count: u32, separators: [u64; 3]) -> Result<(), BoardError> {
    let inside = ((1 << count) - 1) & !1;
    let strongest = separators.into_iter().map(|kind| kind & inside).find(|&kind| kind != 0);
    let Some(breaks) = strongest.filter(|breaks| breaks.count_ones() < count / 2) else {
        return if count as usize == Square::COUNT {
            Ok(())
        } else {
            Err(BoardError::Squares(count))
        };
    };
    let (mut ends, mut start) = (breaks | 1 << count, 0);
    while ends != 0 {
        let end = ends.trailing_zeros();
        if end % 5 != 0 {
            return Err(BoardError::RowLength { row: start / 5 + 1, found: end - start });
        }
        (ends, start) = (ends & (ends - 1), end);
    }
    if count / 5 == 5 { Ok(()) } else { Err(BoardError::Rows(count / 5)) }
}

impl Board {
    /// The 25 letters that links use, since chat programs leave them alone.
    ///
    /// ```
    /// assert_eq!(knight_spirit::Board::GOAL.letters(), "bbbbbwbbbbwwebbwwwwbwwwww");
    /// ```
    pub fn letters(self) -> String {
        letters(self.cells())
    }

    /// The written form, for output that is too long to spend time on formatting.
    pub(crate) fn ascii(self) -> [u8; 29] {
        let mut text = [b'/'; 29];
        for (index, cell) in self.cells().enumerate() {
            text[index + index / 5] = symbol(cell, *b"01*");
        }
        text
    }
}

pub(crate) fn letters(cells: impl IntoIterator<Item = Cell>) -> String {
    cells.into_iter().map(|cell| char::from(symbol(cell, *b"wbe"))).collect()
}

fn symbol(cell: Cell, [white, black, empty]: [u8; 3]) -> u8 {
    cell.map_or(empty, |colour| [white, black][colour as usize])
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.ascii().into_iter().try_for_each(|symbol| f.write_char(symbol.into()))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
