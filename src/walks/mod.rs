#![doc = include_str!("../../docs/walks.md")]

mod dijkstra;
mod error;
mod frontier;
mod goldberg_radzik;
mod graph;
mod groups;
mod heaps;
mod options;
mod queue;
mod search;
mod sidetracks;
mod tree;
mod visited;
mod walk;

pub use error::Error;
pub use graph::Edge;
pub(crate) use graph::MAX_EDGES;
pub use options::{Options, Ties};
pub use search::Walks;
pub use walk::Walk;
