//! The 5×5 knights puzzle, solved optimally from any position, and k shortest walks.
//!
//! Start with [`Board`] and [`Solver`]. To learn from the search itself, read [`solver::ida_star`].
//!
//! ```
//! use knight_spirit::{Board, Solver};
//!
//! let board: Board = "10110/01*11/10111/01001/00000".parse()?;
//! assert_eq!(Solver::new().solve(board).len(), 7);
//! # Ok::<(), knight_spirit::BoardError>(())
//! ```

pub mod board;
#[cfg(not(target_arch = "wasm32"))]
pub mod formats;
pub mod game;
mod memory;
pub mod puzzles;
pub mod solver;
#[cfg(not(target_arch = "wasm32"))]
pub mod walks;
#[cfg(js)]
#[doc(hidden)]
pub mod wasm;

pub use board::{
    Board, BoardError, Colour, Move, MoveError, MoveKind, Position, Puzzle, Shape, Square, Squares,
};
pub use solver::{SolveError, Solver};

#[cfg(doctest)]
#[doc = include_str!("../docs/rust.md")]
struct RustManual;
