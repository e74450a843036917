//! Where the knights stand, and how they may move.

use super::{Move, MoveError, Shape, Square, Squares};

/// A knight's colour.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(js, derive(serde::Serialize, tsify::Tsify), serde(rename_all = "lowercase"))]
pub enum Colour {
    /// Written `0` or `w`.
    White,
    /// Written `1` or `b`.
    Black,
}

/// What stands on a square: a knight, or nothing.
pub type Cell = Option<Colour>;

/// Any knights on any board. A move jumps one of them into an empty square.
///
/// ```
/// use knight_spirit::{Colour, Position};
///
/// let position: Position = "1*1/***/0*0".parse()?;
/// assert_eq!((position.knights(Colour::Black).len(), position.gaps().len()), (2, 5));
/// assert_eq!(position.legal_moves().count(), 8);
/// assert_eq!(position.swapped().to_string(), "0*0/***/1*1");
/// # Ok::<(), knight_spirit::BoardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    shape: Shape,
    black: Squares,
    white: Squares,
}

impl Position {
    /// The two sets must be disjoint, and on the board.
    #[inline]
    pub(crate) const fn new(shape: Shape, black: Squares, white: Squares) -> Self {
        debug_assert!(black.0 & white.0 == 0 && (black.0 | white.0) & !shape.squares().0 == 0);
        Self { shape, black, white }
    }

    /// The board.
    #[inline]
    pub const fn shape(self) -> Shape {
        self.shape
    }

    /// Where the knights of a colour stand.
    #[inline]
    pub const fn knights(self, colour: Colour) -> Squares {
        match colour {
            Colour::Black => self.black,
            Colour::White => self.white,
        }
    }

    /// Where any knight stands.
    #[inline]
    pub fn taken(self) -> Squares {
        self.black | self.white
    }

    /// The empty squares.
    #[inline]
    pub fn gaps(self) -> Squares {
        self.shape.squares() - self.taken()
    }

    /// What stands on `square`.
    #[inline]
    pub fn cell(self, square: Square) -> Cell {
        [Colour::White, Colour::Black].into_iter().find(|&it| self.knights(it).contains(square))
    }

    /// The position with `cell` on `square`, if the board has that square.
    pub fn with(self, square: Square, cell: Cell) -> Self {
        let put = |colour| {
            let added = (cell == Some(colour)).then_some(square).into_iter().collect::<Squares>();
            (self.knights(colour).without(square) | added) & self.shape.squares()
        };
        Self::new(self.shape, put(Colour::Black), put(Colour::White))
    }

    /// Every knight in the other colour.
    pub const fn swapped(self) -> Self {
        Self::new(self.shape, self.white, self.black)
    }

    /// Where the knight on `square` can jump; nowhere if there is none.
    #[inline]
    pub fn destinations(self, square: Square) -> Squares {
        if self.taken().contains(square) { square.jumps() & self.gaps() } else { Squares(0) }
    }

    /// Every legal move, ordered by the knight's square and then by where it lands.
    pub fn legal_moves(self) -> impl Iterator<Item = Move> {
        self.taken().flat_map(move |from| self.destinations(from).map(move |to| Move { from, to }))
    }

    /// The position after `jump`.
    ///
    /// # Errors
    /// Unless it is a knight's jump into an empty square.
    pub fn play(self, jump: Move) -> Result<Self, MoveError> {
        let Move { from, to } = jump;
        if let Some(square) = [from, to].into_iter().find(|&it| !self.shape.squares().contains(it))
        {
            Err(MoveError::OffBoard { square })
        } else if !self.taken().contains(from) {
            Err(MoveError::NoKnight { square: from })
        } else if self.taken().contains(to) {
            Err(MoveError::Occupied { square: to })
        } else if !from.jumps().contains(to) {
            Err(MoveError::OutOfReach { from, to })
        } else {
            Ok(self.after(jump))
        }
    }

    /// [`Self::play`] for a move that is known to be legal.
    #[inline]
    pub(crate) fn after(self, Move { from, to }: Move) -> Self {
        let ends = Squares(from.bit() | to.bit());
        let moved =
            |knights: Squares| if knights.contains(from) { knights ^ ends } else { knights };
        Self::new(self.shape, moved(self.black), moved(self.white))
    }

    /// Reads `e5-c4`, `e5c4`, or `e5` where that leaves no doubt.
    ///
    /// # Errors
    /// If the text is none of these. Whether the move is legal is for [`Self::play`] to say.
    pub fn parse_move(self, text: &str) -> Result<Move, MoveError> {
        let square = |name| Square::named(name).ok_or(MoveError::Unreadable);
        let (from, rest) = text.trim().split_at_checked(2).ok_or(MoveError::Unreadable)?;
        let from = square(from)?;
        let to = match rest {
            "" => self.sole_destination(from)?,
            _ => square(rest.strip_prefix('-').unwrap_or(rest))?,
        };
        Ok(Move { from, to })
    }

    fn sole_destination(self, square: Square) -> Result<Square, MoveError> {
        let destinations = self.destinations(square);
        self.gaps().only().or(destinations.only()).ok_or(if !destinations.is_empty() {
            MoveError::Ambiguous { square }
        } else if self.taken().contains(square) {
            MoveError::Stuck { square }
        } else {
            MoveError::NoKnight { square }
        })
    }
}
