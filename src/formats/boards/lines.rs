//! Lines of text from a stream, without ever waiting for input unasked.

use std::borrow::Cow;
use std::io::{BufRead, BufReader, ErrorKind, Read};

use super::Error;
use crate::formats::text::MAX_LINE;

/// DOS programs end a file with it.
const CTRL_Z: char = '\x1a';

pub struct Lines<R> {
    input: BufReader<R>,
    /// The current line, or as much of it as has arrived.
    bytes: Vec<u8>,
    /// What ended the current line, if it is whole.
    ending: Option<u8>,
    number: u64,
    is_over: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        let input = BufReader::with_capacity(1 << 16, input);
        Self { input, bytes: Vec::new(), ending: None, number: 1, is_over: false }
    }

    /// Moves to the next line, and says whether one had arrived. Lines end in LF, CRLF or CR.
    pub fn advance(&mut self) -> Result<bool, Error> {
        if self.input.buffer().is_empty() {
            let is_last_line = self.is_over && self.ending.is_none();
            self.ending = self.ending.or(is_last_line.then_some(b'\n'));
            return Ok(is_last_line);
        }
        if let Some(ending) = self.ending {
            if ending == b'\r' && self.input.buffer()[0] == b'\n' {
                self.input.consume(1);
                self.ending = Some(b'\n');
                return self.advance();
            }
            self.bytes.clear();
            self.number += 1;
        }
        let arrived = self.input.buffer();
        let length = arrived.iter().take_while(|byte| !matches!(byte, b'\n' | b'\r')).count();
        if self.bytes.len() + length > MAX_LINE {
            let problem = format!("more than {MAX_LINE} bytes, expected at most one position");
            return Err(Error::at(self.number, problem));
        }
        self.bytes.extend_from_slice(&arrived[..length]);
        self.ending = arrived.get(length).copied();
        self.input.consume(length + usize::from(self.ending.is_some()));
        Ok(self.ending.is_some())
    }

    /// Waits for more input, and says whether [`Self::advance`] may have anything left to give.
    pub fn wait(&mut self) -> Result<bool, Error> {
        if self.is_over {
            return Ok(false);
        }
        match self.input.fill_buf() {
            Ok(arrived) => self.is_over = arrived.is_empty(),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(Error::Read(error)),
        }
        Ok(true)
    }

    /// The number of the current line, from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The current line without its trailing space.
    pub fn text(&self) -> Cow<'_, str> {
        let is_padding = |last: char| last.is_whitespace() || last == CTRL_Z;
        match str::from_utf8(&self.bytes) {
            Ok(text) => text.trim_end_matches(is_padding).into(),
            // No format has a use for the replacement character, so its error will show the place.
            Err(_) => String::from_utf8_lossy(&self.bytes),
        }
    }
}
