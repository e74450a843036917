//! Why a file of positions cannot be read.

use std::{fmt, io};

use super::Format;

/// Why a file of positions cannot be read.
///
/// ```
/// use knight_spirit::formats::boards::Format;
///
/// let error = Format::Scoi.read(&b"1\n11111\n0111\n"[..], None).find_map(Result::err).unwrap();
/// assert_eq!(error.to_string(), "line 3: row 2 has 4 squares, expected 5");
/// ```
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not what the format calls for.
    #[error("line {line}: {problem}")]
    Invalid {
        /// The line, counted from 1. For a fault of a whole board, its first.
        line: u64,
        /// What was found, and what was expected.
        problem: String,
        /// The formats in which the line would make sense.
        likely_formats: &'static [Format],
    },
    /// The input cannot be read.
    #[error("cannot read the input")]
    Read(#[source] io::Error),
}

impl Error {
    pub(super) fn at(line: u64, problem: impl fmt::Display) -> Self {
        Self::Invalid { line, problem: problem.to_string(), likely_formats: &[] }
    }
}
