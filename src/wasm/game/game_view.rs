//! Plain objects that describe a puzzle, and the game in play at it.

use serde::Serialize;
use tsify::Tsify;

use crate::board::Move;
use crate::game::{
    Day, Finish, Grade, Help, HelpKind, Layout, Lesson, Next, Orientation, Progress, PuzzleId,
    Score, TakeBacks,
};
use crate::puzzles::Group;
use crate::wasm::board_view::BoardView;

/// A puzzle, with the player's results at it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleView {
    /// The start and the goal, as links have them.
    letters: String,
    /// The start in slash notation.
    start: String,
    /// The goal in slash notation.
    goal: String,
    /// Whether the board is small enough for `Board.untangle`.
    untangles: bool,
    /// Its number, if it is a level.
    level: Option<usize>,
    /// The chapter of a level, from 1.
    chapter: Option<usize>,
    /// Its date, if it is a daily.
    date: Option<String>,
    /// How hard a daily is.
    grade: Option<Grade>,
    /// Its name, if it is on the shelf.
    name: Option<&'static str>,
    /// Its part of the shelf.
    group: Option<Group>,
    /// Known for levels, dailies and the shelf.
    par: Option<usize>,
    best: Option<FinishView>,
    /// A daily's first finish.
    first: Option<FinishView>,
    /// How often the player went back before that. Missing for results from before version 0.3.
    take_backs: Option<TakeBacks>,
    /// Whether a daily was finished, but begun too late to count towards a streak.
    late: bool,
    /// Whether it has a game that was begun and not finished.
    unfinished: bool,
}

/// A result at a puzzle.
#[derive(Serialize, Tsify)]
pub struct FinishView {
    moves: usize,
    stars: Option<u8>,
    /// Whether it had help.
    assisted: bool,
}

impl PuzzleView {
    pub fn of(progress: &Progress, puzzle: PuzzleId) -> Self {
        let (par, featured) = (puzzle.listed_par(), puzzle.as_featured());
        let view = |finish: &Finish| {
            let moves = finish.moves().len();
            let stars = par.map(|par| Score { moves, par: par.into() }.stars());
            FinishView { moves, stars, assisted: finish.is_assisted() }
        };
        Self {
            letters: puzzle.start.link(),
            start: puzzle.start.position().to_string(),
            goal: puzzle.start.goal().to_string(),
            untangles: puzzle.start.shape().squares().len() <= Layout::MOST_SQUARES,
            level: puzzle.as_level().map(|(number, _)| number),
            chapter: puzzle.chapter(),
            date: puzzle.day.map(|day| day.to_string()),
            grade: puzzle.day.and(par).map(Grade::of),
            name: featured.map(|featured| featured.name),
            group: featured.map(|featured| featured.group),
            par: par.map(usize::from),
            best: progress.best(puzzle).map(view),
            first: progress.first(puzzle).map(view),
            take_backs: progress.take_backs(puzzle),
            late: progress.is_late(puzzle),
            unfinished: progress.unfinished_at(puzzle).next().is_some(),
        }
    }
}

/// The game in play.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "each is one fact for the page to show")]
pub struct GameView {
    puzzle: PuzzleView,
    board: BoardView,
    /// The length of the current line.
    moves: usize,
    /// Its last move.
    last_move: Option<Move>,
    can_redo: bool,
    can_restart: bool,
    assisted: bool,
    par: Option<usize>,
    /// From 1 to 3, once it is solved.
    stars: Option<u8>,
    /// How many of its moves were mistakes, once it is solved.
    mistakes: Option<usize>,
    /// The result that stands instead of this finish, although that is shorter or is a daily's.
    outranked_by: Option<Outranking>,
    /// Whether it is so far over par that going back to the first mistake is worth offering.
    far_over_par: bool,
    /// Where a level that is taught step by step stands.
    lesson: Option<Lesson>,
    /// The help that was asked for, until it ends.
    help: Option<HelpView>,
    /// The moves of another unfinished game at this puzzle, which `switchGame` takes up.
    other_game: Option<usize>,
    /// Present once a daily is solved.
    daily_end: Option<DailyEnd>,
    next: NextView,
}

/// A daily's `first` finish, or a longer `best` that had no help.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Outranking {
    First,
    Best,
}

/// Help that is waited for or shown.
#[derive(Serialize, Tsify)]
pub struct HelpView {
    kind: HelpKind,
    /// How many of its moves have been played. Missing until `showHelp` is called.
    followed: Option<usize>,
}

/// What a player is told after a daily.
#[derive(Serialize, Tsify)]
pub struct DailyEnd {
    streak: usize,
    /// How many dailies have been finished in all.
    finished: usize,
    /// How hard tomorrow's is.
    tomorrow: Option<Grade>,
}

/// Where a puzzle leads, whether it was solved or skipped.
#[derive(Serialize, Tsify)]
#[serde(tag = "to", rename_all = "kebab-case")]
pub enum NextView {
    Puzzle { puzzle: Box<PuzzleView> },
    ChapterEnd { chapter: usize },
    Archive { date: String },
    Deal,
    Levels,
}

impl GameView {
    pub fn of(
        progress: &Progress,
        puzzle: PuzzleId,
        help: Option<&Help>,
        par: Option<usize>,
        orientation: Orientation,
        today: Day,
    ) -> Self {
        let attempt = progress.attempt(puzzle);
        let (moves, solved) = (attempt.moves().len(), attempt.board().is_solved());
        let par = puzzle.listed_par().map(usize::from).or(par);
        let score = par.map(|par| Score { moves, par });
        let finish = progress.finished(puzzle).filter(|_| solved);
        let first =
            finish.as_ref().zip(progress.first(puzzle)).filter(|(this, first)| this != first);
        let best = progress.best(puzzle).filter(|best| solved && best.moves().len() > moves);
        Self {
            puzzle: PuzzleView::of(progress, puzzle),
            board: BoardView::of(attempt.board().into(), orientation),
            moves,
            last_move: attempt.moves().last().copied(),
            can_redo: !attempt.undone().is_empty(),
            can_restart: moves > 0 || attempt.is_assisted(),
            assisted: progress.is_assisted(puzzle),
            par,
            stars: score.filter(|_| solved).map(Score::stars),
            mistakes: score.filter(|_| solved).map(Score::mistakes),
            outranked_by: first.map(|_| Outranking::First).or(best.map(|_| Outranking::Best)),
            far_over_par: !solved && score.is_some_and(Score::is_far_over_par),
            lesson: Lesson::at(puzzle, &attempt),
            help: help.map(|help| HelpView {
                kind: help.kind(),
                followed: help.followed(&attempt).filter(|_| help.is_shown()),
            }),
            other_game: progress.other_game(puzzle).map(|game| game.moves),
            daily_end: puzzle.day.filter(|_| solved).map(|_| {
                let record = progress.daily_record(today);
                let tomorrow = PuzzleId::daily(today + 1).listed_par().map(Grade::of);
                DailyEnd { streak: record.streak, finished: record.finished, tomorrow }
            }),
            next: match puzzle.next() {
                Next::Puzzle(next) => {
                    NextView::Puzzle { puzzle: PuzzleView::of(progress, next).into() }
                }
                Next::ChapterEnd(chapter) => NextView::ChapterEnd { chapter },
                Next::Archive(day) => NextView::Archive { date: day.to_string() },
                Next::Deal => NextView::Deal,
                Next::Levels => NextView::Levels,
            },
        }
    }
}
