//! Lines of text from a decoded stream. Unlike `BufRead::lines`, it tells when the next would block.

use std::io::{ErrorKind, Read};

use super::Error;
use crate::board::layout::SIDE;
use crate::board::notation::MAX_TEXT as MAX_LINE;
use crate::formats::text::BUFFER;

/// DOS programs end a file with it.
const CTRL_Z: char = '\x1a';

pub struct Lines<R> {
    input: R,
    buffer: Vec<u8>,
    /// What has arrived, of which the first `given` bytes have been returned.
    text: String,
    given: usize,
    /// The line end that came last, unless a line has begun since.
    ending: Option<u8>,
    /// The number of the last line so far, from 1.
    pub number: u64,
    is_over: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        let (buffer, text) = (vec![0; BUFFER], String::new());
        Self { input, buffer, text, given: 0, ending: None, number: 1, is_over: false }
    }

    /// The next line with its number, if one has arrived. Lines end in LF, CRLF or CR.
    ///
    /// An overlong line of rows comes in pieces, which share its number.
    #[inline]
    pub fn next(&mut self) -> Result<Option<(u64, &str)>, Error> {
        if self.ending == Some(b'\r') && self.text.as_bytes().get(self.given) == Some(&b'\n') {
            (self.given, self.ending) = (self.given + 1, Some(b'\n'));
        }
        let rest = &self.text[self.given..];
        if rest.is_empty() {
            return Ok(None);
        }
        self.number += u64::from(self.ending.take().is_some());
        let window = &rest.as_bytes()[..rest.len().min(MAX_LINE + 1)];
        let length = match window.iter().position(|byte| matches!(byte, b'\n' | b'\r')) {
            Some(length) => {
                self.ending = Some(window[length]);
                length
            }
            None if window.len() > MAX_LINE => last_row_end(window).ok_or_else(|| {
                Error::at(self.number, format!("more than {MAX_LINE} bytes, expected a line end"))
            })?,
            None if self.is_over => rest.len(),
            None => return Ok(None),
        };
        self.given += length + usize::from(self.ending.is_some());
        let line = &rest[..length];
        Ok(Some((self.number, line.strip_suffix(CTRL_Z).unwrap_or(line))))
    }

    /// Waits for each line in turn, until `visit` returns something for one or the input ends.
    pub fn find_map<T>(
        &mut self,
        mut visit: impl FnMut(u64, &str) -> Result<Option<T>, Error>,
    ) -> Result<Option<T>, Error> {
        loop {
            if let Some((line, text)) = self.next()? {
                if let found @ Some(_) = visit(line, text)? {
                    return Ok(found);
                }
            } else if !self.wait()? {
                return Ok(None);
            }
        }
    }

    /// Waits for more input, and says whether [`Self::next`] may have anything left to give.
    pub fn wait(&mut self) -> Result<bool, Error> {
        if self.is_over {
            return Ok(false);
        }
        let arrived = match self.input.read(&mut self.buffer) {
            Ok(length) => &self.buffer[..length],
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(true),
            Err(error) => return Err(Error::Read(error)),
        };
        self.text.drain(..std::mem::take(&mut self.given));
        self.text += str::from_utf8(arrived).expect("the input is decoded");
        self.is_over = arrived.is_empty();
        Ok(true)
    }
}

/// The end of the last whole word that is long enough for a row.
fn last_row_end(line: &[u8]) -> Option<usize> {
    let is_row_end = |bytes: &[u8]| bytes.iter().position(u8::is_ascii_whitespace) == Some(SIDE);
    line.windows(SIDE + 1).rposition(is_row_end).map(|start| start + SIDE)
}
