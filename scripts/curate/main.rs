//! Chooses the lists in `src/puzzles/lists` and writes them: `cargo run --release --example curate`.

mod pool;

use std::{fs, io, path::Path};

use knight_spirit::Board;

const SEED: u64 = 2005;

/// A position and its twin are one puzzle, which this names.
fn identity(board: Board) -> Board {
    board.min(board.twin())
}

fn main() -> io::Result<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/puzzles/lists");
    fs::write(folder.join("pool.tsv"), pool::list())
}

#[test]
fn the_committed_pool_is_reproduced() {
    assert!(pool::list().lines().eq(include_str!("../../src/puzzles/lists/pool.tsv").lines()));
}
