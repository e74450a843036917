//! The solver's own plan, with its nodes counted: search for a while, then build the exact table.

use crate::board::Board;
use crate::solver::budget::NODE_BUDGET;
use crate::solver::{ExactTable, Iteration, Limits, Outcome, PatternDatabase, Search, ida_star};

/// Building the table generates every position once.
const TABLE_NODES: u64 = 67_603_900;

pub fn search(board: Board, limits: Limits) -> Search {
    let within = |nodes| ida_star(board, &PatternDatabase, Limits { nodes, ..limits });
    if limits.nodes < NODE_BUDGET + TABLE_NODES {
        return within(limits.nodes);
    }
    let mut search = within(NODE_BUDGET);
    if search.outcome != Outcome::GaveUp {
        return search;
    }
    let Ok(table) = ExactTable::build(|_| {}) else {
        return within(limits.nodes);
    };
    let moves: Vec<_> = table.descent(board).collect();
    search.outcome = if moves.len() <= limits.moves.into() {
        Outcome::Solved(moves)
    } else {
        Outcome::OverLimit
    };
    search.nodes += TABLE_NODES;
    search.iterations.push(Iteration { depth: Board::MAX_PAR, nodes: TABLE_NODES });
    search
}
