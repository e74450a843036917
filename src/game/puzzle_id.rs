//! Which puzzle a game or a result belongs to.

use super::Day;
use crate::board::Board;
use crate::puzzles::{CHAPTERS, Level, daily};

/// A puzzle is known by its position, so re-ordering the levels loses nothing. A daily also has its
/// date, as the list of dailies comes round again.
///
/// ```
/// use knight_spirit::game::PuzzleId;
///
/// let finale = PuzzleId::from("00000/10000/11*00/11110/11111".parse::<knight_spirit::Board>()?);
/// assert_eq!(PuzzleId::level(60), Some(finale));
/// assert_eq!(finale.listed_par(), Some(36));
/// assert!(PuzzleId::daily("2027-01-04".parse()?).listed_par().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub struct PuzzleId {
    /// The date, if it is a daily.
    pub day: Option<Day>,
    /// The position to solve.
    pub start: Board,
}

impl From<Board> for PuzzleId {
    fn from(start: Board) -> Self {
        Self { day: None, start }
    }
}

impl PuzzleId {
    /// How many levels there are.
    pub const LEVELS: usize = CHAPTERS.len() * CHAPTERS[0].levels.len();

    /// The level with this number, from 1.
    pub fn level(number: usize) -> Option<Self> {
        levels().nth(number.checked_sub(1)?).map(|level| level.puzzle.board.into())
    }

    /// The daily of that date.
    pub fn daily(day: Day) -> Self {
        Self { day: Some(day), start: daily(day.since(Day::FIRST_DAILY)).board }
    }

    /// The level with this position and its number, however the player came to it.
    pub fn as_level(self) -> Option<(usize, &'static Level)> {
        (1..).zip(levels()).find(|(_, level)| self == level.puzzle.board.into())
    }

    /// The par of a level or a daily, which needs no search.
    pub fn listed_par(self) -> Option<u8> {
        let listed = match self.day {
            Some(day) => daily(day.since(Day::FIRST_DAILY)),
            None => self.as_level()?.1.puzzle,
        };
        (listed.board == self.start).then_some(listed.par)
    }
}

fn levels() -> impl Iterator<Item = &'static Level> {
    CHAPTERS.iter().flat_map(|chapter| &chapter.levels)
}
