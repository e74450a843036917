//! A position of the standard puzzle, in 64 bits.

use super::{BoardError, Cell, Colour, Move, MoveError, Position, Puzzle, Shape, Square, Squares};

/// One of the standard puzzle's 67,603,900 positions: twelve knights of each colour and an empty
/// square, the gap. Each can be solved, so questions about a `Board` can't fail.
///
/// ```
/// use knight_spirit::Board;
///
/// let board: Board = "10110/01*11/10111/01001/00000".parse()?;
/// assert_eq!(board.gap().name(), "c4");
/// assert_eq!(board.misplaced().len(), 5);
/// assert_eq!(board.legal_moves().count(), 6);
/// assert_eq!(board.twin().twin(), board);
/// # Ok::<(), knight_spirit::BoardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board(
    /// The black knights' squares. The board lies in the high bits, so the gap's index fits below.
    u64,
);

/// a5 and e1 are opposite, and so is any pair of squares whose indices add up to theirs.
const OPPOSITES: usize = Square::on(0, 4).index() + Square::on(4, 0).index();

impl From<Board> for Position {
    #[inline]
    fn from(board: Board) -> Self {
        Self::new(Shape::STANDARD, board.black(), board.white())
    }
}

impl TryFrom<Position> for Board {
    type Error = BoardError;

    fn try_from(position: Position) -> Result<Self, BoardError> {
        let (shape, black) = (position.shape(), position.knights(Colour::Black));
        match (shape.height().into(), shape.width().into()) {
            (5, 5) => {}
            (1, found) => return Err(BoardError::Squares { found }),
            (found, columns) => return Err(BoardError::Rows { found, columns }),
        }
        match (position.gaps().only(), black.len() as u32) {
            _ if shape != Shape::STANDARD => Err(BoardError::MissingSquare),
            (Some(gap), 12) => Ok(Self::new(black, gap)),
            (Some(_), found) => Err(BoardError::BlackKnights { found }),
            (None, _) => Err(BoardError::EmptySquares { found: position.gaps().len() as u32 }),
        }
    }
}

impl Squares {
    /// Those of the 5×5 board.
    pub(crate) const STANDARD: Self = Shape::STANDARD.squares();
}

/// The squares of the 5×5 board, as its searches see them.
impl Square {
    /// Its place in reading order, from 0 to 24. Light squares have the even ones.
    #[inline]
    pub(crate) const fn number(self) -> usize {
        (self.index() - self.index() / 8 * 3).wrapping_sub(15)
    }

    /// Where a half turn of the board takes it.
    #[inline]
    pub(crate) const fn opposite(self) -> Self {
        Self::at(OPPOSITES - self.index())
    }

    /// The squares a knight's jump away.
    #[inline]
    pub(crate) const fn neighbours(self) -> Squares {
        Shape::STANDARD.jumps(self)
    }
}

impl Board {
    /// `11111/01111/00*11/00001/00000`.
    pub const GOAL: Self = Self::listed(b"11111/01111/00*11/00001/00000");

    /// The highest par of any position.
    pub const MAX_PAR: u8 = 39;

    #[inline]
    pub(crate) const fn new(black: Squares, gap: Square) -> Self {
        Self(black.0 | gap.index() as u64)
    }

    /// Any position that fills the 5×5 board but for one gap. Searches for other goals use it with
    /// other numbers of knights than twelve, and must not return such a board to a caller.
    #[inline]
    pub(crate) fn packed(position: Position) -> Option<Self> {
        let gap = position.gaps().only().filter(|_| position.shape() == Shape::STANDARD)?;
        Some(Self::new(position.knights(Colour::Black), gap))
    }

    /// Reads the slash notation at the start of `text`, for constants.
    pub(crate) const fn listed(text: &[u8]) -> Self {
        let (mut word, mut place) = (0, 0);
        while place < 25 {
            let square = Square::on(place % 5, 4 - place / 5);
            match text[(place + place / 5) as usize] {
                b'1' => word |= square.bit(),
                b'*' => word |= square.index() as u64,
                _ => {}
            }
            place += 1;
        }
        Self(word)
    }

    /// The empty square.
    #[inline]
    pub const fn gap(self) -> Square {
        Square::at(self.0 as usize % Square::COUNT)
    }

    /// What stands on `square`.
    #[inline]
    pub fn cell(self, square: Square) -> Cell {
        Position::from(self).cell(square)
    }

    /// Whether this is the goal.
    #[inline]
    pub fn is_solved(self) -> bool {
        self == Self::GOAL
    }

    /// The [strays](Puzzle::strays): the knights off their own side, or in the centre.
    #[inline]
    pub fn misplaced(self) -> Squares {
        Puzzle::from(self).strays()
    }

    /// The board after a half turn with the colours swapped. That leaves the goal as it is, so
    /// twins have the same par and mirrored solutions.
    #[inline]
    pub const fn twin(self) -> Self {
        let turned = self.white().0.reverse_bits() << (OPPOSITES + 1 - Square::COUNT);
        Self::new(Squares(turned), self.gap().opposite())
    }

    /// Every jump into the gap, in the order of the knights' squares.
    #[inline]
    pub fn legal_moves(self) -> impl Iterator<Item = Move> {
        Shape::STANDARD.jumps(self.gap()).map(move |from| Move { from, to: self.gap() })
    }

    /// Each legal move with the position that it leads to.
    #[inline]
    pub fn successors(self) -> impl Iterator<Item = (Move, Self)> {
        self.legal_moves().map(move |jump| (jump, self.jump_from(jump.from)))
    }

    /// The position after `jump`.
    ///
    /// # Errors
    /// Unless it is a knight's jump into the gap.
    pub fn play(self, jump: Move) -> Result<Self, MoveError> {
        Position::from(self).play(jump).map(|_| self.jump_from(jump.from))
    }

    /// [`Self::play`] for searches, which take `from` out of the gap's jumps and need no check.
    #[inline]
    pub(crate) const fn jump_from(self, from: Square) -> Self {
        let moved = self.black().contains(from) as u64 * (from.bit() | self.gap().bit());
        Self::new(Squares(self.black().0 ^ moved), from)
    }

    #[inline]
    pub(crate) const fn black(self) -> Squares {
        Squares(self.0 & Squares::STANDARD.0)
    }

    #[inline]
    const fn white(self) -> Squares {
        Squares(!self.0 & Squares::STANDARD.0).without(self.gap())
    }
}
