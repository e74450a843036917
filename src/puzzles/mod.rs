//! Positions to play: the levels, the dailies, random puzzles, and a generator for any par.

#![expect(clippy::unreadable_literal, reason = "the build script writes the lists as numbers")]

mod chapters;
mod dailies;
mod generator;
mod random;

pub use chapters::{CHAPTERS, Chapter, Level};
pub use dailies::daily;
pub use generator::{generate, generate_each};
pub use random::random_puzzle;

use crate::board::Board;

/// A position with its par.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Puzzle {
    /// Where play starts.
    pub board: Board,
    /// The fewest moves that reach the goal.
    pub par: u8,
}
