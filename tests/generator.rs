//! Generated and random puzzles against the census and the exact table.

#![cfg(not(target_arch = "wasm32"))]

mod support;

use std::collections::HashSet;

use knight_spirit::Board;
use knight_spirit::puzzles::{generate, generate_each, random_puzzle};
use knight_spirit::solver::ExactTable;
use support::known_census;

#[test]
fn each_par_gives_as_many_boards_as_the_census_and_of_that_par() {
    let table = ExactTable::build(|_| {}).unwrap();
    let mut counts = Vec::new();
    for (par, boards) in generate_each(0..=Board::MAX_PAR, 1) {
        let count = boards.len();
        let sample: HashSet<_> = boards.take(4000).collect();
        assert_eq!(sample.len(), count.min(4000), "repeats at par {par}");
        assert!(sample.iter().all(|&board| table.descent(board).count() == usize::from(par)));
        counts.push(count as u32);
    }
    assert_eq!(counts, known_census());
}

#[test]
fn no_board_is_generated_above_the_highest_par() {
    assert_eq!(generate(40, 1).count(), 0);
    assert_eq!(generate(u8::MAX, 1).count(), 0);
}

#[test]
fn the_order_depends_on_the_seed_and_not_on_the_range() {
    let (_, in_range) = generate_each(3..=6, 1).last().unwrap();
    assert!(generate(6, 1).eq(in_range));
    assert!(generate(6, 1).ne(generate(6, 2)));
}

#[test]
fn random_puzzles_have_their_par_and_vary() {
    let table = ExactTable::build(|_| {}).unwrap();
    for (par, positions) in (0..).zip(known_census()).skip(1) {
        let puzzles: HashSet<_> = (0..200).map(|seed| random_puzzle(par, seed).unwrap()).collect();
        for puzzle in &puzzles {
            assert_eq!((puzzle.par, table.descent(puzzle.board).count()), (par, par.into()));
        }
        assert!(puzzles.len() as u32 >= (positions * 3 / 4).min(80), "variety at par {par}");
    }
}

#[test]
fn there_is_no_random_puzzle_outside_the_pars() {
    assert_eq!([0, 40, u8::MAX].map(|par| random_puzzle(par, 1)), [None; 3]);
}
