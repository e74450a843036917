//! One puzzle for each calendar date, the same for everyone.

use super::list::{List, Rated};

/// 270 weeks. This must never change: the list repeats, so later dates would get other puzzles.
const DAYS: u16 = 1890;

static DAILIES: List<{ DAYS as usize }> = List::read(include_str!("lists/dailies.tsv"));

/// The puzzle of a `day`, counted from Monday 2026-11-30. They get harder from Monday to Sunday.
/// The list covers over five years, and wraps round in both directions.
///
/// ```
/// use knight_spirit::puzzles::daily;
///
/// let (monday, sunday) = (daily(0), daily(6));
/// assert_eq!((monday.par, sunday.par), (6, 14));
/// assert_eq!(daily(-1).par, sunday.par);
/// ```
pub fn daily(day: i32) -> Rated {
    DAILIES.get(day.rem_euclid(DAYS.into()) as usize)
}
