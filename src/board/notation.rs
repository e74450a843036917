//! Positions as text. The command, the packages and the page all read them here.
//!
//! A position is written as `1###/***0/10*#/**##`. To read one, [`symbol`](super::symbol) says what
//! each character means, [`Layout`] finds the rows, and this module checks that they make a grid.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::layout::{Layout, MAX_SIDE, Row, SIDE};
use super::markup::indent;
use super::symbol::{EMPTY, has, is_square, squares, symbol};
use super::{Board, BoardError, Colour, Position, Shape, Squares};

/// The most bytes in the text of one position.
pub(crate) const MAX_TEXT: usize = 4096;

/// Reads any of the notations that the command's manual lists, or says what is wrong. It never
/// guesses.
///
/// ```
/// use knight_spirit::Position;
///
/// let guarini: Position = "1*1/***/0*0".parse()?;
/// for text in ["n1n/3/N1N", "B-B\n---\nW-W", "♞,,♞\n,,\n♘,,♘", "['b b', '   ', 'w w']"] {
///     assert_eq!(text.parse(), Ok(guarini));
/// }
/// # Ok::<(), knight_spirit::BoardError>(())
/// ```
impl FromStr for Position {
    type Err = BoardError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, BoardError> {
        Self::plain(text.trim_end()).map_or_else(|| read(text), Ok)
    }
}

fn read(text: &str) -> Result<Position, BoardError> {
    if text.len() > MAX_TEXT {
        return Err(BoardError::LongText);
    }
    let Layout { mut rows, is_mixed } = Layout::of(text);
    rows.iter().zip(1..).try_for_each(|(it, row)| check_symbols(&it.text, row))?;
    let width = width(&mut rows)?;
    if let Some((it, row)) = rows.iter().zip(1..).find(|(it, _)| squares(&it.text) != width) {
        let (found, expected) = (squares(&it.text) as u32, width as u32);
        return Err(BoardError::RowLength { row, found, expected });
    }
    // Some boards are published with `-` or a blank for a missing square, and `.` for an empty one.
    if EMPTY.iter().filter(|&&it| rows.iter().any(|row| has(&row.text, &[it]))).count() > 1 {
        return Err(BoardError::MixedEmpties);
    }

    let plain = |row: &Row| row.text.replace(EMPTY, "*").replace([' ', '\t'], "");
    let plain: Vec<String> = rows.iter().map(plain).collect();
    let position = Position::plain(&plain.join("/")).ok_or(BoardError::Oversized)?;
    // On the 5×5 board with its one empty square, untidy spacing can hide nothing.
    match first_misaligned(&rows) {
        _ if Board::packed(position).is_some() => Ok(position),
        _ if is_mixed => Err(BoardError::MixedSeparators),
        Some(row) => Err(BoardError::Misaligned { row }),
        None => Ok(position),
    }
}

fn check_symbols(text: &str, row: u32) -> Result<(), BoardError> {
    match text.chars().find(|&it| !"10#*-_␣ \t,".contains(it)) {
        Some(found) => Err(BoardError::Character { row, found }),
        None if has(text, &[',']) => Err(BoardError::CrowdedCell { row }),
        None => Ok(()),
    }
}

/// The commonest length of a row, once a space has been read as the empty square where it can be.
fn width(rows: &mut [Row]) -> Result<usize, BoardError> {
    let lengths: Vec<usize> = rows.iter().map(|row| squares(&row.text)).collect();
    // A single row or column in any but the plain notation is a board that has lost its rows.
    if lengths.len() <= 1 || lengths.iter().all(|&length| length <= 1) {
        return Err(BoardError::Squares { found: lengths.iter().sum::<usize>() as u32 });
    } else if lengths.len() > MAX_SIDE {
        return Err(BoardError::Oversized);
    }
    let others = |length| lengths.iter().filter(|&&other| other != length).count();
    let width = lengths.iter().copied().min_by_key(|&it| (others(it), it != SIDE)).unwrap_or(SIDE);
    if width == SIDE
        && !rows.iter().any(|row| has(&row.text, &EMPTY))
        && let Some(short) = lengths.iter().position(|&length| length == SIDE - 1)
        && let Some(filled) = with_space_as_square(rows, short)
    {
        rows[short].text = filled;
    }
    Ok(width)
}

/// The row of four knights at `index`, with its one space as the empty square. A space at either
/// end counts only if the other rows have none there.
fn with_space_as_square(rows: &[Row], index: usize) -> Option<String> {
    let (text, knights) = (&rows[index].text, rows[index].text.trim());
    if knights.len() != SIDE - 1 {
        return (knights.len() == SIDE).then(|| knights.replace(' ', "*"));
    }
    let others = || rows.iter().filter(|row| row.is_aligned && squares(&row.text) == SIDE);
    let margin = indent(&others().next()?.text);
    let rest =
        text.strip_prefix(margin).filter(|_| others().all(|row| indent(&row.text) == margin))?;
    let trailing = |text: &str| text.len() - text.trim_end().len();
    let is_longer = others().all(|row| trailing(&row.text) < trailing(text));
    match rest.split_at_checked(SIDE)?.0 {
        row if row.trim_matches(' ') != knights => None,
        row => (row.starts_with(' ') || is_longer).then(|| row.replace(' ', "*")),
    }
}

