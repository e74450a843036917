//! The input and output formats of online judges.

pub mod boards;
pub mod graph;
mod text;
