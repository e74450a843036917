//! Checks how a case is split into lines.
//!
//! A case is read by the order of its numbers alone, so a file in another format can pass for a
//! different graph. Its lines reveal it: they are another header, and then one edge on each line.

use super::numbers::LOOKAHEAD;
use super::{Error, Format};

pub(super) struct Layout {
    format: Format,
    /// The first numbers of the case's first line.
    header: Vec<i64>,
    header_line: u64,
    /// How many lines of one edge each follow the first line.
    edge_lines: i64,
    /// The first line after those.
    irregular_line: Option<u64>,
}

impl Layout {
    pub fn new(format: Format) -> Self {
        Self { format, header: Vec::new(), header_line: 0, edge_lines: 0, irregular_line: None }
    }

    /// Records a line. Fails at the m-th line of one edge under a wrong header.
    pub fn add_line(&mut self, line: u64, numbers: &[i64]) -> Result<(), Error> {
        if self.header.is_empty() {
            (self.header, self.header_line) = (numbers.into(), line);
        } else if self.irregular_line.is_none() && self.is_edge(numbers) {
            self.edge_lines += 1;
            if self.suspects_header() && self.edge_lines == self.header[1] {
                return Err(self.wrong_header());
            }
        } else {
            self.irregular_line.get_or_insert(line);
        }
        Ok(())
    }

    /// Whether the first line is exactly the header of the format being read.
    pub fn has_right_header(&self) -> bool {
        self.header.len() == self.format.header_len()
    }

    /// Whether the lines so far are a header of another length, and then one edge on each line.
    pub fn suspects_header(&self) -> bool {
        (2..LOOKAHEAD).contains(&self.header.len())
            && !self.has_right_header()
            && self.irregular_line.is_none()
    }

    pub fn wrong_header(&self) -> Error {
        let found: Vec<_> = self.header.iter().map(i64::to_string).collect();
        let (expected, found) = (self.format.header(), found.join(" "));
        Error::at(self.header_line, format!("`{expected}`"), format!("`{found}`"))
    }

    /// Another format whose header has as many numbers as the first line.
    pub fn likely_format(&self) -> Option<Format> {
        let mut others = Format::ALL.into_iter().filter(|&format| format != self.format);
        others.find(|format| format.header_len() == self.header.len())
    }

    /// The first line that is not one edge, if the header is right.
    pub fn irregular_line(&self) -> Option<u64> {
        self.irregular_line.filter(|_| self.has_right_header())
    }

    fn is_edge(&self, numbers: &[i64]) -> bool {
        let first = i64::from(self.likely_format().unwrap_or(self.format).first_vertex());
        let is_vertex =
            |number: &i64| (first..first.saturating_add(self.header[0])).contains(number);
        matches!(numbers, [from, to, _] if is_vertex(from) && is_vertex(to))
    }
}
