//! The positions that levels and dailies are drawn from, each at most once.

use std::collections::HashSet;

use knight_spirit::puzzles::generate_each;
use knight_spirit::{Board, Solver};

use crate::SEED;
use crate::measures::Measures;

/// Deeper positions are too hard to plan.
const DEEPEST: u8 = 16;

pub struct Stock {
    /// By par, in the generator's order.
    boards: Vec<Vec<Board>>,
    taken: HashSet<Board>,
    solver: Solver,
}

impl Stock {
    pub fn new() -> Self {
        let boards = generate_each(0..=DEEPEST, SEED).map(|(_, boards)| boards.collect()).collect();
        Self { boards, taken: HashSet::new(), solver: Solver::new() }
    }

    pub fn par(&mut self, board: Board) -> u8 {
        self.solver.solve(board).len() as u8
    }

    pub fn measure(&mut self, board: Board) -> Measures {
        Measures::of(board, &mut self.solver)
    }

    /// The positions of this par that are still free, less each twin of an earlier one. `looks`
    /// spares measuring those that a glance rules out.
    pub fn offer(&mut self, par: u8, looks: fn(Board) -> bool) -> impl Iterator<Item = Measures> {
        let Self { boards, taken, solver } = self;
        let mut seen = taken.clone();
        boards[usize::from(par)]
            .iter()
            .filter(move |&&board| looks(board) && seen.insert(identity(board)))
            .map(|&board| Measures::of(board, solver))
    }

    pub fn take(&mut self, board: Board) {
        self.taken.insert(identity(board));
    }
}

/// A position and its twin are one puzzle.
fn identity(board: Board) -> Board {
    board.min(board.twin())
}
