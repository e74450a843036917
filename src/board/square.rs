//! The 25 squares and the knight's jumps between them.

use std::fmt;

/// A square. They are ordered as they are read: a5, b5 … e1.
///
/// ```
/// use knight_spirit::Square;
///
/// let corner = Square::named("a5").unwrap();
/// let jumps: Vec<_> = corner.jumps().map(Square::name).collect();
/// assert_eq!(jumps, ["c4", "b3"]);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

#[rustfmt::skip]
const NAMES: [&str; Square::COUNT] = [
    "a5", "b5", "c5", "d5", "e5",
    "a4", "b4", "c4", "d4", "e4",
    "a3", "b3", "c3", "d3", "e3",
    "a2", "b2", "c2", "d2", "e2",
    "a1", "b1", "c1", "d1", "e1",
];

const JUMPS: [u32; Square::COUNT] = {
    let mut jumps = [0; Square::COUNT];
    let mut pair = 0;
    while pair < Square::COUNT * Square::COUNT {
        let (from, to) = (pair / Square::COUNT, pair % Square::COUNT);
        if (from / 5).abs_diff(to / 5) * (from % 5).abs_diff(to % 5) == 2 {
            jumps[from] |= 1 << to;
        }
        pair += 1;
    }
    jumps
};

impl Square {
    /// How many squares the board has.
    pub const COUNT: usize = 25;
    /// c3, which is empty at the goal.
    pub const CENTRE: Self = Self(12);

    /// The square with a name such as `e5`, in either case.
    pub fn named(name: &str) -> Option<Self> {
        let &[file, rank @ b'1'..=b'5'] = name.as_bytes() else { return None };
        let column = file.to_ascii_lowercase().checked_sub(b'a').filter(|&column| column < 5)?;
        Some(Self((b'5' - rank) * 5 + column))
    }

    /// Its file and rank, such as `e5`.
    pub const fn name(self) -> &'static str {
        NAMES[self.index()]
    }

    /// Its place in reading order, from 0 to 24.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The squares a knight's jump away.
    #[inline]
    pub const fn jumps(self) -> Squares {
        Squares(JUMPS[self.index()])
    }

    /// Whether it has the centre's colour on a chessboard. Every jump changes this.
    #[inline]
    pub const fn is_light(self) -> bool {
        self.0.is_multiple_of(2)
    }

    /// Where a half turn of the board takes it.
    #[inline]
    pub const fn opposite(self) -> Self {
        Self(24 - self.0)
    }

    /// The inverse of [`Self::index`].
    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    #[inline]
    pub(crate) const fn bit(self) -> u32 {
        1 << self.0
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
/// use knight_spirit::{Square, Squares};
///
/// assert_eq!(Squares::ALL.len(), 25);
/// assert!(!Square::CENTRE.jumps().contains(Square::CENTRE));
/// ```
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Squares(pub(crate) u32);

impl Squares {
    /// The whole board.
    pub const ALL: Self = Self((1 << Square::COUNT) - 1);

    /// Whether `square` is in the set.
    #[inline]
    pub const fn contains(&self, square: Square) -> bool {
        self.0 & square.bit() != 0
    }

    /// The set less `square`.
    #[inline]
    pub const fn without(self, square: Square) -> Self {
        Self(self.0 & !square.bit())
    }
}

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
