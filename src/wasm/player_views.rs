//! Plain objects that describe a player's games and results.

use serde::Serialize;
use tsify::Tsify;

use super::views::{BoardView, written};
use crate::game::{Day, Facing, Progress, PuzzleId, Score};
use crate::puzzles::Chapter;

/// A puzzle, and how the player stands with it.
#[derive(Serialize, Tsify)]
pub struct PuzzleView {
    /// The start, as the 25 letters of a link.
    letters: String,
    /// Its number, if it is a level.
    level: Option<usize>,
    /// Its date, if it is a daily.
    date: Option<String>,
    /// Known for levels and dailies.
    par: Option<u8>,
    best: Option<BestView>,
    /// The moves of a game that was begun and not finished.
    unfinished: Option<usize>,
}

/// The best result at a puzzle.
#[derive(Serialize, Tsify)]
pub struct BestView {
    moves: usize,
    stars: Option<u8>,
    /// Whether it had help, as every finish so far did.
    assisted: bool,
}

impl PuzzleView {
    pub fn of(progress: &Progress, puzzle: PuzzleId) -> Self {
        let par = puzzle.listed_par();
        Self {
            letters: puzzle.start.letters(),
            level: puzzle.as_level().map(|(number, _)| number),
            date: puzzle.day.map(|day| day.to_string()),
            par,
            best: progress.best(puzzle).map(|best| BestView {
                moves: best.moves().len(),
                stars: par.map(|par| Score { moves: best.moves().len(), par }.stars()),
                assisted: best.is_assisted(),
            }),
            unfinished: progress
                .is_unfinished(puzzle)
                .then(|| progress.attempt(puzzle).moves().len()),
        }
    }
}

/// The game in play.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    puzzle: PuzzleView,
    /// What a level has to teach.
    caption: Option<&'static str>,
    /// The level after this one.
    next_level: Option<usize>,
    board: BoardView,
    /// The length of the current line.
    moves: usize,
    /// Its last few moves.
    trail: Vec<String>,
    can_redo: bool,
    assisted: bool,
    par: Option<u8>,
    /// From 1 to 3, once it is solved.
    stars: Option<u8>,
    /// Whether it has run so far over par that a way back is worth offering.
    adrift: bool,
}

const TRAIL: usize = 3;

impl GameView {
    pub fn of(progress: &Progress, puzzle: PuzzleId, searched_par: Option<u8>) -> Self {
        let attempt = progress.attempt(puzzle);
        let solved = attempt.board().is_solved();
        let par = puzzle.listed_par().or(searched_par);
        let score = par.map(|par| Score { moves: attempt.moves().len(), par });
        let level = puzzle.as_level();
        Self {
            puzzle: PuzzleView::of(progress, puzzle),
            caption: level.map(|(_, level)| level.caption).filter(|caption| !caption.is_empty()),
            next_level: level
                .map(|(number, _)| number + 1)
                .filter(|&n| PuzzleId::level(n).is_some()),
            board: BoardView::of(attempt.board().into(), Facing::Upright),
            moves: attempt.moves().len(),
            trail: written(attempt.moves().rchunks(TRAIL).take(1).flatten().copied()),
            can_redo: !attempt.undone().is_empty(),
            assisted: attempt.is_assisted(),
            par,
            stars: score.filter(|_| solved).map(Score::stars),
            adrift: !solved && score.is_some_and(Score::is_adrift),
        }
    }
}

/// Ten levels with one idea.
#[derive(Serialize, Tsify)]
pub struct ChapterView {
    title: &'static str,
    idea: &'static str,
    levels: Vec<PuzzleView>,
}

impl ChapterView {
    pub fn of(progress: &Progress, chapter: &Chapter) -> Self {
        let levels = chapter.levels.iter().map(|level| level.puzzle.board.into());
        let levels = levels.map(|puzzle| PuzzleView::of(progress, puzzle)).collect();
        Self { title: chapter.title, idea: chapter.idea, levels }
    }
}

/// One month of the archive.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MonthView {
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
    pub fn of(progress: &Progress, within: Day, today: Day) -> Self {
        let first = within.month().next().unwrap_or(within);
        let last = within.month().last().unwrap_or(within);
        let out = |day| progress.has_daily(day, today).then_some(day);
        let daily = |day| PuzzleView::of(progress, PuzzleId::daily(day));
        Self {
            first_weekday: first.weekday(),
            days: within.month().map(|day| out(day).map(daily)).collect(),
            earlier: out(first + -1).map(|day| day.to_string()),
            later: out(last + 1).map(|day| day.to_string()),
        }
    }
}
