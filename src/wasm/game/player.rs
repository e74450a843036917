//! `Player`: a player's progress, and the puzzle that is open.

use js_sys::Date;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::game_view::{GameView, PuzzleView};
use super::lists::{ChapterView, MonthView, UnfinishedView, converted};
use crate::board::MoveKind;
use crate::game::{
    Attempt, DailyRecord, Day, Help, HelpKind, Imported, Now, Progress, PuzzleId, Unfinished,
};
use crate::puzzles::{CHAPTERS, SHELF};
use crate::wasm::Thrown;
use crate::wasm::arguments::{Flag, Moves, Text, Whole, optional_text, orientation};
use crate::wasm::board::{Board, dealt};
use crate::wasm::board_view::written;
use crate::wasm::thrown::DailyError;

/// A player's games and results. Moves go to the puzzle that was opened last.
#[wasm_bindgen]
pub struct Player {
    progress: Progress,
    open: PuzzleId,
    help: Option<Help>,
    /// The games that `discard` has removed, for `restore`.
    discarded: Vec<(PuzzleId, Attempt)>,
}

/// Saves.
#[wasm_bindgen]
impl Player {
    /// A new player, at the first level.
    #[wasm_bindgen(constructor)]
    #[expect(clippy::new_without_default, reason = "JavaScript has no use for one")]
    pub fn new() -> Self {
        let open = CHAPTERS[0].levels[0].puzzle.board.into();
        Self { progress: Progress::default(), open, help: None, discarded: Vec::new() }
    }

    /// Everything, in the save format.
    pub fn save(&self) -> String {
        self.progress.to_save()
    }

    /// Whether there is no result and no unfinished game.
    #[wasm_bindgen(js_name = isEmpty)]
    pub fn is_empty(&self) -> bool {
        self.progress.is_empty()
    }

    /// Takes in a save from elsewhere: the better result of each puzzle, and every unfinished game.
    /// Throws, and changes nothing, if any of it is damaged or the two together are too large.
    pub fn merge(&mut self, save: &Text) -> Result<Ts<Imported>, Thrown> {
        Ok(self.progress.merge(save.save()?)?.into_ts()?)
    }

    /// Catches up with a save of the same player, such as another tab's, whose later games replace
    /// these. Throws, and changes nothing, if any of it is damaged.
    pub fn follow(&mut self, save: &Text) -> Result<(), Thrown> {
        self.progress.follow(save.save()?);
        self.drop_ended_help();
        Ok(())
    }
}

/// The open puzzle.
#[wasm_bindgen]
impl Player {
    /// Opens any puzzle.
    pub fn open(&mut self, board: &Board) {
        (self.open, self.help) = (board.0.into(), None);
    }

    /// Opens a level, from 1. Throws if there is none such.
    #[wasm_bindgen(js_name = openLevel)]
    pub fn open_level(&mut self, number: &Whole) -> Result<(), Thrown> {
        let number = number.within("a level", 1, PuzzleId::LEVELS)?;
        (self.open, self.help) = (PuzzleId::level(number).unwrap_or(self.open), None);
        Ok(())
    }

    /// Opens the daily of a date such as `2027-01-31`. Throws unless that date has begun somewhere.
    #[wasm_bindgen(js_name = openDaily)]
    pub fn open_daily(&mut self, date: &Text) -> Result<(), Thrown> {
        let day = date.day()?;
        let puzzle = self.progress.open_daily(day, now());
        self.open = puzzle.ok_or_else(|| DailyError::NoDaily { date: day.to_string() })?;
        self.help = None;
        Ok(())
    }

    /// The open puzzle.
    pub fn puzzle(&self) -> Result<Ts<PuzzleView>, Thrown> {
        Ok(PuzzleView::of(&self.progress, self.open).into_ts()?)
    }

    /// Restarts the open game if it is finished, unless it is a daily.
    #[wasm_bindgen(js_name = restartFinished)]
    pub fn restart_finished(&mut self) {
        self.progress.restart_finished(self.open, now());
    }

    /// Plays a move and gives its kind, or nothing if it sent the last knight straight back, which is
    /// an undo. Throws, saying why, if it is illegal.
    pub fn play(&mut self, jump: &Text) -> Result<Option<Ts<MoveKind>>, Thrown> {
        let before = self.progress.attempt(self.open);
        let jump = jump.jump(before.board())?;
        self.progress.change(self.open, now(), |attempt| attempt.play(jump))?;
        self.drop_ended_help();
        let kind = (!before.is_undone_by(jump)).then(|| before.board().kind_of(jump));
        Ok(kind.map(|kind| kind.into_ts()).transpose()?)
    }

