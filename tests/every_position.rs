//! The exact table and the count of strays against a plain breadth-first search, on all positions.

#![cfg(not(target_arch = "wasm32"))]

mod support;

use knight_spirit::Board;
use knight_spirit::solver::{ExactTable, LowerBound, Misplaced, census};
use rayon::prelude::*;
use support::known_census;
use support::plain_bfs::{PlainBfs, colourings, jumps};

fn board(black: u32, gap: u32) -> Board {
    let mut letters: [u8; 25] = std::array::from_fn(|square| b"wb"[black as usize >> square & 1]);
    letters[gap as usize] = b'e';
    str::from_utf8(&letters).unwrap().parse().unwrap()
}

#[test]
fn best_moves_and_bounds_agree_with_plain_search() {
    let truth = PlainBfs::run();
    let table = ExactTable::build(|_| {}).unwrap();
    let count_by_par = |gap| {
        let (mut counts, jumps) = (vec![0; 40], jumps(gap));
        for black in colourings(gap) {
            let (board, par) = (board(black, gap), truth.par(black, gap));
            counts[usize::from(par)] += 1;
            let closer = jumps.iter().filter(|&&from| {
                truth.par(black & !(1 << from) | (black >> from & 1) << gap, from) < par
            });
            let best = table.best_moves(board).map(|jump| support::number(jump.from));
            assert!(best.eq(closer.copied()), "best moves of {board}");
            assert!(Misplaced.of(board) <= par, "misplaced count of {board}");
        }
        counts
    };
    let add = |a: Vec<u32>, b: Vec<u32>| a.iter().zip(b).map(|(a, b)| a + b).collect();
    assert_eq!((0..25).into_par_iter().map(count_by_par).reduce_with(add), Some(known_census()));
}

#[test]
fn census_is_the_known_one() {
    assert_eq!(census().unwrap(), known_census());
}
