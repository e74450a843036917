//! Squares, positions and moves, and how they are written.
//!
//! ```
//! use knight_spirit::Board;
//!
//! let board: Board = "1*111/01111/00111/00001/00000".parse()?;
//! let jump = board.parse_move("c3")?;
//! assert_eq!(jump.to_string(), "c3-b5");
//! assert!(board.play(jump)?.is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod moves;
mod notation;
mod position;
mod square;

pub use moves::{Move, MoveError};
pub(crate) use notation::letters;
pub use notation::{BoardError, read_cell};
pub use position::{Board, Cell, Colour};
pub use square::{Square, Squares};
