//! The solver against known positions and against itself.

#![cfg(not(target_arch = "wasm32"))]

mod support;

use std::sync::mpsc;

use knight_spirit::game::Review;
use knight_spirit::solver::{
    Activity, ExactTable, Limits, LowerBound, Misplaced, Outcome, PatternDatabase, ida_star,
};
use knight_spirit::{Board, Solver};
use support::play::wander;
use support::{Known, known_positions, random_board, replay};

fn check(solver: &mut Solver, known: &Known) {
    let Known { board, par, .. } = *known;
    let moves = solver.solve(board);
    assert_eq!(moves.len(), usize::from(par), "{board}");
    assert!(replay(board, &moves).is_solved(), "{board}");

    let best = solver.try_best_moves(board.into()).unwrap();
    let mut squares: Vec<_> = best.iter().map(|jump| jump.from.name()).collect();
    squares.sort_unstable();
    assert_eq!(squares, known.best, "{board}");

    let analysis = solver.analyse(board);
    assert_eq!(
        (analysis.par(), analysis.solution_count()),
        (par.into(), known.solutions),
        "{board}"
    );
    assert!(analysis.best_moves().eq(best), "{board}");
    assert_eq!(analysis.solution(0).as_ref(), Some(&moves), "{board}");

    assert_eq!(solver.solve_within(board, par), Some(moves), "{board}");
    if par > 0 {
        assert_eq!(solver.solve_within(board, par - 1), None, "{board}");
    }
}

#[test]
fn known_positions_are_reproduced_by_search_alone() {
    assert_eq!(known_positions().count(), 1165);
    let mut solver = Solver::with_progress(Box::new(|work| panic!("{work:?}")));
    known_positions().for_each(|known| check(&mut solver, &known));
}

#[test]
fn a_long_review_from_the_table_agrees_with_search() {
    let (sender, reports) = mpsc::channel();
    let mut reviewer = Solver::with_progress(Box::new(move |report| sender.send(report).unwrap()));
    let start = known_positions().last().unwrap().board;
    let game = wander(start.into(), 20_000, &mut fastrand::Rng::with_seed(3));
    let review = Review::of(start.into(), game.moves(), &mut reviewer).unwrap();
    let mut solver = Solver::new();
    for reviewed in review.moves.iter().step_by(37) {
        assert_eq!(solver.try_best_moves(reviewed.board).as_ref(), Ok(&reviewed.best));
    }
    known_positions().step_by(7).for_each(|known| check(&mut reviewer, &known));

    let share = |report| match report {
        Activity::BuildingTable(share) => share,
        Activity::SearchingWithoutTable => panic!("memory was refused"),
    };
    let shares: Vec<f32> = reports.try_iter().map(share).collect();
    assert!(shares.is_sorted_by(|earlier, later| earlier < later), "it is built once");
    assert_eq!(shares.last(), Some(&1.0));
}

#[test]
fn search_and_table_give_the_same_solution() {
    let table = ExactTable::build(|_| {}).unwrap();
    let mut rng = fastrand::Rng::with_seed(1);
    for board in (0..300).map(|_| random_board(&mut rng)) {
        let search = ida_star(board, &PatternDatabase, Limits::default());
        assert_eq!(search.outcome, Outcome::Solved(table.descent(board).collect()), "{board}");
    }
}

#[test]
fn listed_solutions_are_distinct_ordered_and_complete() {
    let mut solver = Solver::new();
    for known in known_positions().filter(|known| known.solutions < 200) {
        let solutions: Vec<_> = solver.analyse(known.board).solutions().collect();
        assert_eq!(solutions.len() as u64, known.solutions);
        assert!(solutions.is_sorted_by(|earlier, later| earlier < later));
        assert!(solutions.iter().all(|moves| replay(known.board, moves).is_solved()));
    }
}

#[test]
fn a_search_gives_up_at_its_budget() {
    let board = known_positions().last().unwrap().board;
    let search = ida_star(board, &Misplaced, Limits { nodes: 5000, ..Limits::default() });
    assert_eq!((search.outcome, search.nodes), (Outcome::GaveUp, 5000));
    assert_eq!(search.iterations.iter().map(|iteration| iteration.nodes).sum::<u64>(), 5000);
}

#[test]
fn updated_bounds_equal_fresh_ones() {
    fn check(bound: &impl LowerBound, board: Board) {
        for (jump, next) in board.successors() {
            let updated = bound.after(bound.summarise(board), board, jump.from);
            assert_eq!(bound.moves_needed(updated), bound.of(next), "{board} {jump}");
        }
    }
    let mut rng = fastrand::Rng::with_seed(2);
    for board in (0..20_000).map(|_| random_board(&mut rng)) {
        check(&Misplaced, board);
        check(&PatternDatabase, board);
    }
}
