//! The save format, which `docs/saves.md` describes. Reading replays every move.

use std::borrow::Cow;
use std::fmt::{self, Write};

use super::record::Record;
use super::{Attempt, Finish, Progress, PuzzleId, TakeBacks};
use crate::board::{Move, Puzzle};

const HEADER: &str = "knight-spirit save ";
/// Each version so far only adds keywords, so one reader opens them all.
const VERSION: u32 = 3;
/// The last line, without which a save that was cut short could pass for a whole one.
const END: &str = "end";
/// The words that can follow a record's link.
const WORDS: [&str; 14] = [
    "daily",
    "on-time",
    "helped",
    "take-backs",
    "touched",
    "assisted",
    "moves",
    "undone",
    "undone-assisted",
    "best",
    "best-assisted",
    "first",
    "first-assisted",
    "kept",
];

/// Why some text is not a save that this release can open.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[cfg_attr(js, derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(js, serde(tag = "code", rename_all = "kebab-case"))]
#[allow(missing_docs, reason = "the messages say it")]
pub enum SaveError {
    #[error("the save would be larger than {} MB", Progress::MAX_SAVE_BYTES >> 20)]
    #[cfg_attr(js, serde(rename = "save-too-large"))]
    TooLarge,
    #[error("it is not a Knight Spirit save")]
    NotASave,
    #[error("it has format version {version}, and this release reads up to version {VERSION}")]
    UnknownVersion { version: u32 },
    #[error("line {line} is damaged: {problem}")]
    Damaged { line: usize, problem: String },
    #[error("it is cut short")]
    CutShort,
    #[error("line {line} comes after the save's last line, `{END}`")]
    AfterEnd { line: usize },
}

impl Progress {
    /// The largest save, which is the most that a browser's `localStorage` holds.
    pub const MAX_SAVE_BYTES: usize = 5 << 20;

    /// Everything, as text. Equal progress gives equal text.
    pub fn to_save(&self) -> String {
        let mut text = format!("{HEADER}{VERSION}\n");
        for (&puzzle, record) in &self.records {
            // Writing to a string can't fail.
            let _ = write_record(&mut text, puzzle, record);
        }
        text + END + "\n"
    }

    /// Reads what [`Self::to_save`] wrote, in this release or an earlier one.
    ///
    /// # Errors
    /// If any part of it is damaged, or it comes from a later release.
    pub fn from_save(text: &str) -> Result<Self, SaveError> {
        if text.len() > Self::MAX_SAVE_BYTES {
            return Err(SaveError::TooLarge);
        }
        // With plain spaces, words can be split by bytes, which is much quicker than by characters.
        let is_odd_space = |it: char| it == '\u{feff}' || (it.is_whitespace() && !it.is_ascii());
        let text: Cow<_> =
            if text.is_ascii() { text.into() } else { text.replace(is_odd_space, " ").into() };
        let lines = text.lines().flat_map(|line| line.split('\r'));
        let lines = (1..).zip(lines.map(str::trim_ascii));
        let mut lines = lines.filter(|(_, line)| !line.is_empty()).peekable();
        match lines.next().and_then(|(_, line)| read_version(line)) {
            Some(1..=VERSION) => {}
            Some(version) => return Err(SaveError::UnknownVersion { version }),
            None => return Err(SaveError::NotASave),
        }
        let mut progress = Self::default();
        while let Some((line, words)) = lines.next() {
            if words == END {
                return lines
                    .next()
                    .map_or(Ok(progress), |(line, _)| Err(SaveError::AfterEnd { line }));
            }
            let mut words = Cow::from(words);
            while let Some((_, rest)) = lines.next_if(|(_, line)| is_continuation(line)) {
                unwrap_line(words.to_mut(), rest);
            }
            if lines.peek().is_none() {
                break;
            }
            let (puzzle, record) = read_record(&words)
                .map_err(|problem| SaveError::Damaged { line, problem: problem.to_string() })?;
            progress.follow_record(puzzle, record);
        }
        Err(SaveError::CutShort)
    }
}

/// Whether a line is the rest of one that a mail program wrapped. A record starts with a link, and
/// no other word has `/to/` or is as long without a digit.
fn is_continuation(line: &str) -> bool {
    let word = line.split_ascii_whitespace().next().unwrap_or_default();
    let is_long_name = word.len() >= 20 && !word.bytes().any(|it| it.is_ascii_digit());
    line != END && !is_long_name && !word.contains("/to/")
}

/// Joins a wrapped line. The break took the place of a space, or else it split a word.
fn unwrap_line(words: &mut String, rest: &str) {
    let name = rest.split(|it: char| it == '=' || it.is_whitespace()).next().unwrap_or_default();
    if WORDS.contains(&name) && !words.ends_with('-') {
        words.push(' ');
    }
    words.push_str(rest);
}

