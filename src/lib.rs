//! The 5×5 knights puzzle.

#[cfg(not(target_arch = "wasm32"))]
pub mod formats;