/// The first row whose spaces differ from those before it, since they may stand for squares.
fn first_misaligned(rows: &[Row]) -> Option<u32> {
    let (mut margin, mut spacing) = (None, None);
    let index = rows.iter().position(|row| {
        let mut between = row.text.trim().split_terminator(is_square).skip(1);
        (row.is_aligned && *margin.get_or_insert(indent(&row.text)) != indent(&row.text))
            || between.any(|spaces| *spacing.get_or_insert(spaces) != spaces)
    });
    index.map(|index| index as u32 + 1)
}

/// What each byte is in the plain notation, as a 1 in one of four bytes: black, white, missing, or no
/// square. Shifted by their files and combined, those of a row give its four bit sets without a branch.
const SQUARES: [u32; 256] = {
    let (mut table, mut byte) = ([NO_SQUARE; 256], 0_u8);
    while byte < 128 {
        table[byte as usize] = match symbol(byte as char) {
            Some('*') => 0,
            Some('1') => 1,
            Some('0') => 1 << 8,
            Some('#') => 1 << 16,
            _ => NO_SQUARE,
        };
        byte += 1;
    }
    table
};
const NO_SQUARE: u32 = 1 << 24;

/// Whether `text` is one row in the plain notation, with or without spaces.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn is_plain_row(text: &str) -> bool {
    let mut squares = text.bytes().filter(|&byte| byte != b' ');
    (2..=MAX_SIDE).contains(&squares.clone().count())
        && squares.all(|byte| SQUARES[usize::from(byte)] != NO_SQUARE)
}

impl Position {
    /// Reads the plain notation, to which all others are reduced: 25 squares, or rows of one length
    /// with one separator between them. It allocates nothing, as a file may hold millions.
    #[inline]
    pub(super) fn plain(text: &str) -> Option<Self> {
        let text = text.as_bytes();
        let (width, stride) = match text.iter().position(|it| matches!(it, b'/' | b'-' | b'\n')) {
            Some(width) => (width, width + 1),
            None if text.len() == SIDE * SIDE => (SIDE, SIDE),
            None => (text.len(), text.len() + 1),
        };
        let height = text.len().div_ceil(stride);
        if !(1..=MAX_SIDE).contains(&width)
            || height > MAX_SIDE
            || text.len() != (height - 1) * stride + width
        {
            return None;
        }
        let mut sets = [0; 4];
        for row in text.chunks(stride) {
            if row.get(width).is_some_and(|&separator| separator != text[width]) {
                return None;
            }
            let squares = row[..width].iter().rev().map(|&byte| SQUARES[usize::from(byte)]);
            let row = squares.fold(0, |row, square| row << 1 | square).to_le_bytes();
            // The top row is the lowest byte of a set, and the bottom row the highest.
            sets = std::array::from_fn(|index| sets[index] >> 8 | u64::from(row[index]) << 56);
        }
        let [black, white, missing, unknown] = sets.map(Squares);
        let shape = Shape::full(width as u8, height as u8).lacking(missing);
        unknown.is_empty().then(|| Self::new(shape, black, white))
    }

    /// Its part of a [link](super::Puzzle::link), as in `beb-eee-wew`.
    pub fn letters(self) -> String {
        self.written(*b"ewbx-").into_iter().map(char::from).collect()
    }

    /// The usual notation, for output that is too long to spend time on formatting.
    pub(crate) fn ascii(self) -> Vec<u8> {
        self.written(*b"*01#/")
    }

    /// The `symbols` are for an empty square, white, black, a missing square and the end of a row.
    fn written(self, symbols: [u8; 5]) -> Vec<u8> {
        let (shape, black) = (self.shape(), self.knights(Colour::Black));
        let (width, height) = (usize::from(shape.width()), usize::from(shape.height()));
        let mut text = vec![symbols[4]; (width + 1) * height - 1];
        // Two bits for each square, which index its symbol.
        let missing = shape.grid() - shape.squares();
        let [low, high] = [self.taken() - black, black].map(|set| (set | missing).0.to_le_bytes());
        for (row, index) in text.chunks_mut(width + 1).zip(MAX_SIDE - height..MAX_SIDE) {
            for (file, byte) in row[..width].iter_mut().enumerate() {
                *byte =
                    symbols[usize::from(low[index] >> file & 1 | (high[index] >> file & 1) << 1)];
            }
        }
        text
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        super::goal::check_playable(text, text.parse()?, None)?.try_into()
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.ascii().into_iter().try_for_each(|symbol| f.write_char(symbol.into()))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Position::from(*self).fmt(f)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