    /// Takes back a move, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.change(Attempt::undo)
    }

    /// Plays the last move taken back, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        self.change(Attempt::redo)
    }

    /// Starts a new, unassisted attempt, and says whether that changed anything.
    pub fn restart(&mut self) -> bool {
        self.change(Attempt::restart)
    }

    /// Marks this attempt as assisted.
    pub fn assist(&mut self) {
        self.change(Attempt::assist);
    }

    /// Starts a game at the position after `moves`, which counts as help. A game in progress is kept
    /// beside it. Throws if a move is illegal.
    pub fn retry(&mut self, moves: &Moves) -> Result<(), Thrown> {
        Ok(self.progress.retry(self.open, now(), &moves.from(self.open.start)?)?)
    }

    /// Takes up another unfinished game at the open puzzle, and keeps this one.
    #[wasm_bindgen(js_name = switchGame)]
    pub fn switch_game(&mut self) {
        if let Some(game) = self.progress.other_game(self.open) {
            self.progress.take_up(game, now());
            self.help = None;
        }
    }

    /// The open game. Listed puzzles know their par; pass that of any other to get its stars.
    /// `turned` shows the board as The 7th Guest does.
    pub fn game(&self, par: Option<Whole>, turned: Option<Flag>) -> Result<Ts<GameView>, Thrown> {
        let is_standard = self.open.start.standard().is_some();
        let most = if is_standard { crate::Board::MAX_PAR.into() } else { Attempt::MAX_MOVES };
        let par = par.map(|par| par.within("par", 0, most)).transpose()?;
        let (help, orientation) = (self.help.as_ref(), orientation(turned)?);
        Ok(GameView::of(&self.progress, self.open, help, par, orientation, now().today)
            .into_ts()?)
    }

    /// The current line of the open game.
    pub fn moves(&self) -> Vec<String> {
        written(self.progress.attempt(self.open).moves().iter().copied())
    }

    /// A finished game at the open puzzle: the `best`, a daily's `first`, or by default the open one
    /// if it is finished and else the best.
    #[wasm_bindgen(js_name = finishedMoves)]
    pub fn finished_moves(&self, which: Option<Text>) -> Result<Option<Vec<String>>, Thrown> {
        let finish = match optional_text(which)?.as_deref() {
            None => self.progress.finished(self.open),
            Some("best") => self.progress.best(self.open).cloned(),
            Some("first") => self.progress.first(self.open).cloned(),
            Some(_) => return Err(Thrown::plain("expected best or first")),
        };
        Ok(finish.map(|finish| written(finish.moves().iter().copied())))
    }

    /// Changes the open game, and says whether that made a difference.
    fn change(&mut self, change: fn(&mut Attempt)) -> bool {
        let before = self.progress.attempt(self.open);
        self.progress.change(self.open, now(), change);
        self.drop_ended_help();
        self.progress.attempt(self.open) != before
    }
}

/// Help with the open game. `game().help` says whether it is waited for, shown or over.
#[wasm_bindgen]
impl Player {
    /// Asks for a `nudge`, `hint`, `solution` or `rewind`, in place of any earlier help. Without a
    /// kind it closes that.
    #[wasm_bindgen(js_name = askHelp)]
    pub fn ask_help(&mut self, kind: Option<Text>) -> Result<(), Thrown> {
        let kind = match optional_text(kind)?.as_deref() {
            None => None,
            Some("nudge") => Some(HelpKind::Nudge),
            Some("hint") => Some(HelpKind::Hint),
            Some("solution") => Some(HelpKind::Solution),
            Some("rewind") => Some(HelpKind::Rewind),
            Some(_) => return Err(Thrown::plain("expected nudge, hint, solution or rewind")),
        };
        self.help = kind.map(|kind| Help::new(kind, &self.progress.attempt(self.open)));
        self.drop_ended_help();
        Ok(())
    }

    /// Gives the help its answer, from `Solver.hint`: the `moves` to show, and the first mistake.
    /// Only now does the game count as assisted.
    #[wasm_bindgen(js_name = showHelp)]
    pub fn show_help(
        &mut self,
        moves: &Moves,
        #[wasm_bindgen(js_name = firstMistake)] first_mistake: Option<Whole>,
    ) -> Result<(), Thrown> {
        let moves = moves.from(self.progress.attempt(self.open).board())?;
        let first_mistake = first_mistake.map(|it| it.within("the first mistake", 0, usize::MAX));
        let first_mistake = first_mistake.transpose()?;
        if let Some(help) = &mut self.help {
            self.progress.change(self.open, now(), |game| help.show(game, &moves, first_mistake));
        }
        self.drop_ended_help();
        Ok(())
    }

