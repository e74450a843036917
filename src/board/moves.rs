//! Moves, and why one may be refused.

use std::fmt::{self, Write};

use super::{Board, Square};

/// A knight's jump, written `e5-c4`. [`Board::play`] checks that it is legal.
///
/// ```
/// use knight_spirit::Board;
///
/// let jump = Board::GOAL.parse_move("b5")?;
/// assert_eq!(Board::GOAL.play(jump)?.play(jump.reversed())?, Board::GOAL);
/// # Ok::<(), knight_spirit::MoveError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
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

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.ascii().into_iter().try_for_each(|symbol| f.write_char(symbol.into()))
    }
}

/// Why a move can't be read or played.
#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum MoveError {
    #[error("not a move, expected squares from a1 to e5 as in e5-c4, e5c4 or e5")]
    Unreadable,
    #[error("{to} is taken, the empty square is {gap}")]
    Occupied { to: Square, gap: Square },
    #[error("{0} is the empty square, there is no knight to move")]
    NoKnight(Square),
    #[error("{from} is not a knight's jump from the empty square, {gap}")]
    OutOfReach { from: Square, gap: Square },
}

impl Board {
    /// Reads `e5-c4`, `e5c4` or `e5`, which jumps into this board's gap.
    ///
    /// # Errors
    /// If the text is none of these. Whether the move is legal is for [`Board::play`] to say.
    pub fn parse_move(self, text: &str) -> Result<Move, MoveError> {
        let square = |name| Square::named(name).ok_or(MoveError::Unreadable);
        let (from, rest) = text.trim().split_at_checked(2).ok_or(MoveError::Unreadable)?;
        let to = match rest {
            "" => self.gap(),
            _ => square(rest.strip_prefix('-').unwrap_or(rest))?,
        };
        Ok(Move { from: square(from)?, to })
    }
}
