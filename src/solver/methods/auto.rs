//! The searches that a fresh solver runs, with their nodes added up.

use crate::board::Board;
use crate::solver::backend::Backend;
use crate::solver::error::Unanswered;
use crate::solver::solver::expect_solvable;
use crate::solver::tiers::Workload;
use crate::solver::{Limits, Node, Observer, Outcome, Search, Solver};

pub fn search(board: Board, limits: Limits, observer: &mut dyn Observer) -> Search {
    let (mut nodes, mut iterations, mut observer_stopped) = (0, Vec::new(), false);
    let outcome = Solver::new().ask(Board::GOAL.into(), Workload::Single, |backend| {
        let Backend::IdaStar(searcher) = backend else { unreachable!("that needs bulk work") };
        let mut watch = |node: Node| {
            let flow = observer(node);
            observer_stopped = flow.is_break();
            flow
        };
        let mut state = searcher.start();
        state.nodes.budget = state.nodes.budget.min(limits.nodes - nodes);
        state.observer = Some(&mut watch);
        let search = state.ida_star(board, limits.moves);
        nodes += search.nodes;
        iterations.extend(search.iterations);
        if search.outcome == Outcome::GaveUp && !observer_stopped && nodes < limits.nodes {
            return Err(Unanswered::NeedsLargerTable);
        }
        Ok(search.outcome)
    });
    Search { outcome: expect_solvable(outcome), nodes, iterations }
}
