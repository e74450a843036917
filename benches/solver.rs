//! The exact table beside a plain breadth-first search, and the library's other timings.
//!
//! With `--plain-bfs` it prints only that search's time in milliseconds, for `wasm.mjs`.

#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

#[path = "../tests/support/mod.rs"]
mod known;
mod support;

use std::time::Duration;

use knight_spirit::puzzles::generate;
use knight_spirit::solver::{Batch, ExactTable};
use knight_spirit::{Board, Puzzle, Solver};
use known::any_bfs::AnyBfs;
use known::plain_bfs::PlainBfs;
use support::{heading, median, note, race, time};

const SAMPLE: usize = 1000;

fn main() {
    let plain_bfs = support::baseline(PlainBfs::run);
    if std::env::args().any(|argument| argument == "--plain-bfs") {
        return println!("{}", plain_bfs.as_secs_f64() * 1e3);
    }
    heading("The solver, natively");
    let table = || median(9, || ExactTable::build(|_| {}).unwrap());
    race("exact table", table(), "plain BFS", plain_bfs, Some(55.0));
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    race("exact table, one thread", one_thread.install(table), "plain BFS", plain_bfs, None);

    for par in [10, 15, 20, 24, 30, 36] {
        by_search(par);
    }
    from_the_table();
    other_boards();
    for (par, count) in [(10, 1000), (24, 1_000_000), (39, 62)] {
        let took = median(3, || generate(par, 1).take(count).last());
        note(&format!("generate, {count} boards of par {par}"), &format!("{took:.2?}"));
    }
}

/// One solver for all, which builds the databases that they need on the first round.
fn by_search(par: u8) {
    let (boards, mut solver): (Vec<_>, _) =
        (generate(par, 1).take(2 * SAMPLE).collect(), Solver::new());
    let (first, second) = boards.split_at(SAMPLE);
    mean(first, |board| solver.solve(board));
    let solve = mean(second, |board| solver.solve(board));
    let analyse = mean(first, |board| solver.analyse(board));
    note(&format!("solve and analyse, par {par}, mean"), &format!("{solve:.2?} and {analyse:.2?}"));
}

fn from_the_table() {
    let mut rng = fastrand::Rng::with_seed(1);
    let boards: Vec<_> = (0..100 * SAMPLE).map(|_| known::random_board(&mut rng).into()).collect();
    let mut batch = Batch::new(Solver::new());
    let mut solve = || batch.try_solve_within(&boards, usize::MAX);
    let each = median(3, &mut solve) / boards.len() as u32;
    note("solve in a batch that has its table, random boards, mean", &format!("{each:.2?}"));
}

fn other_boards() {
    let fresh = |start: &str| {
        let puzzle = Puzzle::parse(start, Some("swap")).unwrap();
        median(5, || Solver::new().try_solve(puzzle).unwrap())
    };
    let hashed = median(3, || AnyBfs::run("1111/****/****/0000"));
    let ours = fresh("0000/****/****/1111");
    race("4×4 to its swap, 900,900 positions", ours, "BFS with a hash map", hashed, None);
    let large = fresh("1111*/*****/*****/0000*");
    note("4×5 to its swap, 8.8 million positions", &format!("{large:.2?}"));
}

/// The mean time of `work` on one of `boards`.
fn mean<T>(boards: &[Board], mut work: impl FnMut(Board) -> T) -> Duration {
    boards.iter().map(|&board| time(|| work(board))).sum::<Duration>() / boards.len() as u32
}
