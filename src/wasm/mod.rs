//! The JavaScript package: convert, call, convert back.
//!
//! Doc comments here become those of the TypeScript types, so they speak JavaScript.

#![allow(clippy::missing_errors_doc, reason = "JavaScript's docs say what throws")]

mod arguments;
mod board;
mod editor;
mod methods;
mod player;
mod player_views;
mod solver;
mod views;

pub use board::{Board, random_puzzle};
pub use methods::{method_names, run_method};
pub use player::Player;
pub use solver::Solver;

#[wasm_bindgen::prelude::wasm_bindgen(start, private)]
fn report_panics() {
    console_error_panic_hook::set_once();
}
