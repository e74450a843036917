//! The input and output formats of online judges.

mod text;

pub use text::decoded;
