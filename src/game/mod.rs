//! The game: an attempt in play, its review, and what a player has achieved and saved.
//!
//! ```
//! use knight_spirit::game::{Progress, PuzzleId};
//!
//! let level = PuzzleId::level(1).unwrap();
//! let mut progress = Progress::default();
//! let jump = knight_spirit::Solver::new().solve(level.start)[0];
//! progress.change(level, 1_800_000_000_000, |attempt| attempt.play(jump))?;
//! assert_eq!(progress.best(level).unwrap().moves(), [jump]);
//! assert_eq!(progress.resume(), PuzzleId::level(2));
//! assert_eq!(Progress::from_save(&progress.to_save())?, progress);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attempt;
mod calendar;
mod draft;
mod progress;
mod puzzle_id;
mod review;
mod save;
mod score;

pub use attempt::{Attempt, PlayError};
pub use calendar::{DateError, Day};
pub use draft::{Draft, Facing};
pub use progress::{Finish, Progress};
pub use puzzle_id::PuzzleId;
pub use review::{Hint, Review, ReviewedMove};
pub use save::SaveError;
pub use score::Score;
