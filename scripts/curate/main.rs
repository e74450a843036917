//! Chooses the lists in `src/puzzles/lists` and writes them: `cargo run --release --example curate`.

mod dailies;
mod lessons;
mod levels;
mod measures;
mod pool;
mod stock;

use std::{fs, io, path::PathBuf};

use stock::Stock;

const SEED: u64 = 2005;

/// Each list's file and text.
fn lists() -> [(PathBuf, String); 3] {
    let mut stock = Stock::new();
    // The dailies choose first, so that a change to the levels never changes a date.
    let dailies = dailies::list(&mut stock);
    let levels = levels::list(&mut stock);
    [("dailies", dailies), ("levels", levels), ("pool", pool::list())].map(|(name, rows)| {
        let file = format!("{}/src/puzzles/lists/{name}.tsv", env!("CARGO_MANIFEST_DIR"));
        (file.into(), rows.join("\n") + "\n")
    })
}

fn main() -> io::Result<()> {
    lists().into_iter().try_for_each(|(file, text)| fs::write(file, text))
}

#[test]
fn the_committed_lists_are_reproduced() {
    for (file, text) in lists() {
        let committed = fs::read_to_string(&file).unwrap();
        assert!(text.lines().eq(committed.lines()), "{} differs", file.display());
    }
}
