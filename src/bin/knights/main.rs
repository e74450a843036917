//! The `knights` command: parse, call the library, print.

// `wasm-pack test` builds every target, and the command has no place in a browser.
#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

use clap::Parser;

/// Solve the 5×5 knights puzzle, and find k shortest walks.
#[derive(Parser)]
#[command(name = "knights", version)]
struct Cli {}

fn main() {
    Cli::parse();
}
