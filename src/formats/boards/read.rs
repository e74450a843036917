//! Puzzles from a stream, in groups as they arrive.
//!
//! A first line such as `10110` may be a count or a row. The wrong choice shifts every board by a
//! row, which often leaves it valid. So two parsers read such a file, one each way, and no puzzle is
//! returned until one of them has been ruled out.

use std::io::Read;

use super::lines::Lines;
use super::parser::Parser;
use super::{Error, Format};
use crate::board::layout::SIDE;
use crate::board::symbol::{is_square, narrow, squares};
use crate::board::{Board, Goal, Puzzle};
use crate::formats::text::{decoded, quoted};

/// Enough to keep the cores busy, and a bound on the memory that a group's answers take.
const MAX_GROUP: usize = 1024;
/// More than there are positions.
const MAX_COUNT: u64 = 100_000_000;
/// In a damaged file the right parser fails, but the wrong one hardly reads this many boards more.
const DECISIVE_LEAD: u64 = 8;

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
        let parser = Parser::new(self, goal, None);
        let file = File { format: self, goal, parser, counted: None, last_line: None };
        Groups { lines: Lines::new(decoded(input)), file, is_over: false }
    }
}

/// The puzzles of a file, in groups as they arrive.
pub struct Groups<R> {
    lines: Lines<R>,
    file: File,
    is_over: bool,
}

impl<R: Read> Groups<R> {
    /// Waits for one puzzle, and reads those that arrived with it.
    fn fill(&mut self) -> Result<(), Error> {
        while !self.is_over && self.file.ready() < MAX_GROUP {
            if let Some((line, text)) = self.lines.next()? {
                self.file.read_line(line, text)?;
            } else {
                self.file.pause();
                if self.file.ready() > 0 {
                    break;
                } else if !self.lines.wait()? {
                    self.is_over = true;
                    self.file.finish(self.lines.number())?;
                }
            }
            self.is_over |= self.file.counted.is_none() && self.file.parser.error.is_some();
        }
        Ok(())
    }
}

impl<R: Read> Iterator for Groups<R> {
    type Item = Result<Vec<Puzzle>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Err(error) = self.fill() {
            let ready = self.file.ready();
            self.file.parser.puzzles.truncate(ready);
            (self.is_over, self.file.parser.error) = (true, Some(error));
        }
        let Parser { puzzles, error, .. } = &mut self.file.parser;
        if puzzles.is_empty() { error.take().map(Err) } else { Some(Ok(std::mem::take(puzzles))) }
    }
}

/// A file, which may start with a count.
struct File {
    format: Format,
    goal: Option<Goal>,
    parser: Parser,
    /// While the first line is in doubt: a parser that took it for a count, and its number.
    counted: Option<(Parser, u64)>,
    /// The last line read, once one has had any squares.
    last_line: Option<u64>,
}

impl File {
    /// How many puzzles can be returned.
    fn ready(&self) -> usize {
        if self.counted.is_some() { 0 } else { self.parser.puzzles.len() }
    }

    fn read_line(&mut self, line: u64, text: &str) -> Result<(), Error> {
        let is_part = self.last_line == Some(line);
        self.parser.read_line(line, text, is_part);
        if let Some((counted, ..)) = &mut self.counted {
            counted.read_line(line, text, is_part);
        } else if self.last_line.is_none() {
            if squares(text) == 0 {
                return Ok(());
            }
            self.read_count(line, text)?;
        }
        self.last_line = Some(line);
        self.choose(|one, other| other.error.is_some() && one.total >= other.total + DECISIVE_LEAD);
        Ok(())
    }

    /// Starts a second parser if the first word of the file may be a count.
    fn read_count(&mut self, line: u64, text: &str) -> Result<(), Error> {
        let text = text.trim_start_matches(|it| !is_square(it));
        let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let digits: String = word.trim_matches(|it| !is_square(it)).chars().map(narrow).collect();
        let is_judged = self.format != Format::Lines;
        let is_binary = digits.chars().all(|it| it == '0' || it == '1');
        let Some(count) = digits.parse().ok().filter(|&count| count <= MAX_COUNT) else {
            if is_judged && !is_binary && squares(rest) == 0 && digits.parse::<i128>().is_ok() {
                let expected = format!("expected a count of boards up to {MAX_COUNT}");
                return Err(Error::at(line, format!("{}, {expected}", quoted(word))));
            }
            return Ok(());
        };
        // On other boards, a row such as `1,,,,` may have a single knight.
        let is_full = |goal| matches!(goal, Goal::Position(it) if Board::packed(it).is_some());
        if is_judged || self.goal.is_none_or(is_full) {
            let format = if is_judged { self.format } else { Format::Uva };
            let mut counted = Parser::new(format, self.goal, Some(count));
            counted.read_line(line, rest, true);
            self.counted = Some((counted, line));
            // In a judge's format, only `10110`, `0001` or the 1 of `1 0 1 1 0` may be squares.
            let next_word = rest.split_whitespace().next().map_or(SIDE, squares);
            if !is_binary || (is_judged && digits.len() < SIDE - 1 && next_word >= SIDE) {
                self.choose(|one, _| one.count.is_some());
            }
        }
        Ok(())
    }

    /// No more input has arrived, so the file's writer may be waiting for an answer.
    fn pause(&mut self) {
        let takes_count = self.format != Format::Lines;
        self.choose(|one, other| {
            one.is_after_board() && (other.error.is_some() || !(takes_count || one.count.is_some()))
        });
    }

    fn finish(&mut self, line: u64) -> Result<(), Error> {
        if self.last_line.is_none() && self.format != Format::Lines {
            return Err(Error::at(line, "the input ends, expected a count of boards"));
        }
        self.parser.finish(line);
        self.counted.iter_mut().for_each(|(counted, ..)| counted.finish(line));
        self.choose(|one, _| one.error.is_none());
        Ok(())
    }

    /// Keeps one of the two parsers, if it `beats` the other or both have failed.
    fn choose(&mut self, beats: impl Fn(&Parser, &Parser) -> bool) {
        let parser = &mut self.parser;
        let Some((counted, line)) = self.counted.take_if(|(counted, ..)| {
            let have_failed = counted.error.is_some() && parser.error.is_some();
            have_failed || beats(counted, parser) || beats(parser, counted)
        }) else {
            return;
        };
        if beats(&counted, parser) && self.format == Format::Lines {
            let count = counted.count.unwrap_or_default();
            let problem = format!("`{count}` looks like a count, expected a position");
            let likely_formats = &[Format::Scoi, Format::Uva];
            parser.error = Some(Error::Invalid { line, problem, likely_formats });
            parser.puzzles.clear();
        } else if beats(&counted, parser) {
            *parser = counted;
        } else if !beats(parser, &counted)
            && counted.total > parser.total
            && let (Some(Error::Invalid { problem, .. }), Some(other)) =
                (&mut parser.error, counted.error)
        {
            *problem = format!("{problem}; or, if line {line} is a count, {other}");
            parser.puzzles.clear();
        }
    }
}
