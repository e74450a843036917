//! Reads and answers the online judges' file formats for k shortest walks.
//! [`crate::walks`] describes them, and has an example.

mod answer;
mod cases;
mod error;
mod layout;
mod numbers;
mod read;

use std::num::NonZeroUsize;

pub use answer::Line;
pub use cases::Cases;
pub use error::Error;

use crate::walks::{Edge, Options, Ties};

/// The highest k that a file may ask for. With ties counted, a search for that many walks stays
/// within its memory limit.
const MAX_K: usize = 20_000_000;

/// A file format, with its own rules for the answer. An edge is `from to weight`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Format {
    /// `n m k`, then edges; vertices count from 1. Prints the k-th distinct length from vertex 1
    /// to vertex n, or `none`.
    #[default]
    Nmk,
    /// `n m`, edges, then `s t k`; vertices count from 1. Prints the k-th length, or -1.
    Poj,
    /// `n m s t k`, then edges; vertices count from 0. Prints the first k lengths, padded with -1.
    LibraryChecker,
}

impl Format {
    const ALL: [Self; 3] = [Self::Nmk, Self::Poj, Self::LibraryChecker];

    /// Describes the input of one case, for a prompt.
    pub fn layout(self) -> String {
        let end = if self == Self::Poj { ", then `s t k`" } else { "" };
        format!("`{}`, then m edges `from to weight`{end}", self.header())
    }

    fn header(self) -> &'static str {
        match self {
            Self::Nmk => "n m k",
            Self::Poj => "n m",
            Self::LibraryChecker => "n m s t k",
        }
    }

    fn header_len(self) -> usize {
        self.header().split(' ').count()
    }

    fn first_vertex(self) -> u32 {
        u32::from(self != Self::LibraryChecker)
    }

    fn options(self) -> Options {
        let ties = if self == Self::Nmk { Ties::Skip } else { Ties::Count };
        Options { ties, skip_empty: self != Self::LibraryChecker }
    }
}

/// A graph and a query. Vertices keep the numbers that they have in the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The format in which to answer.
    pub format: Format,
    /// The edges, in the order of the file.
    pub edges: Vec<Edge>,
    /// Where the walks start.
    pub source: u32,
    /// Where the walks end.
    pub target: u32,
    /// The rank of the last walk asked for; 1 is the shortest.
    pub k: NonZeroUsize,
    /// Which walks count: the format's rule, unless you change it.
    pub options: Options,
}
