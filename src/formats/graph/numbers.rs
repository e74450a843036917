//! Reads integers that are separated by any white space from a decoded stream, and counts the lines.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

use super::Error;
use crate::board::symbol::narrow;
use crate::formats::text::quoted;

/// The most bytes in a number.
const MAX_WORD: usize = 4096;
/// How many numbers of a line are read ahead: one more than the longest header has.
pub(super) const LOOKAHEAD: usize = 6;

/// It never reads ahead past a line end, so a typed line can be answered at once.
pub(super) struct Numbers<R> {
    input: BufReader<R>,
    /// The last character read, or `None` at the end of the input.
    last: Option<char>,
    /// The current line, counted from 1.
    pub line: u64,
    /// The next numbers of the current line. It is empty only when the line has no more.
    ahead: VecDeque<i64>,
    word: String,
}

impl<R: Read> Numbers<R> {
    pub fn new(input: R) -> Self {
        let input = BufReader::with_capacity(1 << 16, input);
        Self { input, last: Some('\n'), line: 0, ahead: VecDeque::new(), word: String::new() }
    }

    pub fn is_at_line_end(&self) -> bool {
        self.ahead.is_empty()
    }

    /// Moves from a line's end to the next line that has numbers, and returns that line and its
    /// first few numbers. There are none at the end of the input.
    pub fn next_line(&mut self) -> Result<(u64, &[i64]), Error> {
        while self.ahead.is_empty() && self.last.is_some() {
            self.line += 1;
            self.read_word()?;
            self.read_ahead()?;
        }
        Ok((self.line, self.ahead.make_contiguous()))
    }

    /// The next number of the current line.
    pub fn next(&mut self) -> Result<Option<i64>, Error> {
        let number = self.ahead.pop_front();
        self.read_ahead()?;
        Ok(number)
    }

    /// The fast path, from a line's end: passes buffered lines of three ASCII integers to `accept`
    /// until it returns false. The line that it stops at is left unread.
    pub fn read_triples(&mut self, mut accept: impl FnMut([i64; 3]) -> bool) {
        if self.last == Some('\r') && self.input.buffer().starts_with(b"\n") {
            self.input.consume(1);
            self.last = Some('\n');
        }
        let mut rest = self.input.buffer();
        while let Some((numbers, after)) = triple(rest)
            && accept(numbers)
        {
            rest = after;
            (self.line, self.last) = (self.line + 1, Some('\n'));
        }
        self.input.consume(self.input.buffer().len() - rest.len());
    }

    fn read_ahead(&mut self) -> Result<(), Error> {
        while self.ahead.len() < LOOKAHEAD && !matches!(self.last, None | Some('\n' | '\r')) {
            self.read_word()?;
        }
        Ok(())
    }

    /// Reads up to and including the next separator. A word before it must be an integer.
    fn read_word(&mut self) -> Result<(), Error> {
        let buffer = self.input.buffer();
        if let Some((number, &[separator, ref rest @ ..])) = leading_integer(buffer) {
            self.input.consume(buffer.len() - rest.len());
            self.last = Some(separator.into());
            self.ahead.push_back(number);
            return Ok(());
        }
        self.word.clear();
        while self.word.len() <= MAX_WORD
            && let Some(character) = self.read_char().map_err(Error::Read)?
            && !is_separator(character)
        {
            self.word.push(character);
        }
        let word = self.word.as_str();
        if word.is_empty() {
            return Ok(());
        }
        let number = word.parse().or_else(|_| word.chars().map(narrow).collect::<String>().parse());
        if let (Ok(number), ..=MAX_WORD) = (number, word.len()) {
            self.ahead.push_back(number);
            return Ok(());
        }
        let digits = word.strip_prefix(['+', '-']).unwrap_or(word);
        let is_integer = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        let expected = if is_integer { "an integer that fits 64 bits" } else { "an integer" };
        Err(Error::at(self.line, expected, quoted(word)))
    }

    /// Skips the LF of a CRLF.
    fn read_char(&mut self) -> io::Result<Option<char>> {
        let text = match self.input.fill_buf() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return self.read_char(),
            text => text?,
        };
        let next = text[..text.len().min(4)].utf8_chunks().flat_map(|it| it.valid().chars()).next();
        self.input.consume(next.map_or(0, char::len_utf8));
        let previous = std::mem::replace(&mut self.last, next);
        if (previous, next) == (Some('\r'), Some('\n')) { self.read_char() } else { Ok(next) }
    }
}

/// White space, and what copying or saving adds: quotes, brackets, invisible marks and Ctrl-Z.
fn is_separator(character: char) -> bool {
    character.is_whitespace()
        || matches!(narrow(character), '\'' | '"' | '`' | '[' | ']' | '‘'..='‟' | '「'..='』')
        || matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\x1a')
}

/// The three integers on the first line of `text`, and the text after that line.
fn triple(mut text: &[u8]) -> Option<([i64; 3], &[u8])> {
    let mut numbers = [0; 3];
    for number in &mut numbers {
        (*number, text) = leading_integer(text)?;
    }
    match trim_blanks(text) {
        [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => Some((numbers, rest)),
        _ => None,
    }
}

/// The ASCII integer that starts `text`, if white space follows it, and the text after it.
#[expect(clippy::inline_always, reason = "a call costs as much as a number")]
#[inline(always)]
fn leading_integer(text: &[u8]) -> Option<(i64, &[u8])> {
    let text = trim_blanks(text);
    let (number, len) = atoi_simd::parse_prefix::<_, false, false>(text).ok()?;
    text.get(len)?.is_ascii_whitespace().then(|| (number, &text[len..]))
}

fn trim_blanks(mut text: &[u8]) -> &[u8] {
    while let [b' ' | b'\t', rest @ ..] = text {
        text = rest;
    }
    text
}
