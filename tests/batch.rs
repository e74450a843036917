//! Batches against known pars, and when they build the table.

#![cfg(not(target_arch = "wasm32"))]

mod support;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use knight_spirit::puzzles::generate;
use knight_spirit::solver::{Activity, Batch};
use knight_spirit::{Puzzle, Solver};
use support::known_positions;

/// A batch, and a way to ask how many tables it has built.
fn watched_batch() -> (Batch, impl Fn() -> usize) {
    let tables = Arc::new(AtomicUsize::new(0));
    let counter = Arc::clone(&tables);
    let listener = move |progress| {
        counter.fetch_add((progress == Activity::BuildingTable(1.0)).into(), Relaxed);
    };
    (Batch::new(Solver::with_progress(Box::new(listener))), move || tables.load(Relaxed))
}

#[test]
fn answers_are_the_solvers_in_order_whatever_the_groups_and_limit() {
    let mut known: Vec<_> = known_positions().collect();
    fastrand::Rng::with_seed(1).shuffle(&mut known);
    let puzzles: Vec<Puzzle> = known.iter().map(|known| known.board.into()).collect();
    let mut solver = Solver::new();
    for (group, limit) in [(1, 39), (7, 22), (100, 15), (600, 30), (2000, 256), (2000, 0)] {
        let mut batch = Batch::new(Solver::new());
        let answers: Vec<_> =
            puzzles.chunks(group).flat_map(|group| batch.try_solve_within(group, limit)).collect();
        assert_eq!(answers.len(), known.len());
        for (known, answer) in known.iter().zip(answers) {
            let expected = (usize::from(known.par) <= limit).then(|| solver.solve(known.board));
            assert_eq!(answer, Ok(expected), "{} within {limit}", known.board);
        }
    }
}

#[test]
fn analyses_count_the_known_solutions() {
    let puzzles: Vec<Puzzle> = known_positions().map(|known| known.board.into()).collect();
    let found =
        Batch::new(Solver::new()).try_analyse(&puzzles, |it| (it.par(), it.solution_count()));
    let known: Vec<_> = known_positions().map(|it| Ok((it.par.into(), it.solutions))).collect();
    assert_eq!(found, known);
}

#[test]
fn a_contest_file_needs_no_memory_for_the_exact_table() {
    let (mut batch, tables) = watched_batch();
    let puzzles: Vec<_> = generate(15, 1).take(1000).map(Puzzle::from).collect();
    assert!(batch.try_solve_within(&puzzles, 15).iter().all(|it| matches!(it, Ok(Some(_)))));
    assert_eq!(tables(), 0);
}

#[test]
fn a_long_stream_builds_the_exact_table_once() {
    let (mut batch, tables) = watched_batch();
    for board in generate(28, 1).take(5000) {
        let moves = batch.try_solve_within(&[board.into()], 28).remove(0).unwrap();
        assert_eq!(moves.map(|moves| moves.len()), Some(28));
    }
    assert_eq!(tables(), 1);
}
