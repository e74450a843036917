//! Lines of integers, streamed through a small buffer.

use std::io::Read;

use super::{Error, Format, number};
use crate::formats::text::{MAX_LINE, quoted};

/// Small enough to stay in the processor's cache.
const CHUNK: usize = 1 << 16;
const CTRL_Z: u8 = 0x1a;

pub(super) struct Rows<R> {
    /// `None` once all of it is in the buffer.
    input: Option<R>,
    buffer: Vec<u8>,
    position: usize,
    line: u64,
    numbers: Vec<i64>,
}

impl<R: Read> Rows<R> {
    pub fn new(input: R) -> Self {
        let buffer = Vec::with_capacity(CHUNK + MAX_LINE + 2);
        Self { input: Some(input), buffer, position: 0, line: 0, numbers: Vec::new() }
    }

    /// Moves to the next line that is not blank, and gives its numbers; none at the end.
    #[inline]
    pub fn next(&mut self) -> Result<&[i64], Error> {
        self.numbers.clear();
        while self.numbers.is_empty() {
            // The longest line and its CRLF must lie wholly in the buffer.
            if self.buffer.len() - self.position < MAX_LINE + 2 {
                self.refill()?;
            }
            self.line += 1;
            if self.position == self.buffer.len() {
                break;
            }
            self.parse_line()?;
        }
        Ok(&self.numbers)
    }

    #[inline]
    fn parse_line(&mut self) -> Result<(), Error> {
        let start = &self.buffer[self.position..];
        let mut rest = start;
        let line_end = loop {
            if let [b' ' | b'\t', after @ ..] = rest {
                rest = after;
                continue;
            }
            match rest {
                [b'\r', b'\n', ..] => break 2,
                [b'\n' | b'\r', ..] => break 1,
                [] => break 0,
                _ => {}
            }
            let (value, len) = number::parse(rest).ok_or_else(|| self.not_a_number(rest))?;
            self.numbers.push(value);
            rest = &rest[len..];
        };
        let len = start.len() - rest.len();
        if len > MAX_LINE {
            return Err(self.error(format!("a line of at most {MAX_LINE} bytes"), "a longer one"));
        }
        self.position += len + line_end;
        Ok(())
    }

    fn refill(&mut self) -> Result<(), Error> {
        let Some(input) = &mut self.input else { return Ok(()) };
        self.buffer.drain(..std::mem::take(&mut self.position));
        let read = input.take(CHUNK as u64).read_to_end(&mut self.buffer).map_err(Error::Read)?;
        if read < CHUNK {
            self.input = None;
            if let [text @ .., CTRL_Z] = self.buffer.trim_ascii_end() {
                self.buffer.truncate(text.len());
            }
        }
        Ok(())
    }

    #[cold]
    fn not_a_number(&self, text: &[u8]) -> Error {
        let word = String::from_utf8_lossy(number::first_word(text));
        let digits = word.strip_prefix(['+', '-']).unwrap_or(&word);
        let is_integer = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        let expected = if is_integer { "an integer that fits 64 bits" } else { "an integer" };
        self.error(expected, quoted(&word))
    }

    #[cold]
    pub fn error(&self, expected: impl Into<String>, found: impl Into<String>) -> Error {
        let (expected, found) = (expected.into(), found.into());
        Error::Unexpected { line: self.line, expected, found, likely_format: None }
    }

    /// An error for a line that has the wrong count of numbers.
    #[cold]
    pub fn wrong_row(&self, expected: impl Into<String>, likely_format: Option<Format>) -> Error {
        let shown: Vec<String> = self.numbers.iter().take(6).map(i64::to_string).collect();
        let found = match self.numbers.len() {
            0 => "the end of the input".into(),
            1..=6 => format!("`{}`", shown.join(" ")),
            count => format!("{count} numbers"),
        };
        Error::Unexpected { line: self.line, expected: expected.into(), found, likely_format }
    }
}
