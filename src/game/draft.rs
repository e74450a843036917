//! A puzzle being set up.

use super::Orientation;
use crate::board::goal::{check_playable, read_with_goal, split_link, usual_goal};
use crate::board::layout::SIDE;
use crate::board::symbol::{split, squares};
use crate::board::{Board, BoardError, Goal, Position, Puzzle, Square, Squares};

/// A position that may still lack a goal, or the knights of its goal.
///
/// ```
/// use knight_spirit::game::{Draft, Orientation};
///
/// let mut draft = Draft::parse("BBBBW/BBBWW/BB.WW/BBWWW/BWWWW", None, Orientation::Turned)?;
/// assert_eq!(draft.position().to_string(), "00000/10000/11*00/11110/11111");
/// draft = draft.flipped(knight_spirit::Square::named("a5").unwrap());
/// assert_eq!(draft.puzzle().unwrap_err().to_string(), "13 black knights, expected 12");
/// # Ok::<(), knight_spirit::BoardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Draft {
    position: Position,
    goal: Option<Position>,
}

impl From<Puzzle> for Draft {
    fn from(puzzle: Puzzle) -> Self {
        Self { position: puzzle.position(), goal: Some(puzzle.goal()) }
    }
}

impl Draft {
    fn new(position: Position, goal: Option<Position>) -> Self {
        Self { position, goal: goal.or_else(|| usual_goal(position).ok()) }
    }

    /// Reads what [`Puzzle::parse`] does, or the first board of an online judge's input. The text
    /// shows the board with this `orientation`, unless it is a link with a goal.
    ///
    /// # Errors
    /// If the position or the goal can't be read, their squares differ, or no square is empty.
    pub fn parse(
        text: &str,
        goal: Option<&str>,
        orientation: Orientation,
    ) -> Result<Self, BoardError> {
        let orientation =
            if split_link(text).is_some() { Orientation::Upright } else { orientation };
        let board = first_board(text);
        let text = board.as_deref().unwrap_or(text);
        let (position, goal) = read_with_goal(text, goal.map(str::parse).transpose()?)?;
        check_playable(text, position, goal)?;
        Self::matched(orientation.upright(position), goal.map(|goal| orientation.upright(goal)))
    }

    /// The same position with another `goal`, or with none given.
    ///
    /// # Errors
    /// If the goal can't be read, or has other squares.
    pub fn with_goal(
        self,
        goal: Option<&str>,
        orientation: Orientation,
    ) -> Result<Self, BoardError> {
        let goal = goal.map(str::parse).transpose()?.map(|goal| match goal {
            Goal::Position(seen) => orientation.upright(seen),
            Goal::Swap => goal.of(self.position),
        });
        Self::matched(self.position, goal)
    }

    fn matched(position: Position, goal: Option<Position>) -> Result<Self, BoardError> {
        let is_one_board = goal.is_none_or(|goal| goal.shape() == position.shape());
        is_one_board.then(|| Self::new(position, goal)).ok_or(BoardError::OtherSquares)
    }

    /// The form that links use. With no goal it has `/` between its rows, so that it is not taken
    /// for a link that was cut short.
    pub fn link(self) -> String {
        match self.goal {
            Some(goal) => Puzzle::join_link(self.position, goal),
            None => self.position.letters().replace('-', "/"),
        }
    }

    /// Where the knights stand.
    pub const fn position(self) -> Position {
        self.position
    }

    /// Whether it has a goal.
    pub const fn has_goal(self) -> bool {
        self.goal.is_some()
    }

    /// Where the knights belong. With no goal, this is the board with no knights.
    pub fn goal(self) -> Position {
        self.goal.unwrap_or(Position::new(self.position.shape(), Squares(0), Squares(0)))
    }

    /// With the knight on `square`, if there is one, in the other colour.
    pub fn flipped(self, square: Square) -> Self {
        Self::new(self.position.with(square, self.position.swapped().cell(square)), self.goal)
    }

    /// With the contents of two squares exchanged, if the board has both.
    pub fn exchanged(self, one: Square, other: Square) -> Self {
        let (position, squares) = (self.position, self.position.shape().squares());
        if !squares.contains(one) || !squares.contains(other) {
            return self;
        }
        let position = position.with(one, position.cell(other)).with(other, position.cell(one));
        Self { position, ..self }
    }

    /// The puzzle.
    ///
    /// # Errors
    /// Unless there is a goal, and the position has its knights.
    pub fn puzzle(self) -> Result<Puzzle, BoardError> {
        if self.goal == Some(Board::GOAL.into()) {
            Board::try_from(self.position).map(Puzzle::from)
        } else {
            Puzzle::towards(self.position, self.goal)
        }
    }
}

/// The rows of the first board, if `text` is a count and that many boards of five lines.
fn first_board(text: &str) -> Option<String> {
    let mut lines = split(text, &['\r', '\n']);
    lines.retain(|line| squares(line) > 0);
    let count: usize = lines.first()?.trim_matches(' ').parse().ok()?;
    let rows = lines.get(1..=SIDE).filter(|rows| squares(rows[0]) >= SIDE - 1)?;
    (count.checked_mul(SIDE) == Some(lines.len() - 1) && squares(lines[0]) < SIDE - 1)
        .then(|| rows.join("\n"))
}
