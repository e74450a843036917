//! The databases on every position, against an independent breadth-first search.

#[path = "../../../../tests/support/plain_bfs.rs"]
#[allow(dead_code, reason = "the other tests use the rest")]
mod plain_bfs;

use plain_bfs::{COLOURINGS, PlainBfs};

use super::{Cursor, Patterns};
use crate::board::{Board, Position, Puzzle};
use crate::solver::Solver;

/// Every size that a solver builds.
const SIZES: [u32; 4] = [13, 16, 20, 22];

/// A walk that visits each position once, ever further from the goal, and carries the bounds along
/// as a search does.
struct Walk {
    bfs: PlainBfs,
    visited: Vec<bool>,
    databases: [Patterns; SIZES.len()],
    by_par: Vec<Vec<Board>>,
}

fn bits(board: Board) -> (u32, u32) {
    (board.black().map(|square| 1 << square.number()).sum(), board.gap().number() as u32)
}

impl Walk {
    fn visit(
        &mut self,
        board: Board,
        (black, gap): (u32, u32),
        cursors: [Cursor; SIZES.len()],
        par: u8,
    ) {
        assert!(cursors.iter().all(|cursor| cursor.bound() <= par), "{board}");
        if self.by_par[usize::from(par)].len() < 100 {
            self.by_par[usize::from(par)].push(board);
            assert_eq!(self.databases.each_ref().map(|it| it.cursor(board)), cursors, "{board}");
        }
        for (jump, next) in board.successors() {
            let from = jump.from.number() as u32;
            let black = black & !(1 << from) | (black >> from & 1) << gap;
            let is_further = self.bfs.par(black, from) > par;
            if is_further && !std::mem::replace(&mut self.visited[self.bfs.rank(black, from)], true)
            {
                let after =
                    |size: usize| self.databases[size].after(cursors[size], board, jump.from);
                self.visit(next, (black, from), std::array::from_fn(after), par + 1);
            }
        }
    }
}

/// Checks the bounds everywhere, and the answers on the deepest positions and some of each par.
fn check(text: &str, deepest_par: usize) {
    let position: Position = text.parse().unwrap();
    let goal = Board::packed(position).unwrap();
    let mut walk = Walk {
        bfs: PlainBfs::to(bits(goal)),
        visited: vec![false; 25 * COLOURINGS],
        databases: SIZES.map(|tracked| Patterns::build(goal, tracked).unwrap()),
        by_par: vec![Vec::new(); 64],
    };
    walk.visit(goal, bits(goal), walk.databases.each_ref().map(|it| it.cursor(goal)), 0);
    assert_eq!(walk.visited.iter().filter(|&&visited| visited).count() + 1, 25 * COLOURINGS);
    walk.by_par.retain(|boards| !boards.is_empty());
    assert_eq!(walk.by_par.len() - 1, deepest_par);

    let par = |board| walk.bfs.par(bits(board).0, bits(board).1);
    let closer = |board: Board| board.successors().filter(move |&(_, next)| par(next) < par(board));
    let samples = walk.by_par.iter().flat_map(|boards| boards.iter().step_by(25));
    let mut solver = Solver::new();
    for &board in samples.chain(&walk.by_par[deepest_par]) {
        let puzzle = Puzzle::new(board.into(), position).unwrap();
        let line = std::iter::successors(closer(board).next(), |&(_, next)| closer(next).next());
        assert_eq!(solver.try_solve(puzzle), Ok(line.map(|(jump, _)| jump).collect()), "{board}");
        assert_eq!(
            solver.try_best_moves(puzzle),
            Ok(closer(board).map(|(jump, _)| jump).collect())
        );
    }
}

#[test]
fn the_standard_goal() {
    check(&Board::GOAL.to_string(), Board::MAX_PAR.into());
}

#[test]
#[ignore = "one of the deep checks"]
fn the_ring() {
    check("01110/10001/10*01/10001/01110", 47);
}

#[test]
#[ignore = "one of the deep checks"]
fn a_goal_with_no_twin_and_its_gap_on_a_dark_square() {
    check("1*111/11111/11100/00000/00000", 42);
}
