//! `Player`: a player's progress, and the puzzle that is open.

use js_sys::Date;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::arguments::{Moves, Text, whole};
use super::board::Board;
use super::player_views::{ChapterView, GameView, MonthView, PuzzleView};
use super::views::written;
use crate::game::{Attempt, Day, Progress, PuzzleId};
use crate::puzzles::CHAPTERS;

/// A player's games and results. Moves go to the puzzle that was opened last.
#[wasm_bindgen]
pub struct Player {
    progress: Progress,
    open: PuzzleId,
}

#[wasm_bindgen]
impl Player {
    /// A new player, at the first level.
    #[wasm_bindgen(constructor)]
    #[expect(clippy::new_without_default, reason = "JavaScript has no use for one")]
    pub fn new() -> Self {
        Self { progress: Progress::default(), open: CHAPTERS[0].levels[0].puzzle.board.into() }
    }

    /// Everything, in the save format.
    pub fn save(&self) -> String {
        self.progress.to_save()
    }

    /// Takes in a save, keeping the better result and the later game of each puzzle. Throws, and
    /// changes nothing, if any of it is damaged.
    pub fn merge(&mut self, save: &Text) -> Result<(), JsError> {
        self.progress.merge(Progress::from_save(&save.read()?)?);
        Ok(())
    }

    /// Opens any position.
    pub fn open(&mut self, board: &Board) {
        self.open = board.0.into();
    }

    /// Opens a level, from 1. Throws if there is none such.
    #[wasm_bindgen(js_name = openLevel)]
    pub fn open_level(&mut self, number: f64) -> Result<(), JsError> {
        let number = whole("a level", number, 1, PuzzleId::LEVELS as u32)?;
        self.open = PuzzleId::level(number as usize).unwrap_or(self.open);
        Ok(())
    }

    /// Opens the daily of a date such as `2027-01-31`. Throws if it is not out.
    #[wasm_bindgen(js_name = openDaily)]
    pub fn open_daily(&mut self, date: &Text) -> Result<(), JsError> {
        let day = date.day()?;
        let puzzle = self.progress.open_daily(day, local_day()?);
        self.open = puzzle.ok_or_else(|| JsError::new(&format!("no daily is out for {day}")))?;
        Ok(())
    }

    /// Plays a move. Throws, saying why, if it is illegal.
    pub fn play(&mut self, jump: &Text) -> Result<(), JsError> {
        let text = jump.read()?;
        Ok(self.change(|attempt| attempt.play(attempt.board().parse_move(&text)?))?)
    }

    /// Takes back a move.
    pub fn undo(&mut self) {
        self.change(Attempt::undo);
    }

    /// Plays the last move taken back.
    pub fn redo(&mut self) {
        self.change(Attempt::redo);
    }

    /// Starts a new, unassisted attempt.
    pub fn restart(&mut self) {
        self.change(Attempt::restart);
    }

    /// Marks this attempt as assisted.
    pub fn assist(&mut self) {
        self.change(Attempt::assist);
    }

    /// Goes back to the place after `moves`, which counts as help. Throws if one is illegal.
    pub fn retry(&mut self, moves: &Moves) -> Result<(), JsError> {
        let line = moves.from(self.open.start)?;
        Ok(self.change(|attempt| attempt.retry(&line))?)
    }

    /// The open game. Levels and dailies know their par; pass that of any other to get its stars.
    pub fn game(&self, par: Option<u8>) -> Result<Ts<GameView>, JsError> {
        Ok(GameView::of(&self.progress, self.open, par).into_ts()?)
    }

    /// The current line of the open game.
    pub fn moves(&self) -> Vec<String> {
        written(self.progress.attempt(self.open).moves().iter().copied())
    }

    /// The game to review: the open one if it is finished, or else the best at its puzzle.
    #[wasm_bindgen(js_name = finishedMoves)]
    pub fn finished_moves(&self) -> Option<Vec<String>> {
        self.progress.finished(self.open).map(|finish| written(finish.moves().iter().copied()))
    }

    /// Where a returning player carries on; nowhere once every level is done.
    pub fn resume(&self) -> Result<Option<Ts<PuzzleView>>, JsError> {
        self.progress.resume().map(|puzzle| self.view(puzzle)).transpose()
    }

    /// The latest `count` games that were begun and not finished.
    pub fn unfinished(&self, count: usize) -> Result<Vec<Ts<PuzzleView>>, JsError> {
        self.progress.unfinished().take(count).map(|puzzle| self.view(puzzle)).collect()
    }

    /// The levels, with the player's results.
    pub fn chapters(&self) -> Result<Vec<Ts<ChapterView>>, JsError> {
        CHAPTERS
            .iter()
            .map(|chapter| Ok(ChapterView::of(&self.progress, chapter).into_ts()?))
            .collect()
    }

    /// The dailies of the month that `date` lies in.
    pub fn month(&self, date: &Text) -> Result<Ts<MonthView>, JsError> {
        Ok(MonthView::of(&self.progress, date.day()?, local_day()?).into_ts()?)
    }

    /// How many dailies in a row the player has finished.
    pub fn streak(&self) -> Result<usize, JsError> {
        Ok(self.progress.streak(local_day()?))
    }
}

impl Player {
    fn view(&self, puzzle: PuzzleId) -> Result<Ts<PuzzleView>, JsError> {
        Ok(PuzzleView::of(&self.progress, puzzle).into_ts()?)
    }

    #[expect(clippy::cast_sign_loss, reason = "a clock before 1970 counts as 1970")]
    fn change<T>(&mut self, change: impl FnOnce(&mut Attempt) -> T) -> T {
        self.progress.change(self.open, Date::now() as u64, change)
    }
}

/// The date on this device's calendar, such as `2027-01-31`.
#[wasm_bindgen]
pub fn today() -> Result<String, JsError> {
    Ok(local_day()?.to_string())
}

fn local_day() -> Result<Day, JsError> {
    let now = Date::new_0();
    Ok(Day::new(now.get_full_year() as u16, now.get_month() as u8 + 1, now.get_date() as u8)?)
}
