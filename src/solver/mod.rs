//! Shortest solutions: IDA*, its lower bounds, the exact table, and a [`Solver`] that picks.

mod analysis;
#[cfg(not(target_arch = "wasm32"))]
mod batch;
mod bounds;
mod budget;
mod effort;
mod exact;
mod ida_star;
mod methods;
mod oracle;
mod regions;
mod search;

pub use analysis::Analysis;
#[cfg(not(target_arch = "wasm32"))]
pub use batch::Batch;
pub use bounds::{LowerBound, Misplaced, NoBound, PatternDatabase};
pub use effort::{Progress, Solver};
pub(crate) use exact::levels;
pub use exact::{ExactTable, OutOfMemory, census};
pub(crate) use ida_star::Dive;
pub use ida_star::ida_star;
pub use methods::Method;
pub use search::{Iteration, Limits, Outcome, Search};
