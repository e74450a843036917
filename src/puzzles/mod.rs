//! Positions to play: a generator for any par, and random puzzles for free play.

mod generator;
mod random;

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
