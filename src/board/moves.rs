//! Moves, and what they do for the knight that jumps.

use std::fmt::{self, Write};

use super::Square;

/// A knight's jump, written `e5-c4`. [`Puzzle::play`](super::Puzzle::play) checks that it is legal.
///
/// ```
/// use knight_spirit::{Board, Position};
///
/// let jump = Position::from(Board::GOAL).parse_move("b5")?;
/// assert_eq!(Board::GOAL.play(jump)?.play(jump.reversed())?, Board::GOAL);
/// # Ok::<(), knight_spirit::MoveError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
#[cfg_attr(js, derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(js, serde(into = "String"), tsify(type = "string"))]
pub struct Move {
    /// Where the knight stands.
    pub from: Square,
    /// Where it lands.
    pub to: Square,
}

impl Move {
    /// The same knight jumping straight back.
    pub const fn reversed(self) -> Self {
        Self { from: self.to, to: self.from }
    }

    /// The written form, for output that is too long to spend time on formatting.
    #[inline]
    pub(crate) const fn ascii(self) -> [u8; 5] {
        let (from, to) = (self.from.name().as_bytes(), self.to.name().as_bytes());
        [from[0], from[1], b'-', to[0], to[1]]
    }
}

impl From<Move> for String {
    fn from(jump: Move) -> Self {
        jump.to_string()
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.ascii().into_iter().try_for_each(|symbol| f.write_char(symbol.into()))
    }
}

/// The kind of a move, by whether its knight is astray before and after it.
///
/// Every solution has `strays + detours + shifts + 2 × parks` moves.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(js, derive(serde::Serialize, tsify::Tsify), serde(rename_all = "lowercase"))]
pub enum MoveKind {
    /// A stray lands at home.
    Homecoming,
    /// A settled knight stays at home.
    Detour,
    /// A stray stays astray.
    Shift,
    /// A settled knight lands astray, and has to come home again.
    Park,
}

impl fmt::Display for MoveKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Homecoming => "homecoming",
            Self::Detour => "detour",
            Self::Shift => "shift",
            Self::Park => "park",
        })
    }
}
