//! Why a graph file cannot be read or answered.

use std::io;

use super::Format;
use crate::walks;

/// Why a graph file cannot be read or answered.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input is not what the format requires.
    #[error("line {line}: expected {expected}, found {found}{}", after_semicolon(.clue.as_deref()))]
    Unexpected {
        /// The line, counted from 1.
        line: u64,
        /// What the format requires there.
        expected: String,
        /// What the input has there.
        found: String,
        /// A note on an earlier line that may be the real cause.
        clue: Option<String>,
        /// Another format, if the first line has as many numbers as its header.
        likely_format: Option<Format>,
    },
    /// The search failed, or there is no memory for the graph.
    #[error(transparent)]
    Search(#[from] walks::Error),
    /// The input cannot be read.
    #[error("cannot read the input")]
    Read(#[source] io::Error),
    /// The answer cannot be written.
    #[error("cannot write the answer")]
    Write(#[source] io::Error),
}

impl Error {
    #[cold]
    pub(super) fn at(line: u64, expected: impl Into<String>, found: impl Into<String>) -> Self {
        let (expected, found) = (expected.into(), found.into());
        Self::Unexpected { line, expected, found, clue: None, likely_format: None }
    }
}

fn after_semicolon(clue: Option<&str>) -> String {
    clue.map_or_else(String::new, |clue| format!("; {clue}"))
}
