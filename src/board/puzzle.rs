//! A position with its goal.

use std::fmt;

use super::goal::{check_playable, read_with_goal, usual_goal};
use super::{Board, BoardError, Colour, Goal, Move, MoveError, MoveKind, Position, Shape, Squares};

/// A position, and the goal that it is to reach. Playing a move gives the puzzle that is left.
///
/// ```
/// use knight_spirit::{MoveKind, Puzzle};
///
/// let puzzle = Puzzle::parse("1*1/***/0*0", Some("swap"))?;
/// assert_eq!(puzzle.strays().len(), 4);
/// assert_eq!(puzzle.kind_of(puzzle.parse_move("a1-b3")?), MoveKind::Shift);
/// assert_eq!(puzzle.link(), "beb-eee-wew/to/wew-eee-beb");
/// assert_eq!(Puzzle::from_link(&puzzle.link())?, puzzle);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Puzzle {
    position: Position,
    goal: Position,
}

impl From<Board> for Puzzle {
    #[inline]
    fn from(board: Board) -> Self {
        Self { position: board.into(), goal: Board::GOAL.into() }
    }
}

impl Puzzle {
    /// The puzzle of reaching `goal` from `position`. Only a search can tell whether that can be done.
    ///
    /// # Errors
    /// If the two have other squares or other knights.
    pub fn new(position: Position, goal: Position) -> Result<Self, BoardError> {
        let counts =
            |it: Position| [Colour::Black, Colour::White].map(|side| it.knights(side).len() as u32);
        if position.shape() != goal.shape() {
            Err(BoardError::OtherSquares)
        } else if counts(position) != counts(goal) {
            Err(BoardError::OtherKnights { start: counts(position), goal: counts(goal) })
        } else {
            Ok(Self { position, goal })
        }
    }

    /// Reads a position, or a [link](Self::link), and its `goal`: another position, or `swap`.
    ///
    /// With no goal, a position that has the squares and knights of the standard puzzle or of a
    /// classic gets that puzzle's goal.
    ///
    /// # Errors
    /// If either can't be read, they do not match, a goal is needed, or no square is empty.
    pub fn parse(text: &str, goal: Option<&str>) -> Result<Self, BoardError> {
        Self::parse_towards(text, goal.map(str::parse).transpose()?)
    }

    /// [`Self::parse`] with a goal that has already been read.
    ///
    /// # Errors
    /// As [`Self::parse`].
    #[inline]
    pub fn parse_towards(text: &str, goal: Option<Goal>) -> Result<Self, BoardError> {
        let (position, goal) = read_with_goal(text, goal)?;
        Self::towards(check_playable(text, position, goal)?, goal)
    }

    /// Reads whatever [`Self::link`] writes, even a puzzle with no empty square.
    ///
    /// # Errors
    /// If the text is no puzzle.
    pub fn from_link(link: &str) -> Result<Self, BoardError> {
        let (position, goal) = read_with_goal(link, None)?;
        Self::towards(position, goal)
    }

    #[inline]
    pub(crate) fn towards(position: Position, goal: Option<Position>) -> Result<Self, BoardError> {
        match goal {
            Some(goal) => Self::new(position, goal),
            None => Ok(Self { position, goal: usual_goal(position)? }),
        }
    }

    /// The form that links and saves use: 25 letters for the standard puzzle, and else as in
    /// `beb-eee-wew/to/wew-eee-beb`. Chat programs leave these characters alone.
    pub fn link(self) -> String {
        Self::join_link(self.position, self.goal)
    }

    pub(crate) fn join_link(position: Position, goal: Position) -> String {
        if goal == Board::GOAL.into() && position.shape() == Shape::STANDARD {
            position.letters().replace('-', "")
        } else {
            [position.letters(), goal.letters()].join("/to/")
        }
    }

    /// Where the knights stand.
    #[inline]
    pub const fn position(self) -> Position {
        self.position
    }

    /// Where they belong.
    #[inline]
    pub const fn goal(self) -> Position {
        self.goal
    }

    /// The board.
    #[inline]
    pub const fn shape(self) -> Shape {
        self.goal.shape()
    }

    /// The position as a [`Board`], if this is the standard puzzle.
    pub fn standard(self) -> Option<Board> {
        Board::try_from(self.position).ok().filter(|_| self.goal == Board::GOAL.into())
    }

    /// Whether the knights stand as in the goal.
    pub fn is_solved(self) -> bool {
        self.position == self.goal
    }

    /// The knights on a square where the goal has none of their colour.
    #[inline]
    pub fn strays(self) -> Squares {
        let astray = |colour| self.position.knights(colour) - self.goal.knights(colour);
        astray(Colour::Black) | astray(Colour::White)
    }

    /// What a legal move does for its knight.
    pub fn kind_of(self, jump: Move) -> MoveKind {
        let is_home = |square| self.goal.cell(square) == self.position.cell(jump.from);
        match (is_home(jump.from), is_home(jump.to)) {
            (false, true) => MoveKind::Homecoming,
            (true, true) => MoveKind::Detour,
            (false, false) => MoveKind::Shift,
            (true, false) => MoveKind::Park,
        }
    }

    /// [`Position::legal_moves`].
    pub fn legal_moves(self) -> impl Iterator<Item = Move> {
        self.position.legal_moves()
    }

    /// Each legal move with the puzzle that it leaves.
    pub fn successors(self) -> impl Iterator<Item = (Move, Self)> {
        self.legal_moves().map(move |jump| (jump, self.after(jump)))
    }

    /// [`Position::parse_move`].
    ///
    /// # Errors
    /// If the text is no move.
    pub fn parse_move(self, text: &str) -> Result<Move, MoveError> {
        self.position.parse_move(text)
    }

    /// The puzzle that is left after `jump`.
    ///
    /// # Errors
    /// Unless it is a knight's jump into an empty square.
    pub fn play(self, jump: Move) -> Result<Self, MoveError> {
        Ok(Self { position: self.position.play(jump)?, ..self })
    }

    /// [`Self::play`] for a move that is known to be legal.
    #[inline]
    pub(crate) fn after(self, jump: Move) -> Self {
        Self { position: self.position.after(jump), ..self }
    }

    /// [`Self::new`] for two positions that are known to match.
    #[inline]
    pub(crate) fn between(position: Position, goal: Position) -> Self {
        Self { position, goal }
    }

    /// This puzzle, and the one after each of `moves` in turn.
    ///
    /// # Errors
    /// If one of them is illegal.
    pub fn replay(self, moves: &[Move]) -> Result<Vec<Self>, MoveError> {
        let mut stops = Vec::with_capacity(moves.len() + 1);
        stops.push(self);
        for (index, &jump) in moves.iter().enumerate() {
            stops.push(stops[index].play(jump)?);
        }
        Ok(stops)
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} to {}", self.position, self.goal)
    }
}
