//! Shortest solutions. [`Solver`] answers any puzzle, and [`ida_star`] is the search by itself.

mod analysis;
mod backend;
#[cfg(not(target_arch = "wasm32"))]
mod batch;
mod error;
mod methods;
mod search;
#[expect(clippy::module_inception, reason = "a newcomer looks for `Solver` under its name")]
mod solver;
mod tables;
mod tiers;

pub use analysis::Analysis;
pub use backend::check_size;
#[cfg(not(target_arch = "wasm32"))]
pub use batch::Batch;
pub use error::SolveError;

pub use methods::Method;
pub use search::bounds::{Estimate, LowerBound, Misplaced, PatternDatabase};
pub use search::ida_star::ida_star;
pub use search::observer::{Node, Observer, Verdict};
pub use search::order::{Order, OrderError};
pub use search::settings::{Bound, Settings, Strategy};
pub use search::{Iteration, Limits, Outcome, Search};
pub use solver::{Activity, Solver};
pub(crate) use tables::exact::levels;
pub use tables::exact::{ExactTable, census};

pub use crate::memory::OutOfMemory;
