//! The save format, which `docs/saves.md` describes. Reading replays every move.

use serde::{Deserialize, Serialize};

use super::progress::Record;
use super::{Attempt, Finish, Progress, PuzzleId};
use crate::board::{Board, Move};

const VERSION: u32 = 1;

/// Why some text is not a save that this release can open.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum SaveError {
    #[error("it is larger than {} MB", Progress::MAX_SAVE_BYTES >> 20)]
    TooLarge,
    #[error("it is damaged or not a Knight Spirit save ({0})")]
    Malformed(String),
    #[error("it has format version {0}, and this release reads version {VERSION}")]
    UnknownVersion(u32),
    #[error("its puzzle {number} is damaged ({problem})")]
    Puzzle { number: usize, problem: String },
}

/// Read first and alone, since another version may lay out the rest in another way.
#[derive(Deserialize)]
struct Header {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct Save {
    version: u32,
    puzzles: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    position: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    daily: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    on_time: bool,
    touched: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    moves: String,
    #[serde(default, skip_serializing_if = "is_default")]
    undone: String,
    #[serde(default, skip_serializing_if = "is_default")]
    assisted: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    best: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    best_assisted: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Progress {
    /// The largest save that is read: some hundred years of daily play.
    pub const MAX_SAVE_BYTES: usize = 8 << 20;

    /// Everything, as JSON. Equal progress gives equal text.
    #[expect(clippy::missing_panics_doc, reason = "strings and integers always serialise")]
    pub fn to_save(&self) -> String {
        let puzzles = self.records.iter().map(|(&puzzle, record)| Entry::of(puzzle, record));
        let save = Save { version: VERSION, puzzles: puzzles.collect() };
        serde_json::to_string(&save).expect("a save is plain data")
    }

    /// Reads what [`Self::to_save`] wrote.
    ///
    /// # Errors
    /// If any part of it is damaged, or it comes from a later release.
    pub fn from_save(text: &str) -> Result<Self, SaveError> {
        if text.len() > Self::MAX_SAVE_BYTES {
            return Err(SaveError::TooLarge);
        }
        let malformed = |error: serde_json::Error| SaveError::Malformed(error.to_string());
        let Header { version } = serde_json::from_str(text).map_err(malformed)?;
        if version != VERSION {
            return Err(SaveError::UnknownVersion(version));
        }
        let save: Save = serde_json::from_str(text).map_err(malformed)?;
        let mut progress = Self::default();
        for (number, entry) in (1..).zip(save.puzzles) {
            let damaged =
                |problem: Problem| SaveError::Puzzle { number, problem: problem.to_string() };
            let (puzzle, record) = entry.replay().map_err(damaged)?;
            progress.merge_record(puzzle, record);
        }
        Ok(progress)
    }
}

type Problem = Box<dyn std::error::Error>;

impl Entry {
    fn of(puzzle: PuzzleId, record: &Record) -> Self {
        Self {
            position: puzzle.start.letters(),
            daily: puzzle.day.map(|day| day.to_string()),
            on_time: record.on_time,
            touched: record.touched,
            moves: written(record.attempt.moves()),
            undone: written(record.attempt.undone()),
            assisted: record.attempt.is_assisted(),
            best: record.best.as_ref().map(|best| written(&best.line)),
            best_assisted: record.best.as_ref().is_some_and(Finish::is_assisted),
        }
    }

    fn replay(self) -> Result<(PuzzleId, Record), Problem> {
        let start: Board = self.position.parse()?;
        let day = self.daily.map(|date| date.parse()).transpose()?;

        let mut attempt = Attempt::new(start);
        play_all(&mut attempt, &self.moves)?;
        let played = attempt.moves().len();
        play_all(&mut attempt, &self.undone)?;
        attempt.go_to(played);
        if self.assisted {
            attempt.assist();
        }

        let finish = |line: String| -> Result<Finish, Problem> {
            let mut finished = Attempt::new(start);
            play_all(&mut finished, &line)?;
            if !finished.board().is_solved() {
                return Err("its best line does not reach the goal".into());
            }
            Ok(Finish { line: finished.moves().to_vec(), assisted: self.best_assisted })
        };
        let best = self.best.map(finish).transpose()?;
        let record = Record { touched: self.touched, attempt, best, on_time: self.on_time };
        Ok((PuzzleId { day, start }, record))
    }
}

/// The square that each knight left, as in `e5 d3 b2`.
fn written(moves: &[Move]) -> String {
    moves.iter().map(|jump| jump.from.name()).collect::<Vec<_>>().join(" ")
}

fn play_all(attempt: &mut Attempt, moves: &str) -> Result<(), Problem> {
    for text in moves.split_ascii_whitespace() {
        attempt.play(attempt.board().parse_move(text)?)?;
    }
    Ok(())
}
