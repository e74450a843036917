//! A position: where the knights stand.

use super::{BoardError, Move, MoveError, Square, Squares};

/// A knight's colour.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Colour {
    /// Written `0` or `w`. White's side is the bottom left.
    White,
    /// Written `1` or `b`. Black's side is the top right.
    Black,
}

/// What stands on a square: a knight, or nothing.
pub type Cell = Option<Colour>;

/// One of the 67,603,900 positions: twelve knights of each colour and an empty square, the gap.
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
pub struct Board {
    /// Bit `i` is set where square `i` holds a black knight.
    black: u32,
    gap: Square,
}

impl Board {
    /// `11111/01111/00*11/00001/00000`.
    pub const GOAL: Self = Self { black: 0b00000_10000_11000_11110_11111, gap: Square::CENTRE };

    /// The highest par of any position.
    pub const MAX_PAR: u8 = 39;

    /// The position with these cells, in reading order.
    ///
    /// # Errors
    /// Unless there is one empty square and twelve knights of each colour.
    pub fn from_cells(cells: [Cell; Square::COUNT]) -> Result<Self, BoardError> {
        let holding = |wanted: Cell| {
            cells.iter().rev().fold(0, |bits, &cell| bits << 1 | u32::from(cell == wanted))
        };
        Self::from_bits(holding(Some(Colour::Black)), holding(None))
    }

    pub(crate) fn from_bits(black: u32, empty: u32) -> Result<Self, BoardError> {
        let mut gaps = Squares(empty);
        match (gaps.next(), gaps.next(), black.count_ones()) {
            (Some(gap), None, 12) => Ok(Self { black, gap }),
            (Some(_), None, found) => Err(BoardError::BlackKnights(found)),
            _ => Err(BoardError::EmptySquares(empty.count_ones())),
        }
    }

    /// Reads one word: a bit for each black knight's square, and above them the gap's index.
    #[inline]
    pub(crate) const fn unpack(word: u32) -> Self {
        Self { black: word & Squares::ALL.0, gap: Square::at(word as usize >> Square::COUNT) }
    }

    /// The empty square.
    #[inline]
    pub const fn gap(self) -> Square {
        self.gap
    }

    /// What stands on `square`.
    #[inline]
    pub fn cell(self, square: Square) -> Cell {
        let colour = if self.is_black(square) { Colour::Black } else { Colour::White };
        (square != self.gap).then_some(colour)
    }

    /// What stands on each square, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        Squares::ALL.map(move |square| self.cell(square))
    }

    /// Whether this is the goal.
    #[inline]
    pub fn is_solved(self) -> bool {
        self == Self::GOAL
    }

    /// The knights that stand off their own side. A knight in the centre is one of them.
    #[inline]
    pub const fn misplaced(self) -> Squares {
        Squares((self.black ^ Self::GOAL.black) | Square::CENTRE.bit()).without(self.gap)
    }

    /// The board after a half turn with the colours swapped. That leaves the goal as it is, so
    /// twins have the same par and mirrored solutions.
    #[inline]
    pub const fn twin(self) -> Self {
        let white = Squares(!self.black).without(self.gap).0;
        Self { black: white.reverse_bits() >> (32 - Square::COUNT), gap: self.gap.opposite() }
    }

    /// Every jump into the gap, in the order of the knights' squares.
    #[inline]
    pub fn legal_moves(self) -> impl Iterator<Item = Move> {
        self.gap.jumps().map(move |from| Move { from, to: self.gap })
    }

    /// The position after `jump`.
    ///
    /// # Errors
    /// Unless it is a knight's jump into the gap.
    pub fn play(self, jump: Move) -> Result<Self, MoveError> {
        if jump.to != self.gap {
            Err(MoveError::Occupied { to: jump.to, gap: self.gap })
        } else if jump.from == self.gap {
            Err(MoveError::NoKnight(jump.from))
        } else if !self.gap.jumps().contains(jump.from) {
            Err(MoveError::OutOfReach { from: jump.from, gap: self.gap })
        } else {
            Ok(self.jump_from(jump.from))
        }
    }

    /// This position, and the one after each of `moves` in turn.
    ///
    /// ```
    /// use knight_spirit::Board;
    ///
    /// let jump = Board::GOAL.parse_move("b5")?;
    /// let there_and_back = Board::GOAL.replay(&[jump, jump.reversed()])?;
    /// assert_eq!(there_and_back, [Board::GOAL, Board::GOAL.play(jump)?, Board::GOAL]);
    /// # Ok::<(), knight_spirit::MoveError>(())
    /// ```
    ///
    /// # Errors
    /// If one of them is illegal.
    pub fn replay(self, moves: &[Move]) -> Result<Vec<Self>, MoveError> {
        let mut boards = Vec::with_capacity(moves.len() + 1);
        boards.push(self);
        for (index, &jump) in moves.iter().enumerate() {
            boards.push(boards[index].play(jump)?);
        }
        Ok(boards)
    }

    /// Each legal move with the position that it leads to.
    #[inline]
    pub fn successors(self) -> impl Iterator<Item = (Move, Self)> {
        self.legal_moves().map(move |jump| (jump, self.jump_from(jump.from)))
    }

    /// [`Self::play`] for searches, which take `from` out of the gap's jumps and need no check.
    #[inline]
    pub(crate) const fn jump_from(self, from: Square) -> Self {
        let moved = self.is_black(from) as u32 * (from.bit() | self.gap.bit());
        Self { black: self.black ^ moved, gap: from }
    }

    #[inline]
    pub(crate) const fn is_black(self, square: Square) -> bool {
        self.black & square.bit() != 0
    }

    #[inline]
    pub(crate) const fn black_bits(self) -> u32 {
        self.black
    }
}
