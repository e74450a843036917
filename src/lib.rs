//! The 5×5 knights puzzle.

pub mod board;
#[cfg(not(target_arch = "wasm32"))]
pub mod formats;
pub mod game;
pub mod puzzles;
pub mod solver;
#[cfg(not(target_arch = "wasm32"))]
pub mod walks;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod wasm;

pub use board::{Board, BoardError, Colour, Move, MoveError, Square, Squares};
pub use solver::Solver;

#[cfg(doctest)]
#[doc = include_str!("../docs/rust.md")]
struct RustManual;
