//! What a depth-first search shows to a function that watches it.

use std::ops::ControlFlow;

use super::named_enum;
use crate::board::{Board, Move};

/// A function that sees every node. If it breaks, the search [gives up](super::Outcome::GaveUp).
pub trait Observer: FnMut(Node) -> ControlFlow<()> {}

impl<F: FnMut(Node) -> ControlFlow<()>> Observer for F {}

/// A position that a depth-first search has generated. Nodes come in the order of the search, so a
/// node's parent is the latest one whose `g` is one less.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Node {
    /// The longest solution that the search would now accept.
    pub threshold: u8,
    /// How many moves lead here from the start.
    pub g: u8,
    /// The lower bound on the moves from here to the goal.
    pub h: u8,
    /// The move that led here; none at the start of an iteration.
    pub jump: Option<Move>,
    /// The position.
    pub board: Board,
    /// What the search does with it.
    pub verdict: Verdict,
}

named_enum! {
    /// What a search does with a [`Node`].
    Verdict {
        /// Its moves are tried next.
        Expanded = "expanded",
        /// `g + h` is above the threshold.
        Cut = "cut",
        /// It is the goal.
        Solved = "solved",
        /// `g` has reached the threshold, and it is not the goal, although `h` is 0.
        OutOfMoves = "out-of-moves",
        /// The transposition table says that it failed before, with as many moves left or more.
        Known = "known",
    }
}
