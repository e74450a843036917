//! Reads a file of one case or of many.

use std::io::Read;

use super::read::Reader;
use super::{Error, Format, Problem};
use crate::formats::text::decoded;

/// The cases of a file, one after another. An error is the last item.
///
/// A case is returned only after the next case, or the end of the input, has been read. Otherwise a
/// file whose m is too small would be answered as a smaller graph.
///
/// ```
/// use knight_spirit::formats::graph::{Cases, Format};
///
/// let error = Cases::new("2 1 1\n1 3 7\n".as_bytes(), Format::Nmk).next().unwrap().unwrap_err();
/// assert_eq!(error.to_string(), "line 2: expected a vertex from 1 to 2, found 3");
/// ```
pub struct Cases<'r> {
    /// `None` after an error.
    reader: Option<Reader<Box<dyn Read + 'r>>>,
    is_typed: bool,
    ahead: Option<Problem>,
    /// How many cases have been read, and the m of the last.
    count: u64,
    last_m: usize,
}

impl<'r> Cases<'r> {
    /// Reads `input`, which must hold at least one case.
    pub fn new(input: impl Read + 'r, format: Format) -> Self {
        let input: Box<dyn Read> = Box::new(decoded(input));
        let reader = Some(Reader::new(input, format));
        Self { reader, is_typed: false, ahead: None, count: 0, last_m: 0 }
    }

    /// For typed input: a case that ends at a line end is returned without reading ahead.
    pub fn typed(self, is_typed: bool) -> Self {
        Self { is_typed, ..self }
    }

    fn read(&mut self) -> Result<Option<Problem>, Error> {
        let Some(reader) = &mut self.reader else { return Ok(None) };
        let start = reader.find_number().map_err(|error| reader.explain(error, None))?;
        if start.is_none() && self.count > 0 {
            return Ok(None);
        }
        let problem = reader.case().map_err(|error| {
            let (case, m) = (self.count + 1, self.last_m);
            let clue =
                |line| format!("case {case} starts on line {line}, as the m before it is {m}");
            reader.explain(error, start.filter(|_| case > 1).map(clue))
        })?;
        (self.count, self.last_m) = (self.count + 1, problem.edges.len());
        Ok(Some(problem))
    }

    /// The next case, once the case after it has been read too.
    fn read_confirmed(&mut self) -> Result<Option<Problem>, Error> {
        let problem = if self.ahead.is_some() { self.ahead.take() } else { self.read()? };
        if !(self.is_typed && self.reader.as_ref().is_some_and(Reader::is_at_line_end)) {
            self.ahead = self.read()?;
        }
        Ok(problem)
    }
}

impl Iterator for Cases<'_> {
    type Item = Result<Problem, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read_confirmed().inspect_err(|_| self.reader = None).transpose()
    }
}
