//! Files of positions and their answers, as the online judges write them.
//!
//! ```
//! use knight_spirit::Solver;
//! use knight_spirit::formats::boards::Format;
//! use knight_spirit::solver::Outcome;
//!
//! let (format, file) = (Format::Uva, "1\n10110\n01 11\n10111\n01001\n00000\n");
//! let (mut solver, mut answers) = (Solver::new(), Vec::new());
//! for group in format.read(file.as_bytes(), None) {
//!     for puzzle in group? {
//!         let outcome = Outcome::Solved(solver.try_solve(puzzle)?);
//!         format.write_answer(&mut answers, puzzle, format.limit(), Some(&outcome))?;
//!     }
//! }
//! assert_eq!(answers, b"Solvable in 7 move(s).\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod lines;
mod parser;
mod read;
mod write;

pub use error::Error;
pub use read::Groups;

/// A layout of positions, with its own way to answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[allow(clippy::doc_markdown, reason = "these lines are also the command's help")]
pub enum Format {
    /// Each position on one line, or in rows. Answers with the position, its par and the moves.
    #[default]
    Lines,
    /// SCOI2005: a count, then five rows a board. Answers with par, or -1 over 15.
    Scoi,
    /// UVa 10422: the same, with a space for the empty square. Answers in a sentence, up to 10.
    Uva,
}

impl Format {
    /// The highest par that the format's judge asks about. [`Self::Lines`] has no limit.
    pub const fn limit(self) -> usize {
        match self {
            Self::Lines => usize::MAX,
            Self::Scoi => 15,
            Self::Uva => 10,
        }
    }
}
