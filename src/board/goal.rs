//! Which goal a position has: the one that is given, the one in its link, or the usual one.

use std::str::FromStr;

use super::markup::json_field;
use super::symbol::{has, narrow};
use super::{Board, BoardError, Position, Puzzle};

/// The goals of Guarini's puzzle, the six knights and The 11th Hour. The 7th Guest's is the standard
/// goal.
const CLASSICS: [&str; 3] = ["0*0/***/1*1", "000/***/***/111", "0###/***1/01*#/**##"];

/// A goal as a user gives it: a position, or the word `swap`.
///
/// ```
/// use knight_spirit::board::Goal;
///
/// let goal = "swap".parse::<Goal>()?.of("1*1/***/0*0".parse()?);
/// assert_eq!(goal.to_string(), "0*0/***/1*1");
/// # Ok::<(), knight_spirit::BoardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Goal {
    /// The start with its colours swapped.
    Swap,
    /// This position.
    Position(Position),
}

impl Goal {
    /// The position that `start` has to reach.
    pub const fn of(self, start: Position) -> Position {
        match self {
            Self::Swap => start.swapped(),
            Self::Position(goal) => goal,
        }
    }
}

impl FromStr for Goal {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let is_swap =
            text.trim().chars().map(|it| narrow(it).to_ascii_lowercase()).eq("swap".chars());
        if is_swap { Ok(Self::Swap) } else { text.parse().map(Self::Position) }
    }
}

/// Splits `START/to/GOAL`. The goal is empty if the link was cut off before it.
#[inline]
pub(crate) fn split_link(text: &str) -> Option<(&str, &str)> {
    let (start, rest) = text.split_once('t')?;
    let start = start.strip_suffix('/')?;
    rest.strip_prefix("o/").or("o".starts_with(rest.trim()).then_some("")).map(|goal| (start, goal))
}

/// Reads a position, and the goal that is `given`, that follows `/to/`, or that is in its JSON.
#[inline]
pub(crate) fn read_with_goal(
    text: &str,
    given: Option<Goal>,
) -> Result<(Position, Option<Position>), BoardError> {
    let Some((start, goal)) = split_link(text) else {
        // Only a link that has a goal puts `-` between its rows.
        if given.is_none() && is_link(text) && has(text, &['-']) && has(text, &['e']) {
            return Err(BoardError::CutLink);
        }
        let position = text.parse()?;
        let named = json_field(text, "goal").map(str::parse).transpose()?;
        return Ok((position, given.or(named).map(|goal| goal.of(position))));
    };
    let has_same_rows = start.bytes().zip(goal.bytes()).all(|(a, b)| (a == b'-') == (b == b'-'));
    let is_cut =
        is_link(start) && is_link(goal) && has_same_rows && goal.len() < start.trim().len();
    if is_cut || goal.trim().is_empty() {
        return Err(BoardError::CutLink);
    }
    let position = start.parse()?;
    let goal = goal.parse::<Goal>()?.of(position);
    match given {
        Some(other) if other.of(position) != goal => Err(BoardError::TwoGoals),
        _ => Ok((position, Some(goal))),
    }
}

/// Whether `text` has only the letters that links use for a position.
fn is_link(text: &str) -> bool {
    text.trim().trim_end_matches('/').bytes().all(|it| b"bwex-".contains(&it))
}

/// The goal of a position that is given none: that of the standard puzzle or of a classic, if it has
/// the same squares and knights. The error says how it differs from a standard position.
#[inline]
pub(crate) fn usual_goal(position: Position) -> Result<Position, BoardError> {
    Board::try_from(position).map(|_| Board::GOAL.into()).or_else(|difference| {
        let mut goals = CLASSICS.into_iter().filter_map(Position::plain);
        goals.find(|&goal| Puzzle::new(position, goal).is_ok()).ok_or(difference)
    })
}

/// Refuses an unsolved position with no empty square. Its `text` may have meant `0` as one.
#[inline]
pub(crate) fn check_playable(
    text: &str,
    position: Position,
    goal: Option<Position>,
) -> Result<Position, BoardError> {
    // A single row with no goal is more likely a cut-off board, which the goal's rule reports.
    let is_cut_off = goal.is_none() && position.shape().height() == 1;
    if position.gaps().is_empty() && goal != Some(position) && !is_cut_off {
        return Err(BoardError::NoEmptySquare { has_zeros: has(text, &['0', '０']) });
    }
    Ok(position)
}
