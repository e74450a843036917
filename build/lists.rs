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

/// The boards, and apart from them their pars, which repeat each week and so compress to nothing.
pub fn dailies() -> String {
    let rows = || rows(include_str!("../src/puzzles/lists/dailies.tsv"));
    let boards = slice(rows().map(|(word, _)| word.to_string()));
    format!("({boards}, {})", slice(rows().map(|(_, columns)| columns[0].to_owned())))
}

/// The board, par and caption of each level.
pub fn levels() -> String {
    slice(rows(include_str!("../src/puzzles/lists/levels.tsv")).map(|(word, columns)| {
        format!("({word}, {}, {:?})", columns[0], columns.get(4).unwrap_or(&""))
    }))
}

fn slice(items: impl Iterator<Item = String>) -> String {
    format!("&[{}]", items.collect::<Vec<_>>().join(","))
}
