//! The questions that a solver answers, by search or from the exact table.

use std::collections::BinaryHeap;

use super::ida_star::Dive;
use super::search::OutOfNodes;
use super::{ExactTable, Limits, Outcome, PatternDatabase, ida_star};
use crate::board::{Board, Move};

/// Where the facts about positions come from while one question is being answered.
#[derive(Clone, Copy)]
pub(crate) enum Oracle<'a> {
    Search { nodes_left: u64 },
    Table(&'a ExactTable),
}

impl Oracle<'_> {
    pub fn solve(&mut self, board: Board, limit: u8) -> Result<Option<Vec<Move>>, OutOfNodes> {
        match self {
            Self::Table(table) => {
                let mut moves = Vec::with_capacity(Board::MAX_PAR.into());
                moves.extend(table.descent(board).take(usize::from(limit) + 1));
                Ok((moves.len() <= limit.into()).then_some(moves))
            }
            Self::Search { nodes_left } => {
                let limits = Limits { moves: limit, nodes: *nodes_left };
                let search = ida_star(board, &PatternDatabase, limits);
                *nodes_left -= search.nodes;
                match search.outcome {
                    Outcome::Solved(moves) => Ok(Some(moves)),
                    Outcome::OverLimit => Ok(None),
                    Outcome::GaveUp => Err(OutOfNodes),
                }
            }
        }
    }

    pub fn par(&mut self, board: Board) -> Result<u8, OutOfNodes> {
        Ok(self.solve(board, Board::MAX_PAR)?.map_or(Board::MAX_PAR, |moves| moves.len() as u8))
    }

    /// The moves that lead closer from `board`, whose par is known.
    pub fn best_moves(&mut self, board: Board, par: u8) -> Result<Vec<Move>, OutOfNodes> {
        match self {
            Self::Table(table) => Ok(table.best_moves(board).collect()),
            Self::Search { nodes_left } => {
                let mut dive = Dive::new(&PatternDatabase, *nodes_left);
                let mut best = Vec::new();
                for jump in board.legal_moves() {
                    if dive.is_best(board, jump, par)? {
                        best.push(jump);
                    }
                }
                *nodes_left -= dive.nodes.spent;
                Ok(best)
            }
        }
    }

    /// [`Self::best_moves`] for any position on an optimal solution of `start`, from one search.
    pub fn best_moves_onward(
        &mut self,
        start: Board,
        par: u8,
    ) -> Result<impl Fn(Board) -> Vec<Move>, OutOfNodes> {
        let mut steps = Vec::new();
        if let Self::Search { nodes_left } = self {
            let mut dive = Dive::new(&PatternDatabase, *nodes_left);
            // Heapsort, as it adds far less code to the download than `sort_unstable`.
            steps = BinaryHeap::from(dive.all_steps(start, par)?).into_sorted_vec();
            *nodes_left -= dive.nodes.spent;
        }
        let oracle = *self;
        Ok(move |board: Board| match oracle {
            Self::Table(table) => table.best_moves(board).collect(),
            Self::Search { .. } => {
                let is_step = |&jump: &Move| steps.binary_search(&(board, jump)).is_ok();
                board.legal_moves().filter(is_step).collect()
            }
        })
    }
}
