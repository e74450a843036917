#![doc = include_str!("../../docs/walks.md")]

mod adjacency;
mod dijkstra;
mod distinct;
mod error;
mod frontier;
mod goldberg_radzik;
mod graph;
mod heaps;
mod memory;
mod options;
mod queue;
mod search;
mod sidetracks;
mod steps;
mod tree;
mod visited;
mod walk;
mod waves;

pub use error::Error;
pub use graph::Edge;
pub(crate) use graph::MAX_EDGES;
pub use options::{Options, Ties};
pub use search::{Lengths, Walks};
pub use walk::Walk;