    fn drop_ended_help(&mut self) {
        self.help.take_if(|help| help.followed(&self.progress.attempt(self.open)).is_none());
    }
}

/// What there is to play.
#[wasm_bindgen]
impl Player {
    /// Where a returning player carries on; nowhere once every level is done.
    pub fn resume(&self) -> Result<Option<Ts<PuzzleView>>, Thrown> {
        Ok(converted(self.progress.resume().map(|it| PuzzleView::of(&self.progress, it)))?.pop())
    }

    /// The number of the next level without a result, if there is one.
    #[wasm_bindgen(js_name = nextLevel)]
    pub fn next_level(&self) -> Option<usize> {
        self.progress.next_level()?.as_level().map(|(number, _)| number)
    }

    /// A random standard position of this par that is not a level, and new to the player if any is.
    pub fn deal(&self, par: &Whole, seed: Option<Whole>) -> Result<Board, Thrown> {
        dealt(par, seed, |par, seed| self.progress.deal(par, seed))
    }

    /// The games that were begun and not finished, the latest first: all, or at most `count`.
    pub fn unfinished(&self, count: Option<Whole>) -> Result<Vec<Ts<UnfinishedView>>, Thrown> {
        let count =
            count.map_or(Ok(usize::MAX), |count| count.within("the count", 0, usize::MAX))?;
        let games = self.progress.unfinished().take(count);
        let view = |game: Unfinished| PuzzleView::of(&self.progress, game.puzzle);
        converted(games.map(|game| UnfinishedView { puzzle: view(game), moves: game.moves }))
    }

    /// Opens the game with this index in `unfinished`.
    #[wasm_bindgen(js_name = takeUp)]
    pub fn take_up(&mut self, index: &Whole) -> Result<(), Thrown> {
        let game = self.unfinished_game(index)?;
        self.progress.take_up(game, now());
        (self.open, self.help) = (game.puzzle, None);
        Ok(())
    }

    /// Removes the game with this index in `unfinished`. Its puzzle's results stay.
    pub fn discard(&mut self, index: &Whole) -> Result<(), Thrown> {
        let game = self.unfinished_game(index)?;
        self.discarded.extend(self.progress.discard(game, now()).map(|it| (game.puzzle, it)));
        Ok(())
    }

    /// Puts back the game that was discarded last and is not back yet, if there is one.
    pub fn restore(&mut self) {
        if let Some((puzzle, game)) = self.discarded.pop() {
            self.progress.restore(puzzle, game, now());
        }
    }

    /// The levels, with the player's results.
    pub fn chapters(&self) -> Result<Vec<Ts<ChapterView>>, Thrown> {
        converted(
            (1..).zip(&CHAPTERS).map(|(number, it)| ChapterView::of(&self.progress, number, it)),
        )
    }

    /// The classics, small boards and pictures, with the player's results.
    pub fn shelf(&self) -> Result<Vec<Ts<PuzzleView>>, Thrown> {
        converted(SHELF.iter().map(|it| PuzzleView::of(&self.progress, it.puzzle.into())))
    }

    /// The dailies of the month that `date` lies in, or of the nearest month that has any.
    pub fn month(&self, date: &Text) -> Result<Ts<MonthView>, Thrown> {
        Ok(MonthView::of(&self.progress, date.day()?, now().today).into_ts()?)
    }

    /// The streaks of dailies, and how their first finishes are spread.
    #[wasm_bindgen(js_name = dailyRecord)]
    pub fn daily_record(&self) -> Result<Ts<DailyRecord>, Thrown> {
        Ok(self.progress.daily_record(now().today).into_ts()?)
    }

    fn unfinished_game(&self, index: &Whole) -> Result<Unfinished, Thrown> {
        let game = self.progress.unfinished().nth(index.within("the index", 0, usize::MAX)?);
        game.ok_or_else(|| Thrown::plain("there are not that many unfinished games"))
    }
}

/// The date on this device's calendar, such as `2027-01-31`.
#[wasm_bindgen]
pub fn today() -> String {
    now().today.to_string()
}

#[expect(clippy::cast_sign_loss, reason = "a clock before 1970 counts as 1970")]
fn now() -> Now {
    let now = Date::new_0();
    let today =
        Day::new(now.get_full_year() as u16, now.get_month() as u8 + 1, now.get_date() as u8);
    Now { millis: now.get_time() as u64, today: today.unwrap_or(Day::FIRST_DAILY) }
}
