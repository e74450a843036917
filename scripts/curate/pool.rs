//! The deep positions that free play draws from.

use knight_spirit::Board;
use knight_spirit::puzzles::generate_each;

use crate::SEED;

/// Their twins double it.
const BOARDS_A_PAR: usize = 64;

pub fn list() -> Vec<String> {
    let mut rows = vec!["position\tpar".to_owned()];
    for (par, boards) in generate_each(24..=Board::MAX_PAR, SEED) {
        let mut chosen: Vec<_> =
            boards.filter(|&board| board <= board.twin()).take(BOARDS_A_PAR).collect();
        chosen.sort_unstable();
        rows.extend(chosen.iter().map(|board| format!("{board}\t{par}")));
    }
    rows
}
