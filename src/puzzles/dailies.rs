//! One puzzle for each calendar date, the same for everyone.

use super::Puzzle;
use crate::board::Board;

/// The packed boards and the pars of `lists/dailies.tsv`. Rows may only be added, in whole weeks.
static DAILIES: (&[u32], &[u8]) = include!(concat!(env!("OUT_DIR"), "/dailies.rs"));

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
pub fn daily(day: i32) -> Puzzle {
    let (boards, pars) = DAILIES;
    #[expect(clippy::cast_possible_wrap, reason = "the list has a few thousand rows")]
    let row = day.rem_euclid(boards.len() as i32) as usize;
    Puzzle { board: Board::unpack(boards[row]), par: pars[row] }
}
