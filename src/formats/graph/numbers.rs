//! Integers parted by any white space, streamed through a small buffer.

use std::io::{ErrorKind, Read};

use super::{Error, digits};
use crate::board::symbol::narrow;
use crate::formats::text::quoted;

/// Small enough to stay in the processor's cache.
const BUFFER: usize = 1 << 16;
/// The most bytes in a number.
const MAX_WORD: usize = 4096;
/// More numbers than any format's header has.
const MAX_OPENING: usize = 6;

/// It reads no further than it must, so that a line is taken as soon as it is typed.
pub(super) struct Numbers<R> {
    /// `None` once it has ended.
    input: Option<R>,
    buffer: Vec<u8>,
    position: usize,
    end: usize,
    line: u64,
    /// Whether the last byte taken was a CR, after which an LF starts no further line.
    after_cr: bool,
    /// The first line that is not blank, and its first numbers.
    opening: (u64, Vec<i64>),
}

enum Piece {
    Space(usize),
    LineEnd,
    Word(usize),
    End,
}

impl<R: Read> Numbers<R> {
    pub fn new(input: R) -> Self {
        let (input, buffer, opening) = (Some(input), vec![0; BUFFER], (0, Vec::new()));
        Self { input, buffer, position: 0, end: 0, line: 1, after_cr: false, opening }
    }

    /// The line that has been reached, counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    pub fn next(&mut self) -> Result<Option<i64>, Error> {
        if self.is_at_end()? {
            return Ok(None);
        }
        let (value, len) = self.parse()?;
        self.take(len);
        let (first_line, opening) = &mut self.opening;
        if opening.is_empty() || *first_line == self.line && opening.len() < MAX_OPENING {
            *first_line = self.line;
            opening.push(value);
        }
        Ok(Some(value))
    }

    /// Hands lines of three numbers to `accept` for as long as they are plain and it agrees.
    /// This is the fast way through a file; `next` can read what it leaves.
    #[inline]
    pub fn plain_lines(&mut self, mut accept: impl FnMut([i64; 3]) -> bool) {
        let (mut rest, mut lines) = (self.rest(), 0);
        while let Some((numbers, len)) = digits::plain_line(rest)
            && accept(numbers)
        {
            rest = &rest[len..];
            lines += 1;
        }
        if lines > 0 {
            self.take(self.rest().len() - rest.len());
            self.line += lines;
        }
    }

    /// Moves to the next number, if there is one.
    pub fn is_at_end(&mut self) -> Result<bool, Error> {
        loop {
            if self.rest().first().is_some_and(u8::is_ascii_digit) {
                return Ok(false);
            }
            match self.peek()? {
                Piece::Space(len) => self.take(len),
                Piece::LineEnd => self.take_line_end(),
                Piece::Word(_) => return Ok(false),
                Piece::End => return Ok(true),
            }
        }
    }

    /// Moves to the next line, unless there is more on this one.
    pub fn finish_line(&mut self) -> Result<bool, Error> {
        loop {
            match self.peek()? {
                Piece::Space(len) => self.take(len),
                Piece::LineEnd => break,
                Piece::Word(_) => return Ok(false),
                Piece::End => return Ok(true),
            }
        }
        self.take_line_end();
        if self.after_cr && self.rest().starts_with(b"\n") {
            self.take_line_end();
        }
        Ok(true)
    }

    /// The first line that is not blank, if it holds only numbers. To be called after an error.
    pub fn opening(&mut self) -> Option<(u64, &[i64])> {
        while self.line == self.opening.0
            && self.opening.1.len() < MAX_OPENING
            && !self.finish_line().ok()?
        {
            self.next().ok()?;
        }
        Some((self.opening.0, &self.opening.1))
    }

    fn rest(&self) -> &[u8] {
        &self.buffer[self.position..self.end]
    }

    fn take(&mut self, len: usize) {
        self.position += len;
        self.after_cr = false;
    }

    fn take_line_end(&mut self) {
        let is_cr = self.rest()[0] == b'\r';
        self.line += u64::from(is_cr || !self.after_cr);
        self.position += 1;
        self.after_cr = is_cr;
    }

    /// The word that comes next as an integer, and how many bytes it takes.
    fn parse(&mut self) -> Result<(i64, usize), Error> {
        if let Some((value, len)) = digits::unsigned(self.rest())
            && self.rest()[len].is_ascii_whitespace()
        {
            return Ok((value, len));
        }
        let len = if let Piece::Word(len) = self.peek()? { len } else { 0 };
        let word = String::from_utf8_lossy(&self.rest()[..len]);
        let value = word.parse().or_else(|_| word.chars().map(narrow).collect::<String>().parse());
        if let (Ok(value), ..=MAX_WORD) = (value, len) {
            return Ok((value, len));
        }
        let digits = word.strip_prefix(['+', '-']).unwrap_or(&word);
        let is_integer = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        let expected = if is_integer { "an integer that fits 64 bits" } else { "an integer" };
        Err(Error::at(self.line, expected, quoted(&word)))
    }

    /// What comes next, read until it is whole or too long.
    #[inline]
    fn peek(&mut self) -> Result<Piece, Error> {
        loop {
            let rest = self.rest();
            if let [b'\n' | b'\r', ..] = rest {
                return Ok(Piece::LineEnd);
            }
            if let Some(len) = leading_space(rest) {
                return Ok(Piece::Space(len));
            }
            let ends_word = |&len: &usize| len > MAX_WORD || leading_space(&rest[len..]).is_some();
            match (1..=rest.len()).find(ends_word) {
                Some(len) => return Ok(Piece::Word(len)),
                None if self.input.is_some() => self.refill()?,
                None if rest.is_empty() => return Ok(Piece::End),
                None => return Ok(Piece::Word(rest.len())),
            }
        }
    }

    #[cold]
    fn refill(&mut self) -> Result<(), Error> {
        let Some(input) = &mut self.input else { return Ok(()) };
        self.buffer.copy_within(self.position..self.end, 0);
        (self.position, self.end) = (0, self.end - self.position);
        match input.read(&mut self.buffer[self.end..]) {
            Ok(0) => self.input = None,
            Ok(read) => self.end += read,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(Error::Read(error)),
        }
        Ok(())
    }
}

/// How many bytes the space that starts `text` takes.
#[inline]
fn leading_space(text: &[u8]) -> Option<usize> {
    let first = match *text.first()? {
        ascii @ ..0x80 => char::from(ascii),
        _ => text[..text.len().min(4)].utf8_chunks().next()?.valid().chars().next()?,
    };
    is_space(first).then(|| first.len_utf8())
}

/// What a board may be padded with, and the Ctrl-Z that ends a DOS file.
fn is_space(character: char) -> bool {
    matches!(character, '\n' | '\r' | '\x1a')
        || matches!(
            crate::board::symbol::symbol(character),
            None | Some(' ' | '\t' | '"' | '[' | ']')
        )
}
