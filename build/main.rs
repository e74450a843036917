//! Makes the data that the crate embeds: the pattern database and the packed lists of puzzles.

#[allow(dead_code, unused_imports, reason = "a small part of the board serves here")]
#[path = "../src/board/mod.rs"]
mod board;
mod lists;
mod patterns;
#[path = "../src/solver/regions.rs"]
mod regions;

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // The lists come in through `include_str!`, so Cargo sees them change.
    println!("cargo::rerun-if-changed=build");
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(folder.join("patterns.bin"), patterns::distances())?;
    fs::write(folder.join("dailies.rs"), lists::dailies())?;
    fs::write(folder.join("levels.rs"), lists::levels())?;
    fs::write(folder.join("pool.rs"), lists::pool())
}
