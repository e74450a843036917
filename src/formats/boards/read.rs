//! Puzzles from a stream, in groups as they arrive.

use std::io::Read;
use std::iter::zip;

use super::lines::Lines;
use super::parser::{Parser, is_open};
use super::{Error, Format};
use crate::board::layout::SIDE;
use crate::board::symbol::{is_square, narrow, squares};
use crate::board::{Goal, Puzzle};
use crate::formats::text::{decoded, quoted};

/// Enough to keep the cores busy, and a bound on the memory that a group's answers take.
const MAX_GROUP: usize = 5000;
/// More than there are positions.
const MAX_COUNT: u64 = 100_000_000;
/// Five rows for each of 11,111 boards: `11111` is the highest count that looks like a row.
const MAX_HELD_ROWS: u64 = 5 * 11_111;

impl Format {
    /// Streams the puzzles of `input` in order, in constant memory. Their goal is as in
    /// [`Puzzle::parse`].
    ///
    /// Each group holds puzzles that have already arrived, so a caller that answers a group before
    /// asking for the next never keeps the file's writer waiting. An error comes last, after all the
    /// puzzles before it.
    ///
    /// ```
    /// use knight_spirit::{board::Goal, formats::boards::Format};
    ///
    /// let file = "1*1/***/0*0\r\n111\r\n***\r\n***\r\n000\r\n\r\noops\r\n";
    /// let mut groups = Format::Lines.read(file.as_bytes(), Some(Goal::Swap));
    /// assert_eq!(groups.next().unwrap()?[1].goal().to_string(), "000/***/***/111");
    /// assert!(groups.next().unwrap().unwrap_err().to_string().starts_with("line 7: "));
    /// assert!(groups.next().is_none());
    /// # Ok::<(), knight_spirit::formats::boards::Error>(())
    /// ```
    pub fn read(self, input: impl Read, goal: Option<Goal>) -> Groups<impl Read> {
        let (lines, parser) = (Lines::new(decoded(input)), Parser::new(self, goal));
        Groups { lines, parser, is_started: false, end: None }
    }
}

/// The puzzles of a file, in groups as they arrive.
pub struct Groups<R> {
    lines: Lines<R>,
    parser: Parser,
    is_started: bool,
    /// How the reading ended, once it has.
    end: Option<Result<(), Error>>,
}

impl<R: Read> Groups<R> {
    /// Waits for one puzzle, and reads those that arrived with it. Says whether more may follow.
    fn fill(&mut self) -> Result<bool, Error> {
        if !std::mem::replace(&mut self.is_started, true) {
            self.start()?;
        }
        while self.parser.puzzles.len() < MAX_GROUP {
            if let Some((line, text)) = self.lines.next()? {
                self.parser.read_line(line, text)?;
            } else if !self.parser.puzzles.is_empty() {
                break;
            } else if !self.lines.wait()? {
                return self.parser.finish(self.lines.number).map(|()| false);
            }
        }
        Ok(true)
    }

    /// Reads the first line, which may start with a count of boards.
    fn start(&mut self) -> Result<(), Error> {
        let is_judged = self.parser.format != Format::Lines;
        let first = self.lines.find_map(|line, text| match squares(text) {
            0 if !is_open(text) => self.parser.read_line(line, text).map(|()| None),
            _ => Ok(Some((line, text.to_owned()))),
        })?;
        let Some((line, text)) = first else {
            let problem = "the input ends, expected a count of boards";
            return if is_judged { Err(Error::at(self.lines.number, problem)) } else { Ok(()) };
        };
        let (word, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
        let digits: String = word.trim_matches(|it| !is_square(it)).chars().map(narrow).collect();
        let Ok(count) = digits.parse::<i128>() else { return self.parser.read_line(line, &text) };
        let may_be_squares = digits.chars().all(|it| it == '0' || it == '1');

        if !is_judged {
            // Only a goal allows a board narrow enough for a row such as `10`.
            let is_count = !may_be_squares || digits.len() <= 2;
            if is_count && self.parser.goal.is_none() && rest.is_empty() {
                let problem = format!("`{count}` looks like a count, expected a position");
                let likely_formats = &[Format::Scoi, Format::Uva];
                return Err(Error::Invalid { line, problem, likely_formats });
            }
        } else if may_be_squares && count >= 1000 && rest.is_empty() {
            return self.read_count_or_row(line, &text, count.try_into().unwrap_or(u64::MAX));
        } else if !may_be_squares || (digits.len() < SIDE - 1 && has_rows(rest)) {
            let expected =
                format!("{}, expected a count of boards up to {MAX_COUNT}", quoted(word));
            let count = count.try_into().ok().filter(|&count| count <= MAX_COUNT);
            self.parser.count = Some(count.ok_or_else(|| Error::at(line, expected))?);
            self.parser.read_line(line, "")?;
            return self.parser.read_line(line, rest);
        }
        self.parser.may_be_shifted = rest.is_empty();
        self.parser.read_line(line, &text)
    }

    /// Reads a first line such as `10110`, which is a count only if that many boards follow. The
    /// wrong choice would shift every board by a row, so the lines are held back until it is known.
    fn read_count_or_row(&mut self, line: u64, text: &str, count: u64) -> Result<(), Error> {
        let (mut held, mut numbers, mut rows) = (String::new(), Vec::new(), 0);
        self.lines.find_map(|line, text| {
            if let length @ 1.. = squares(text) as u64 {
                rows += (length + 1).max(5) / 5;
                held.extend([text, "\n"]);
                numbers.push(line);
            }
            Ok((rows > MAX_HELD_ROWS).then_some(()))
        })?;
        if count <= MAX_COUNT && (rows == 5 * count || (rows > MAX_HELD_ROWS && count > 11_111)) {
            self.parser.count = Some(count);
        } else {
            self.parser.may_be_shifted = true;
            self.parser.read_line(line, text)?;
        }
        zip(numbers, held.lines()).try_for_each(|(line, text)| self.parser.read_line(line, text))
    }
}

/// Whether `text` is empty or has whole rows, unlike what follows the 1 of `1 0 1 1 0`.
fn has_rows(text: &str) -> bool {
    squares(text).is_multiple_of(SIDE) || text.split_whitespace().any(|word| squares(word) >= SIDE)
}

impl<R: Read> Iterator for Groups<R> {
    type Item = Result<Vec<Puzzle>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.end.is_none()
            && let end @ (Ok(false) | Err(_)) = self.fill()
        {
            self.end = Some(end.map(|_| ()));
        }
        let puzzles = std::mem::take(&mut self.parser.puzzles);
        if puzzles.is_empty() {
            self.end.replace(Ok(()))?.err().map(Err)
        } else {
            Some(Ok(puzzles))
        }
    }
}
