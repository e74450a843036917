//! Turns the readable lists of puzzles into Rust expressions of one word a board.

use crate::board::{Board, Square};

/// The rows under a list's heading: the board packed for `Board::unpack`, and the other columns.
fn rows(list: &str) -> impl Iterator<Item = (u32, Vec<&str>)> {
    list.lines().skip(1).map(|line| {
        let mut columns = line.split('\t');
        let position = columns.next().unwrap_or_default();
        let board: Board = position.parse().unwrap_or_else(|error| panic!("{line}: {error}"));
        (board.black_bits() | (board.gap().index() as u32) << Square::COUNT, columns.collect())
    })
}

/// One slice of boards for each par.
pub fn pool() -> String {
    let rows: Vec<_> = rows(include_str!("../src/puzzles/lists/pool.tsv")).collect();
    let pars = rows.chunk_by(|(_, one), (_, other)| one[0] == other[0]);
    slice(pars.map(|rows| slice(rows.iter().map(|(word, _)| word.to_string()))))
}

fn slice(items: impl Iterator<Item = String>) -> String {
    format!("&[{}]", items.collect::<Vec<_>>().join(","))
}