fn write_record(text: &mut String, puzzle: PuzzleId, record: &Record) -> fmt::Result {
    let flag = |name, is_set| if is_set { name } else { "" };
    let has_one_gap = puzzle.start.goal().gaps().len() == 1;
    let write_moves = |text: &mut String, key, moves: &[Move]| {
        for (index, jump) in moves.iter().enumerate() {
            text.extend([if index == 0 { key } else { "," }, jump.from.name()]);
            text.push_str(flag(jump.to.name(), !has_one_gap));
        }
    };
    let write_game = |text: &mut String, game: &Attempt| {
        text.push_str(flag(" assisted", game.is_assisted()));
        write_moves(text, " moves=", game.moves());
        let (own, assisted) = game.undone_parts();
        write_moves(text, " undone=", own);
        write_moves(text, " undone-assisted=", assisted);
    };

    text.push_str(&puzzle.start.link());
    let daily = &record.daily;
    if let Some(day) = puzzle.day {
        write!(text, " daily={day}")?;
        text.extend([flag(" on-time", daily.on_time), flag(" helped", daily.helped)]);
        if let Some(TakeBacks { undos, restarts }) = daily.take_backs {
            write!(text, " take-backs={undos},{restarts}")?;
        }
    }
    write!(text, " touched={}", record.touched)?;
    write_game(text, &record.games.current);
    if let Some(best) = &record.best {
        write_moves(text, " best=", &best.line);
        text.push_str(flag(" best-assisted", best.assisted));
    }
    if let Some(first) = daily.first.as_ref().filter(|_| daily.first != record.best) {
        write_moves(text, " first=", &first.line);
        text.push_str(flag(" first-assisted", first.assisted));
    }
    for game in &record.games.kept {
        text.push_str(" kept");
        write_game(text, game);
    }
    writeln!(text)
}

fn read_version(line: &str) -> Option<u32> {
    let mut words = line.split_ascii_whitespace();
    let is_ours = words.by_ref().take(2).eq(HEADER.split_ascii_whitespace());
    words.next().filter(|_| is_ours && words.next().is_none())?.parse().ok()
}

type Problem = Box<dyn std::error::Error>;

fn read_record(line: &str) -> Result<(PuzzleId, Record), Problem> {
    let mut words = line.split_ascii_whitespace();
    let mut puzzle = PuzzleId::from(Puzzle::from_link(words.next().unwrap_or_default())?);
    let mut record = Record::new(puzzle);
    let mut played = None;
    for word in words {
        let Record { games, best, daily, .. } = &mut record;
        let game = games.kept.last_mut().unwrap_or(&mut games.current);
        let is_daily = puzzle.day.is_some();
        match (word.split_once('=').unwrap_or((word, "")), best, &mut daily.first) {
            (("daily", date), ..) => (puzzle.day, daily.take_backs) = (Some(date.parse()?), None),
            (("on-time", ""), ..) if is_daily => daily.on_time = true,
            (("helped", ""), ..) if is_daily => daily.helped = true,
            (("take-backs", counts), ..) if is_daily => {
                let (undos, restarts) = counts.split_once(',').unwrap_or((counts, ""));
                daily.take_backs =
                    Some(TakeBacks { undos: undos.parse()?, restarts: restarts.parse()? });
            }
            (("touched", time), ..) => record.touched = time.parse()?,
            (("assisted", ""), ..) => game.assist(),
            (("moves", moves), ..) if game.moves().is_empty() => {
                replay(game, moves)?;
                played = Some(moves);
            }
            (("undone", moves), ..) => {
                let own = replay(game, moves)?;
                game.take_back(own, 0);
            }
            (("undone-assisted", moves), ..) => {
                let own = game.undone().len();
                (0..own).for_each(|_| game.redo());
                let assisted = replay(game, moves)?;
                game.take_back(own, assisted);
            }
            // Most records have the same line twice, and replaying it is most of the work of loading.
            (("best", moves), finish, _) if played == Some(moves) && game.board().is_solved() => {
                *finish = Some(Finish { line: game.moves().to_vec(), assisted: false });
            }
            (("best", moves), finish, _) => *finish = Some(read_finish(puzzle.start, moves)?),
            (("first", moves), Some(_), finish) if is_daily => {
                *finish = Some(read_finish(puzzle.start, moves)?);
            }
            (("best-assisted", ""), Some(finish), _)
            | (("first-assisted", ""), _, Some(finish)) => {
                finish.assisted = true;
            }
            (("kept", ""), ..) => games.kept.push(Attempt::new(puzzle.start)),
            _ => return Err("it has a word that does not belong there".into()),
        }
    }
    if puzzle.day.is_some() {
        let Record { games, best, daily, .. } = &mut record;
        daily.first = daily.first.take().or_else(|| best.clone());
        // Before version 3, only the games themselves said whether there had been help.
        daily.helped =
            daily.first.is_none() && (daily.helped || games.all().any(Attempt::is_assisted));
    }
    Ok((puzzle, record))
}

fn read_finish(start: Puzzle, moves: &str) -> Result<Finish, Problem> {
    let mut attempt = Attempt::new(start);
    replay(&mut attempt, moves)?;
    Finish::of(&attempt).ok_or_else(|| "a finished line does not reach the goal".into())
}

/// Plays a list of moves, and returns how many it had.
fn replay(attempt: &mut Attempt, moves: &str) -> Result<usize, Problem> {
    moves.split(',').try_fold(0, |count, text| {
        attempt.play(attempt.board().parse_move(text)?)?;
        Ok(count + 1)
    })
}
