//! Reading a problem.

use std::io::Read;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;

use super::rows::Rows;
use super::{Error, Format, MAX_K, Problem};
use crate::formats::decoded;
use crate::walks::{Edge, MAX_EDGES};

impl Problem {
    /// Reads a whole file. Line ends, blank lines, tabs and a final Ctrl-Z make no difference.
    ///
    /// ```
    /// use knight_spirit::formats::graph::{Format, Problem};
    ///
    /// let error = Problem::read("2 1 1\n1 3 7\n".as_bytes(), Format::Nmk).unwrap_err();
    /// assert_eq!(error.to_string(), "line 2: expected a vertex from 1 to 2, found 3");
    /// ```
    ///
    /// # Errors
    /// [`Error::Unexpected`] for the first line that is wrong or past a limit, or [`Error::Read`].
    pub fn read(input: impl Read, format: Format) -> Result<Self, Error> {
        let rows = &mut Rows::new(decoded(input));
        let header = rows.next()?.to_vec();
        if header.len() != format.header().len() {
            let likely = Format::ALL.into_iter().find(|other| other.header().len() == header.len());
            return Err(rows.wrong_row(format!("`{}`", format.header().join(" ")), likely));
        }
        let n = within(rows, "n", header[0], &(1..=u32::MAX))?;
        let m = within(rows, "m", header[1], &(0..=MAX_EDGES as u32))?;
        let vertices = if format == Format::LibraryChecker { 0..=n - 1 } else { 1..=n };

        let ((source, target, k), edges) = match header[2..] {
            [k] => (question(rows, [1, n.into(), k], &vertices)?, edges(rows, m, &vertices)?),
            [from, to, k] => {
                (question(rows, [from, to, k], &vertices)?, edges(rows, m, &vertices)?)
            }
            _ => {
                let edges = edges(rows, m, &vertices)?;
                let &[from, to, k] = rows.next()? else {
                    return Err(rows.wrong_row(format!("`s t k` after the edges (m is {m})"), None));
                };
                (question(rows, [from, to, k], &vertices)?, edges)
            }
        };
        if !rows.next()?.is_empty() {
            return Err(rows.wrong_row(format!("the end of the input (m is {m})"), None));
        }
        Ok(Self { format, edges, source, target, k, options: format.options() })
    }
}

fn edges(
    rows: &mut Rows<impl Read>,
    count: u32,
    vertices: &RangeInclusive<u32>,
) -> Result<Vec<Edge>, Error> {
    // Grown as edges arrive, since the header's count is only a claim.
    let mut edges = Vec::new();
    for number in 1..=count {
        let &[from, to, weight] = rows.next()? else {
            let expected = format!("edge {number} of {count} as `from to weight`");
            return Err(rows.wrong_row(expected, None));
        };
        let vertex = |number| within(rows, "a vertex", number, vertices);
        edges.push(Edge { from: vertex(from)?, to: vertex(to)?, weight });
    }
    Ok(edges)
}

fn question(
    rows: &Rows<impl Read>,
    [source, target, k]: [i64; 3],
    vertices: &RangeInclusive<u32>,
) -> Result<(u32, u32, NonZeroUsize), Error> {
    let source = within(rows, "s", source, vertices)?;
    let target = within(rows, "t", target, vertices)?;
    let k = within(rows, "k", k, &(1..=MAX_K as u32))?;
    Ok((source, target, NonZeroUsize::MIN.saturating_add(k as usize - 1)))
}

#[inline]
fn within(
    rows: &Rows<impl Read>,
    name: &str,
    number: i64,
    range: &RangeInclusive<u32>,
) -> Result<u32, Error> {
    u32::try_from(number).ok().filter(|number| range.contains(number)).ok_or_else(|| {
        rows.error(format!("{name} from {} to {}", range.start(), range.end()), number.to_string())
    })
}
