//! What the tests and benchmarks share.

#![allow(dead_code, reason = "each test uses its own part")]

pub mod any_bfs;
pub mod plain_bfs;
pub mod play;

use knight_spirit::{Board, Move, Puzzle, Square};

/// A row of `positions.tsv`, which a plain breadth-first search made.
pub struct Known {
    pub board: Board,
    pub par: u8,
    pub solutions: u64,
    /// The squares of all optimal first moves, in alphabetical order.
    pub best: Vec<&'static str>,
}

fn rows(table: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

pub fn known_positions() -> impl Iterator<Item = Known> {
    rows(include_str!("../data/positions.tsv")).map(|row| Known {
        board: row[0].parse().unwrap(),
        par: row[1].parse().unwrap(),
        solutions: row[2].parse().unwrap(),
        best: row[3].split(',').filter(|&square| square != "-").collect(),
    })
}

/// The rows of `puzzles.tsv`: each puzzle with its par and number of solutions, if it has any.
pub fn known_puzzles() -> impl Iterator<Item = (Puzzle, Option<(usize, u64)>)> {
    rows(include_str!("../data/puzzles.tsv")).map(|row| {
        let answer = row[2].parse().ok().map(|par| (par, row[3].parse().unwrap()));
        (Puzzle::parse(row[0], Some(row[1])).unwrap(), answer)
    })
}

pub fn known_census() -> Vec<u32> {
    rows(include_str!("../data/census.tsv")).map(|row| row[1].parse().unwrap()).collect()
}

/// A square's place on the 5×5 board, in reading order.
pub fn number(square: Square) -> u32 {
    ((4 - square.rank()) * 5 + square.file()).into()
}

pub fn random_board(rng: &mut fastrand::Rng) -> Board {
    let mut letters = *b"bbbbbbbbbbbbwwwwwwwwwwwwe";
    rng.shuffle(&mut letters);
    str::from_utf8(&letters).unwrap().parse().unwrap()
}

/// Plays `moves`, each of which must be legal.
pub fn replay(board: Board, moves: &[Move]) -> Board {
    moves.iter().fold(board, |board, &jump| board.play(jump).unwrap())
}
