//! The game: an attempt in play, why its moves are good or bad, and what a player has achieved.
//!
//! ```
//! use knight_spirit::game::{Now, Progress, PuzzleId};
//!
//! let level = PuzzleId::level(1).unwrap();
//! let now = Now { millis: 1_800_000_000_000, today: "2027-01-15".parse()? };
//! let mut progress = Progress::default();
//! let jump = knight_spirit::Solver::new().try_solve(level.start)?[0];
//! progress.change(level, now, |attempt| attempt.play(jump))?;
//! assert_eq!(progress.best(level).unwrap().moves(), [jump]);
//! assert_eq!(progress.resume(), PuzzleId::level(2));
//! assert_eq!(Progress::from_save(&progress.to_save())?, progress);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attempt;
mod calendar;
mod dailies;
mod draft;
mod explain;
mod help;
mod hint;
mod lesson;
mod links;
mod merge;
mod mistake;
mod next;
mod orientation;
mod progress;
mod puzzle_id;
mod record;
mod review;
mod save;
mod score;
mod untangle;

pub use attempt::{Attempt, PlayError};
pub use calendar::{DateError, Day, Now};
pub use dailies::{DailyRecord, TakeBacks};
pub use draft::Draft;
pub use explain::{Explanation, Homecoming, Reason, Tally};
pub use help::{Help, HelpKind};
pub use hint::Hint;
pub use lesson::Lesson;
pub use links::{Link, links};
pub use merge::Imported;
pub use mistake::{Cause, Flaw, Mistake};
pub use next::Next;
pub use orientation::Orientation;
pub use progress::{Progress, Unfinished};
pub use puzzle_id::PuzzleId;
pub use record::Finish;
pub use review::{Review, ReviewError, ReviewedMove};
pub use save::SaveError;
pub use score::{Grade, Score};
pub use untangle::{Layout, untangle};
