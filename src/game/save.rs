//! The save format, which `docs/saves.md` describes. Reading replays every move.
//!
//! It is a line of words for each puzzle, since a JSON library does not fit the download budget.

use std::fmt::{self, Write};

use super::progress::Record;
use super::{Attempt, Finish, Progress, PuzzleId};
use crate::board::{Board, Move};

const HEADER: &str = "knight-spirit save ";
const VERSION: u32 = 1;
/// The last line, without which a save that was cut short could pass for a whole one.
const END: &str = "end";

/// Why some text is not a save that this release can open.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum SaveError {
    #[error("it is larger than {} MB", Progress::MAX_SAVE_BYTES >> 20)]
    TooLarge,
    #[error("it is not a Knight Spirit save")]
    NotASave,
    #[error("it has format version {0}, and this release reads version {VERSION}")]
    UnknownVersion(u32),
    #[error("line {line} is damaged: {problem}")]
    Damaged { line: usize, problem: String },
    #[error("it is cut short")]
    CutShort,
}

impl Progress {
    /// The largest save that is read: about a hundred years of dailies.
    pub const MAX_SAVE_BYTES: usize = 8 << 20;

    /// Everything, as text. Equal progress gives equal text.
    pub fn to_save(&self) -> String {
        let mut text = format!("{HEADER}{VERSION}\n");
        for (&puzzle, record) in &self.records {
            // Writing to a string can't fail.
            let _ = write_record(&mut text, puzzle, record);
        }
        text + END + "\n"
    }

    /// Reads what [`Self::to_save`] wrote.
    ///
    /// # Errors
    /// If any part of it is damaged, or it comes from a later release.
    pub fn from_save(text: &str) -> Result<Self, SaveError> {
        if text.len() > Self::MAX_SAVE_BYTES {
            return Err(SaveError::TooLarge);
        }
        let lines = (1..).zip(text.lines().map(str::trim_ascii));
        let mut lines = lines.filter(|(_, line)| !line.is_empty());
        let version = lines.next().and_then(|(_, line)| line.strip_prefix(HEADER)?.parse().ok());
        match version {
            Some(VERSION) => {}
            Some(other) => return Err(SaveError::UnknownVersion(other)),
            None => return Err(SaveError::NotASave),
        }
        let mut progress = Self::default();
        let mut lines = lines.peekable();
        while let Some((line, words)) = lines.next() {
            if lines.peek().is_none() {
                return if words == END { Ok(progress) } else { Err(SaveError::CutShort) };
            }
            let (puzzle, record) = read_record(words)
                .map_err(|problem| SaveError::Damaged { line, problem: problem.to_string() })?;
            progress.merge_record(puzzle, record);
        }
        Err(SaveError::CutShort)
    }
}

fn write_record(text: &mut String, puzzle: PuzzleId, record: &Record) -> fmt::Result {
    let flag = |name, is_set| if is_set { name } else { "" };
    text.push_str(&puzzle.start.letters());
    if let Some(day) = puzzle.day {
        write!(text, " daily={day}{}", flag(" on-time", record.on_time))?;
    }
    write!(text, " touched={}{}", record.touched, flag(" assisted", record.attempt.is_assisted()))?;
    write_moves(text, " moves=", record.attempt.moves());
    write_moves(text, " undone=", record.attempt.undone());
    if let Some(best) = &record.best {
        write_moves(text, " best=", &best.line);
        text.push_str(flag(" best-assisted", best.assisted));
    }
    writeln!(text)
}

/// The square that each knight left, as in `e5,d3,b2`.
fn write_moves(text: &mut String, key: &str, moves: &[Move]) {
    for (index, jump) in moves.iter().enumerate() {
        text.push_str(if index == 0 { key } else { "," });
        text.push_str(jump.from.name());
    }
}

type Problem = Box<dyn std::error::Error>;

fn read_record(line: &str) -> Result<(PuzzleId, Record), Problem> {
    let mut words = line.split_ascii_whitespace();
    let mut puzzle = PuzzleId::from(words.next().unwrap_or_default().parse::<Board>()?);
    let mut record = Record::new(puzzle);
    for word in words {
        match (word.split_once('=').unwrap_or((word, "")), &mut record.best) {
            (("daily", date), _) => puzzle.day = Some(date.parse()?),
            (("on-time", ""), _) if puzzle.day.is_some() => record.on_time = true,
            (("touched", time), _) => record.touched = time.parse()?,
            (("assisted", ""), _) => record.attempt.assist(),
            (("moves", moves), _) => replay(&mut record.attempt, moves)?,
            (("undone", moves), _) => {
                let played = record.attempt.moves().len();
                replay(&mut record.attempt, moves)?;
                record.attempt.go_to(played);
            }
            (("best", moves), best) => *best = Some(read_finish(puzzle.start, moves)?),
            (("best-assisted", ""), Some(best)) => best.assisted = true,
            _ => return Err("it has a word that does not belong there".into()),
        }
    }
    Ok((puzzle, record))
}

fn read_finish(start: Board, moves: &str) -> Result<Finish, Problem> {
    let mut attempt = Attempt::new(start);
    replay(&mut attempt, moves)?;
    Finish::of(&attempt).ok_or_else(|| "its best line does not reach the goal".into())
}

fn replay(attempt: &mut Attempt, moves: &str) -> Result<(), Problem> {
    for text in moves.split(',') {
        attempt.play(attempt.board().parse_move(text)?)?;
    }
    Ok(())
}
