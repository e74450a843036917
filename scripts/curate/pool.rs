//! The deep positions that free play draws from.

use std::fmt::Write;

use knight_spirit::Board;
use knight_spirit::puzzles::generate_each;

use crate::{SEED, identity};

/// Their twins double it.
const BOARDS_A_PAR: usize = 64;

pub fn list() -> String {
    let mut list = String::from("position\tpar\n");
    for (par, boards) in generate_each(21..=Board::MAX_PAR, SEED) {
        let mut chosen: Vec<_> =
            boards.filter(|&board| board == identity(board)).take(BOARDS_A_PAR).collect();
        chosen.sort_unstable();
        for board in chosen {
            writeln!(list, "{board}\t{par}").unwrap();
        }
    }
    list
}
