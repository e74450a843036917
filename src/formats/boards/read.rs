//! Positions from a stream, in groups as they arrive.

use std::io::Read;

use super::contest::Contest;
use super::lines::Lines;
use super::{Error, Format};
use crate::board::Board;
use crate::formats::text::{decoded, quoted};

/// Enough to keep the cores busy, and a bound on the memory that a group's answers take.
const MAX_GROUP: usize = 1024;

impl Format {
    /// Streams the positions of `input` in order, in constant memory.
    ///
    /// Each group holds positions that have already arrived, so whoever answers a group before
    /// asking for the next never keeps the writer waiting. An error comes last, after all the
    /// positions before it.
    ///
    /// It tolerates any line ends, a byte-order mark, UTF-16 with one, blank lines, trailing space,
    /// a final Ctrl-Z and, except in [`Self::Uva`], space between cells.
    ///
    /// ```
    /// use knight_spirit::{Board, formats::boards::Format};
    ///
    /// let mut groups = Format::Lines.read("bbbbbwbbbbwwebbwwwwbwwwww\r\n\r\noops\r\n".as_bytes());
    /// assert_eq!(groups.next().unwrap()?, [Board::GOAL]);
    /// assert!(groups.next().unwrap().unwrap_err().to_string().starts_with("line 3: "));
    /// assert!(groups.next().is_none());
    /// # Ok::<(), knight_spirit::formats::boards::Error>(())
    /// ```
    pub fn read(self, input: impl Read) -> impl Iterator<Item = Result<Vec<Board>, Error>> {
        let contest = (self != Self::Lines).then(|| Contest::new(self));
        let mut reader = Some(Reader { lines: Lines::new(decoded(input)), contest });
        let mut error = None;
        std::iter::from_fn(move || {
            let mut group = Vec::new();
            let has_more = reader.as_mut().map(|reader| reader.fill(&mut group));
            if let Some(last @ (Ok(false) | Err(_))) = has_more {
                (reader, error) = (None, last.err());
            }
            if group.is_empty() { error.take().map(Err) } else { Some(Ok(group)) }
        })
    }
}

struct Reader<R> {
    lines: Lines<R>,
    contest: Option<Contest>,
}

impl<R: Read> Reader<R> {
    /// Waits for one position, adds those that came with it, and says whether more may follow.
    fn fill(&mut self, group: &mut Vec<Board>) -> Result<bool, Error> {
        while group.len() < MAX_GROUP {
            if self.lines.advance()? {
                let (line, text) = (self.lines.number(), self.lines.text());
                match &mut self.contest {
                    _ if text.is_empty() => {}
                    Some(contest) => group.extend(contest.read_line(line, &text)?),
                    None => group.push(read_position(line, &text)?),
                }
            } else if !group.is_empty() {
                break;
            } else if !self.lines.wait()? {
                self.contest.iter().try_for_each(|contest| contest.finish(self.lines.number()))?;
                return Ok(false);
            }
        }
        Ok(true)
    }
}

fn read_position(line: u64, text: &str) -> Result<Board, Error> {
    text.parse().map_err(|problem| {
        let text = text.trim_start();
        if text.parse::<u32>().is_err() {
            return Error::at(line, problem);
        }
        Error::at(line, format!("{} looks like a count, expected a position", quoted(text)))
            .suggesting(&[Format::Scoi, Format::Uva], true)
    })
}
