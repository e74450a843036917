//! Why a graph file cannot be read or answered.

use std::io;

use super::Format;
use crate::walks;

/// Why a graph file cannot be read or answered.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A line is not what the format calls for.
    #[error("line {line}: expected {expected}, found {found}")]
    Unexpected {
        /// The line, counted from 1.
        line: u64,
        /// What belongs there.
        expected: String,
        /// What stands there.
        found: String,
        /// Another format, if the line has the shape of its header.
        likely_format: Option<Format>,
    },
    /// The file is sound, but the search failed.
    #[error(transparent)]
    Search(#[from] walks::Error),
    /// The input cannot be read.
    #[error("cannot read the input")]
    Read(#[source] io::Error),
    /// The answer cannot be written.
    #[error("cannot write the answer")]
    Write(#[source] io::Error),
}
