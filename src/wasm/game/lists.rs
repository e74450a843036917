//! Plain objects that list puzzles: a chapter, a month of dailies, the grades, the unfinished games.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::game_view::PuzzleView;
use crate::game::{Day, Grade, Progress, PuzzleId};
use crate::puzzles::{Chapter, Featured};
use crate::wasm::Thrown;

/// Ten levels with one idea.
#[derive(Serialize, Tsify)]
pub struct ChapterView {
    levels: Vec<PuzzleView>,
    /// The shelf puzzles that are suggested when the chapter is finished.
    offers: Vec<PuzzleView>,
}

impl ChapterView {
    pub fn of(progress: &Progress, number: usize, chapter: &Chapter) -> Self {
        let view = |puzzle: PuzzleId| PuzzleView::of(progress, puzzle);
        Self {
            levels: chapter.levels.iter().map(|level| view(level.puzzle.board.into())).collect(),
            offers: Featured::offered_after(number).map(|it| view(it.puzzle.into())).collect(),
        }
    }
}

/// One month of the archive.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MonthView {
    /// Its first day.
    date: String,
    /// The weekday of its first day, from 0 for Monday.
    first_weekday: u8,
    /// Each day's daily; missing where none is out.
    days: Vec<Option<PuzzleView>>,
    /// A date in the month before, if that has dailies.
    earlier: Option<String>,
    /// The same for the month after.
    later: Option<String>,
}

impl MonthView {
    /// The month of `within`, or the nearest one that has dailies.
    pub fn of(progress: &Progress, mut within: Day, today: Day) -> Self {
        if !within.month().any(|day| progress.has_daily(day, today)) {
            within = within.clamp(Day::FIRST_DAILY.min(today), today);
        }
        let first = within.month().next().unwrap_or(within);
        let last = within.month().last().unwrap_or(within);
        let out = |day| progress.has_daily(day, today).then_some(day);
        let daily = |day| PuzzleView::of(progress, PuzzleId::daily(day));
        Self {
            date: first.to_string(),
            first_weekday: first.weekday(),
            days: within.month().map(|day| out(day).map(daily)).collect(),
            earlier: (first + -1).month().find_map(out).map(|day| day.to_string()),
            later: (last + 1).month().find_map(out).map(|day| day.to_string()),
        }
    }
}

/// A game that was begun and not finished.
#[derive(Serialize, Tsify)]
pub struct UnfinishedView {
    pub(super) puzzle: PuzzleView,
    /// How far it has got.
    pub(super) moves: usize,
}

/// A named difficulty of free play.
#[derive(Serialize, Tsify)]
pub struct GradeView {
    grade: Grade,
    par: u8,
}

/// The named difficulties of free play, easiest first.
#[wasm_bindgen]
pub fn grades() -> Result<Vec<Ts<GradeView>>, Thrown> {
    converted(Grade::ALL.map(|grade| GradeView { grade, par: grade.par() }))
}

pub fn converted<T: Tsify + Serialize>(
    views: impl IntoIterator<Item = T>,
) -> Result<Vec<Ts<T>>, Thrown> {
    views.into_iter().map(|view| Ok(view.into_ts()?)).collect()
}
