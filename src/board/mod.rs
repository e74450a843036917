//! The rules on any board, and how positions and moves are written.
//!
//! A [`Puzzle`] is a [`Position`] and a goal on a [`Shape`] of up to 8×8. A [`Board`] is a position
//! of the standard puzzle in 64 bits, which is always solvable.
//!
//! ```
//! use knight_spirit::Puzzle;
//!
//! let guarini = Puzzle::parse("1*1/***/0*0", Some("swap"))?;
//! let jump = guarini.parse_move("a1-b3")?;
//! assert_eq!(guarini.play(jump)?.position().to_string(), "101/***/**0");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
pub(crate) mod goal;
pub(crate) mod layout;
mod markup;
mod moves;
pub(crate) mod notation;
mod position;
mod puzzle;
mod shape;
mod square;
mod standard;
pub(crate) mod symbol;

pub use error::{BoardError, MoveError};
pub use goal::Goal;
pub use moves::{Move, MoveKind};
pub use position::{Cell, Colour, Position};
pub use puzzle::Puzzle;
pub use shape::Shape;
pub use square::{Square, Squares};
pub use standard::Board;
