//! Breadth-first search from the position and from the goal, until the two meet.

use crate::board::{Board, Move};
use crate::solver::search::{NodeCounter, Stopped};
use crate::solver::{Iteration, Limits, Outcome, Search};

/// The positions at one distance from an end, sorted.
type Layer = Vec<Board>;

pub fn search(board: Board, limits: Limits) -> Search {
    let (mut forward, mut backward) = (Side::at(board), Side::at(Board::GOAL));
    let mut nodes = NodeCounter { spent: 0, budget: limits.nodes };
    let mut iterations = Vec::new();
    let mut depth = 0;
    let outcome = loop {
        let reached = forward.frontier.iter().copied();
        let meetings: Layer =
            reached.filter(|&board| contains(&backward.frontier, board)).collect();
        if !meetings.is_empty() {
            break Outcome::Solved(first_solution(board, &forward, meetings, &backward));
        }
        if depth == limits.moves {
            break Outcome::OverLimit;
        }
        depth += 1;
        let is_smaller = forward.frontier.len() <= backward.frontier.len();
        let side = if is_smaller { &mut forward } else { &mut backward };
        let before = nodes.spent;
        let grown = side.grow(&mut nodes);
        iterations.push(Iteration { depth, nodes: nodes.spent - before });
        if grown.is_err() {
            break Outcome::GaveUp;
        }
    };
    Search { outcome, nodes: nodes.spent, iterations }
}

/// The search from one end.
struct Side {
    earlier: Vec<Layer>,
    frontier: Layer,
}

impl Side {
    fn at(end: Board) -> Self {
        Self { earlier: Vec::new(), frontier: vec![end] }
    }

    fn grow(&mut self, nodes: &mut NodeCounter) -> Result<(), Stopped> {
        // Reserving exactly keeps memory within the budget, where doubling would overshoot.
        let moves: usize = self.frontier.iter().map(|board| board.gap().neighbours().len()).sum();
        let mut next = Layer::new();
        let nodes_left = nodes.budget - nodes.spent;
        next.try_reserve_exact(nodes_left.min(moves as u64) as usize).map_err(|_| Stopped)?;
        for (_, board) in self.frontier.iter().flat_map(|board| board.successors()) {
            nodes.count()?;
            next.push(board);
        }
        next.sort_unstable();
        next.dedup();
        // Each move changes the distance by one, so only the last layer can come up again.
        if let Some(last) = self.earlier.last() {
            next.retain(|&board| !contains(last, board));
        }
        next.shrink_to_fit();
        self.earlier.push(std::mem::replace(&mut self.frontier, next));
        Ok(())
    }
}

/// Narrows the forward layers to the positions that lead to a meeting, then takes the first move
/// into each layer in turn.
fn first_solution(start: Board, forward: &Side, meetings: Layer, backward: &Side) -> Vec<Move> {
    let mut useful = vec![meetings];
    for layer in forward.earlier.iter().rev() {
        let later = useful.last().into_iter().flatten();
        let neighbours = later.flat_map(|board| board.successors().map(|(_, next)| next));
        let mut earlier: Layer = neighbours.filter(|&board| contains(layer, board)).collect();
        earlier.sort_unstable();
        earlier.dedup();
        useful.push(earlier);
    }
    let layers = useful.iter().rev().skip(1).chain(backward.earlier.iter().rev());
    let step = |board: &mut Board, layer| {
        let (jump, next) = board.successors().find(|&(_, next)| contains(layer, next))?;
        *board = next;
        Some(jump)
    };
    layers.scan(start, step).collect()
}

fn contains(layer: &Layer, board: Board) -> bool {
    layer.binary_search(&board).is_ok()
}
