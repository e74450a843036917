//! `knights walks` as a whole process: its time and peak memory, beside other solutions'.
//!
//! | Variable, each optional | Names |
//! | --- | --- |
//! | `PEER_GANDYLI`, `PEER_EI1333` | programs that solve Library Checker's `k_shortest_walk` |
//! | `WALKS_CASES` | a folder of `NAME.in` in that format; any `NAME.out` is the right answer |

#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

mod graphs;
#[path = "../support/program.rs"]
mod program;
#[path = "../support/mod.rs"]
mod support;
mod tables;

use program::{Program, path_from};

fn main() -> anyhow::Result<()> {
    let mut programs = vec![knights("count")];
    programs.extend(Program::peer(tables::REFERENCE, "PEER_GANDYLI"));
    programs.extend(Program::peer("ei1333", "PEER_EI1333"));
    if let Some(folder) = path_from("WALKS_CASES") {
        tables::cases(&programs, &folder)?;
    }
    tables::generated(&programs)?;
    tables::growth()?;
    tables::distinct_lengths()
}

fn knights(ties: &'static str) -> Program {
    Program::knights(&["walks", "--format", "library-checker", "--ties", ties])
}
