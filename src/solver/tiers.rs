//! When the solver builds a larger table.
//!
//! A larger pattern database saves nodes, but takes longer to build. So the solver starts with none,
//! and builds the next one when its searches have used up a budget of nodes. Each budget takes about
//! as long to search as the next table takes to build, so little time is lost either way.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::backend::Backend;
use super::search::bounds::GoalBound;
use super::search::state::SearchState;
use super::search::transposition::Transpositions;
use super::{ExactTable, OutOfMemory};
use crate::board::Board;
use crate::memory::try_zeros;

struct Tier {
    /// How many squares the pattern database tracks. With none, the bound is the count of strays.
    tracked: Option<u32>,
    /// The size of the transposition table.
    slots: usize,
    /// The first `free` nodes of a search don't count towards the budget, as a larger table would
    /// not save their time.
    free: u64,
    /// The node budget, for single questions and for bulk work.
    budgets: [u64; 2],
}

/// For the standard goal, the exact table takes the place of the last tier.
const TIERS: [Tier; 5] = [
    Tier { tracked: None, slots: 0, free: 100, budgets: [4000, 4000] },
    Tier { tracked: Some(13), slots: 0, free: 100, budgets: [10_000, 10_000] },
    Tier { tracked: Some(16), slots: 1 << 13, free: 250, budgets: [120_000, 120_000] },
    Tier { tracked: Some(20), slots: 1 << 17, free: 50, budgets: [UNLIMITED, LAST_BUDGET] },
    Tier { tracked: Some(22), slots: 1 << 19, free: 0, budgets: [UNLIMITED, UNLIMITED] },
];

const UNLIMITED: u64 = u64::MAX;
/// Natively the exact table is built sooner: on every core, and with wider vectors.
const LAST_BUDGET: u64 = if cfg!(target_arch = "wasm32") { 6_000_000 } else { 1_500_000 };

/// How much is being asked. A batch or the review of a game is bulk work.
#[derive(Clone, Copy)]
pub(super) enum Workload {
    Single,
    Bulk,
}

/// The tables of one tier for one goal, and how much of the tier's budget is used.
pub(super) struct Searcher {
    tier: usize,
    bound: GoalBound,
    transpositions: Box<[AtomicU64]>,
    nodes_searched: AtomicU64,
    was_refused_memory: bool,
    pub workload: Workload,
}

impl Searcher {
    pub fn new(goal: Board, tier: usize) -> Result<Self, OutOfMemory> {
        Ok(Self {
            tier,
            bound: GoalBound::new(goal, TIERS[tier].tracked)?,
            transpositions: try_zeros(TIERS[tier].slots)?.into(),
            nodes_searched: 0.into(),
            was_refused_memory: false,
            workload: Workload::Single,
        })
    }

    pub fn goal(&self) -> Board {
        self.bound.goal
    }

    /// A search with these tables, which stops when the budget is used up.
    pub fn start(&self) -> SearchState<'_, GoalBound> {
        let nodes_left = self.budget().saturating_sub(self.nodes_searched.load(Relaxed));
        let mut state = SearchState::new(&self.bound, nodes_left);
        (state.goal, state.transpositions) = (self.goal(), Transpositions(&self.transpositions));
        state
    }

    /// Counts the `nodes` of one search towards the budget.
    pub fn charge(&self, nodes: u64) {
        let free = TIERS[self.tier].free;
        if nodes > free && self.budget() != UNLIMITED {
            self.nodes_searched.fetch_add(nodes - free, Relaxed);
        }
    }

    fn budget(&self) -> u64 {
        let budget = TIERS[self.tier].budgets[self.workload as usize];
        if self.was_refused_memory { UNLIMITED } else { budget }
    }

    /// Builds the next tier. If the system refuses the memory, this tier stays and has no budget.
    pub fn next_tier(&mut self, progress: &mut dyn FnMut(f32)) -> Option<Backend> {
        let tier = self.tier + 1;
        let next = if tier == TIERS.len() - 1 && self.goal() == Board::GOAL {
            ExactTable::build(progress).map(Backend::Exact)
        } else {
            Self::new(self.goal(), tier).map(|searcher| Backend::IdaStar(searcher.into()))
        };
        self.was_refused_memory = next.is_err();
        next.ok()
    }

    /// Whether searches have been long enough that threads would repay the time to start them.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn is_worth_threads(&self) -> bool {
        TIERS[self.tier].tracked >= Some(20)
    }
}
