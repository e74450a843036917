//! The JavaScript bindings. Each checks its arguments, calls the crate and converts the result.
//!
//! The feature `js` exports `Board`, `Solver` and `randomPuzzle`, and `js-game` adds the rest.
//! Doc comments here become those of the TypeScript types, so they use JavaScript's names.

#![allow(clippy::missing_errors_doc, reason = "JavaScript's docs say what throws")]
#![cfg_attr(not(feature = "js-game"), allow(unused, reason = "some helpers serve only the game"))]

use wasm_bindgen::prelude::*;

mod analysis;
mod arguments;
mod board;
mod board_view;
#[cfg(feature = "js-game")]
pub mod game;
mod solver;
mod thrown;

pub use board::{Board, random_puzzle};
pub use solver::Solver;
pub use thrown::Thrown;

/// The generated classes mention `Symbol.dispose`, which TypeScript lacks when it targets ES2022.
#[wasm_bindgen(typescript_custom_section)]
const DISPOSE: &str =
    "declare global { interface SymbolConstructor { readonly dispose: unique symbol } }";

#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}
