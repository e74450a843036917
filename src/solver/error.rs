//! Why a puzzle gets no solution. JavaScript gets each as a code with fields.

use std::fmt;

use super::OutOfMemory;
use super::search::Stopped;

/// Why a puzzle gets no solution.
#[derive(Clone, Copy, PartialEq, Debug, thiserror::Error)]
#[cfg_attr(js, derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(js, serde(tag = "code", rename_all = "kebab-case"))]
pub enum SolveError {
    /// The search has proved that there is none.
    #[error("no moves lead from the start to the goal")]
    Unreachable,
    /// It was refused without a search.
    #[error("the knights have {} arrangements, and the limit is {}", Size(*arrangements), Size((*limit).into()))]
    TooLarge {
        /// In how many ways the knights can stand on the board.
        arrangements: f64,
        /// The most that are searched.
        limit: u32,
    },
    /// The system refused the memory for the search.
    #[error("{}", OutOfMemory)]
    OutOfMemory,
}

impl From<OutOfMemory> for SolveError {
    fn from(_: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
}

/// Why a back end has not answered a question.
pub(super) enum Unanswered {
    NeedsLargerTable,
    Failed(SolveError),
}

impl From<Stopped> for Unanswered {
    fn from(_: Stopped) -> Self {
        Self::NeedsLargerTable
    }
}

impl From<OutOfMemory> for Unanswered {
    fn from(error: OutOfMemory) -> Self {
        Self::Failed(error.into())
    }
}

/// A count in groups of three digits, or roughly where a float no longer holds them all. Printing
/// the float itself would add 8 KB to the page.
struct Size(f64);

impl fmt::Display for Size {
    #[expect(clippy::cast_sign_loss, reason = "a count is not negative")]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 as u64 {
            count @ ..1000 => write!(f, "{count}"),
            count @ ..100_000_000_000_000 => {
                write!(f, "{},{:03}", Self((count / 1000) as f64), count % 1000)
            }
            _ => {
                let scaled = (self.0 / 1e14) as u64;
                write!(
                    f,
                    "over {}×10^{}",
                    scaled / 10_u64.pow(scaled.ilog10()),
                    scaled.ilog10() + 14
                )
            }
        }
    }
}
