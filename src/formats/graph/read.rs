//! Reads one case. As with `scanf`, its meaning depends only on the order of its numbers.

use std::io::Read;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;

use super::layout::Layout;
use super::numbers::Numbers;
use super::{Error, Format, MAX_K, Problem};
use crate::walks::{self, Edge, MAX_EDGES};

/// The header's m may be false, so memory is reserved for at most this many edges at first.
const INITIAL_EDGES: usize = 1 << 20;

/// `s t k`.
type Query = (u32, u32, NonZeroUsize);
/// Names the part of the case being read, for the error if the input ends there.
type Part<'p> = &'p dyn Fn() -> String;

pub(super) struct Reader<R> {
    numbers: Numbers<R>,
    format: Format,
    layout: Layout,
    /// Whether a case with the right header line has been read, so the format is not in doubt.
    is_format_right: bool,
}

impl<R: Read> Reader<R> {
    pub fn new(input: R, format: Format) -> Self {
        Self {
            numbers: Numbers::new(input),
            format,
            layout: Layout::new(format),
            is_format_right: false,
        }
    }

    pub fn is_at_line_end(&self) -> bool {
        self.numbers.is_at_line_end()
    }

    /// Moves to the next number and returns its line, or `None` at the end of the input.
    pub fn find_number(&mut self) -> Result<Option<u64>, Error> {
        if self.numbers.is_at_line_end() {
            let (line, numbers) = self.numbers.next_line()?;
            if numbers.is_empty() {
                return Ok(None);
            }
            self.layout.add_line(line, numbers)?;
        }
        Ok(Some(self.numbers.line))
    }

    pub fn case(&mut self) -> Result<Problem, Error> {
        let format = self.format;
        let header = &|| format!("`{}`", format.header());
        let n = self.number_in("n", &(1..=u32::MAX), header)?;
        let m = self.number_in("m", &(0..=MAX_EDGES as u32), header)?;
        let vertices = format.first_vertex()..=n - 1 + format.first_vertex();
        let query = match format {
            Format::Nmk => Some((1, n, self.k(header)?)),
            Format::Poj => None,
            Format::LibraryChecker => Some(self.query(&vertices, header)?),
        };
        let edges = self.edges(m as usize, &vertices)?;
        let (source, target, k) = match query {
            Some(query) => query,
            None => self.query(&vertices, &|| format!("`s t k` after the edges (m is {m})"))?,
        };
        // In a file that is laid out by lines, the next case has a header line of its own.
        if self.layout.has_right_header() && self.is_at_line_end() {
            (self.layout, self.is_format_right) = (Layout::new(format), true);
        }
        Ok(Problem { format, edges, source, target, k, options: format.options() })
    }

    fn edges(&mut self, m: usize, vertices: &RangeInclusive<u32>) -> Result<Vec<Edge>, Error> {
        let mut edges = Vec::new();
        while edges.len() < m {
            let reserved = m.min(INITIAL_EDGES.max(2 * edges.len()));
            let more = reserved - edges.len();
            edges.try_reserve_exact(more).map_err(|_| walks::Error::OutOfMemory)?;
            while edges.len() < reserved {
                let part = &|| format!("edge {} of {m} as `from to weight`", edges.len() + 1);
                let from = self.number_in("a vertex", vertices, part)?;
                let to = self.number_in("a vertex", vertices, part)?;
                let weight = self.number(part)?;
                edges.push(Edge { from, to, weight });
                if self.is_at_line_end() && !self.layout.suspects_header() {
                    self.edge_lines(&mut edges, reserved, vertices);
                }
            }
        }
        Ok(edges)
    }

    /// The fast path: reads lines of one valid edge each, until there are `limit` edges.
    fn edge_lines(&mut self, edges: &mut Vec<Edge>, limit: usize, vertices: &RangeInclusive<u32>) {
        let (first, last) = (*vertices.start(), *vertices.end());
        let vertex = |number| u32::try_from(number).ok().filter(|v| (first..=last).contains(v));
        self.numbers.read_triples(|[from, to, weight]| match (vertex(from), vertex(to)) {
            (Some(from), Some(to)) if edges.len() < limit => {
                edges.push(Edge { from, to, weight });
                true
            }
            _ => false,
        });
    }

    fn query(&mut self, vertices: &RangeInclusive<u32>, part: Part) -> Result<Query, Error> {
        let source = self.number_in("s", vertices, part)?;
        Ok((source, self.number_in("t", vertices, part)?, self.k(part)?))
    }

    fn k(&mut self, part: Part) -> Result<NonZeroUsize, Error> {
        let k = self.number_in("k", &(1..=MAX_K as u32), part)?;
        Ok(NonZeroUsize::MIN.saturating_add(k as usize - 1))
    }

    fn number_in(
        &mut self,
        name: &str,
        range: &RangeInclusive<u32>,
        part: Part,
    ) -> Result<u32, Error> {
        let number = self.number(part)?;
        u32::try_from(number).ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let expected = format!("{name} from {} to {}", range.start(), range.end());
            Error::at(self.numbers.line, expected, number.to_string())
        })
    }

    fn number(&mut self, part: Part) -> Result<i64, Error> {
        self.find_number()?;
        let number = self.numbers.next()?;
        number.ok_or_else(|| Error::at(self.numbers.line, part(), "the end of the input"))
    }

    /// A missing or extra number causes an error only later, so this adds the likely cause.
    /// `case_start` says where the case began, if another came before it.
    pub fn explain(&self, mut error: Error, mut case_start: Option<String>) -> Error {
        if matches!(error, Error::Unexpected { .. }) && self.layout.suspects_header() {
            error = self.layout.wrong_header();
            case_start = case_start.filter(|_| self.is_format_right);
        }
        if let Error::Unexpected { line, clue, likely_format, .. } = &mut error {
            *likely_format = self.layout.likely_format().filter(|_| !self.is_format_right);
            let irregular = self.layout.irregular_line().filter(|irregular| irregular < line);
            *clue = irregular
                .map(|line| format!("line {line} is the first that is not one edge"))
                .or(case_start);
        }
        error
    }
}
