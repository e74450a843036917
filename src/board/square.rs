//! The squares from a1 to h8 and the knight's jumps between them.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitXor, Sub};

/// A square. They are ordered as they are read: row by row from the top left.
///
/// ```
/// use knight_spirit::{Shape, Square};
///
/// let corner = Square::named("a5").unwrap();
/// let jumps: Vec<_> = Shape::STANDARD.jumps(corner).map(Square::name).collect();
/// assert_eq!(jumps, ["c4", "b3"]);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(js, derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(js, serde(into = "&'static str"), tsify(type = "string"))]
pub struct Square(u8);

impl From<Square> for &'static str {
    fn from(square: Square) -> Self {
        square.name()
    }
}

const NAMES: [&str; Square::COUNT] = {
    const TEXT: [[u8; 2]; Square::COUNT] = {
        let mut text = [[0; 2]; Square::COUNT];
        let mut index = 0;
        while index < Square::COUNT {
            text[index] = [b'a' + Square::at(index).file(), b'1' + Square::at(index).rank()];
            index += 1;
        }
        text
    };
    let (text, mut names, mut index) = (&TEXT, [""; Square::COUNT], 0);
    while index < Square::COUNT {
        if let Ok(name) = str::from_utf8(&text[index]) {
            names[index] = name;
        }
        index += 1;
    }
    names
};

/// One table serves every board: a [`Shape`](super::Shape) masks it.
const JUMPS: [u64; Square::COUNT] = {
    let mut jumps = [0; Square::COUNT];
    let mut pair = 0;
    while pair < Square::COUNT * Square::COUNT {
        let (from, to) = (pair / Square::COUNT, pair % Square::COUNT);
        if (from / 8).abs_diff(to / 8) * (from % 8).abs_diff(to % 8) == 2 {
            jumps[from] |= 1 << to;
        }
        pair += 1;
    }
    jumps
};

impl Square {
    /// How many squares the largest board has.
    pub(crate) const COUNT: usize = 64;
    /// c3, which is empty at the standard goal.
    pub const CENTRE: Self = Self::on(2, 2);

    /// The square with a name such as `e5`, in either case.
    pub fn named(name: &str) -> Option<Self> {
        let &[file, rank @ b'1'..=b'8'] = name.as_bytes() else { return None };
        let file = file.to_ascii_lowercase().checked_sub(b'a').filter(|&file| file < 8)?;
        Some(Self::on(file, rank - b'1'))
    }

    /// Its file and rank, such as `e5`.
    pub const fn name(self) -> &'static str {
        NAMES[self.index()]
    }

    /// Its column, from 0 at the left.
    pub const fn file(self) -> u8 {
        self.0 % 8
    }

    /// Its row, from 0 at the bottom.
    pub const fn rank(self) -> u8 {
        7 - self.0 / 8
    }

    /// Whether it has the colour of c3 on a chessboard. Every jump changes this.
    #[inline]
    pub const fn is_light(self) -> bool {
        (self.0 ^ self.0 >> 3) & 1 == 1
    }

    pub(crate) const fn on(file: u8, rank: u8) -> Self {
        Self::at(((7 - rank) * 8 + file) as usize)
    }

    /// The squares a knight's jump away on the largest board.
    #[inline]
    pub(crate) const fn jumps(self) -> Squares {
        Squares(JUMPS[self.index()])
    }

    /// Its place in reading order on the largest board. The mask saves a bounds check.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % Self::COUNT
    }

    /// The inverse of [`Self::index`].
    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    #[inline]
    pub(crate) const fn bit(self) -> u64 {
        1 << self.index()
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of squares, which iterates in reading order.
///
/// ```
/// use knight_spirit::{Shape, Square};
///
/// let (all, jumps) = (Shape::STANDARD.squares(), Shape::STANDARD.jumps(Square::CENTRE));
/// assert_eq!((all.len(), (all - jumps).len()), (25, 17));
/// assert!(!jumps.contains(Square::CENTRE));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Squares(pub(crate) u64);

impl Squares {
    /// Whether `square` is in the set.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.0 & square.bit() != 0
    }

    /// Whether it has no square.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The set without `square`.
    #[inline]
    pub const fn without(self, square: Square) -> Self {
        Self(self.0 & !square.bit())
    }

    /// Its square, if it has exactly one.
    pub fn only(mut self) -> Option<Square> {
        self.next().filter(|_| self.is_empty())
    }
}

#[expect(clippy::copy_iterator, reason = "a set is a value first, and lives in `Copy` types")]
impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        (self.0 != 0).then(|| {
            let first = Square(self.0.trailing_zeros() as u8);
            self.0 &= self.0 - 1;
            first
        })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count_ones() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Squares {}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        Self(squares.into_iter().fold(0, |bits, square| bits | square.bit()))
    }
}

macro_rules! set_operator {
    ($operator:ident, $method:ident, |$one:ident, $other:ident| $bits:expr) => {
        impl $operator for Squares {
            type Output = Self;

            #[inline]
            fn $method(self, Self($other): Self) -> Self {
                let Self($one) = self;
                Self($bits)
            }
        }
    };
}

set_operator!(BitAnd, bitand, |one, other| one & other);
set_operator!(BitOr, bitor, |one, other| one | other);
set_operator!(BitXor, bitxor, |one, other| one ^ other);
set_operator!(Sub, sub, |one, other| one & !other);
