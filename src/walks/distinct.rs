//! The search for distinct lengths, which processes all walks of one length together.
//!
//! Walks that reach the same node with the same excess have the same continuations, so only one of
//! them is followed.

use std::mem;

use bit_field::BitArray;

use super::Error;
use super::frontier::{Candidate, Found, Frontier};
use super::memory::{OutOfMemory, TryPush, try_zeros};
use super::steps::{START, Steps};
use super::tree::Tree;
use super::visited::VisitedSet;
use super::waves::{WAVE, Waves};

/// A length is *dense* if its walks reach more nodes than the tree's size divided by this.
const DENSE_DIVISOR: usize = 64;

pub(super) struct Distinct {
    frontier: Frontier,
    /// Whether a walk of excess 0 is returned. True if the walk with no sidetracks was skipped.
    yields_zero: bool,
    seen_choices: VisitedSet,
    level: Level,
    /// Created at the first dense length, and only if no steps are kept.
    waves: Option<Waves>,
    /// The last step of each walk returned.
    returned: Vec<u32>,
    /// Unused steps are freed when there are more steps than this.
    next_collection: usize,
}

/// The nodes that the walks of the current length have reached.
struct Level {
    /// How many times a sidetrack has led to a node.
    arrivals: usize,
    dense_above: usize,
    was_dense: bool,
    /// The nodes that are followed one by one.
    followed: VisitedSet,
    /// The nodes that are left to a wave, at one bit each.
    wave_nodes: Vec<u64>,
}

impl Distinct {
    pub fn new(frontier: Frontier, tree: &Tree, yields_zero: bool) -> Result<Self, OutOfMemory> {
        let level = Level {
            arrivals: 0,
            dense_above: 4 + tree.len() as usize / DENSE_DIVISOR,
            was_dense: false,
            followed: VisitedSet::default(),
            wave_nodes: try_zeros(tree.len().div_ceil(u64::BITS) as usize)?,
        };
        Ok(Self {
            frontier,
            yields_zero,
            seen_choices: VisitedSet::default(),
            level,
            waves: None,
            returned: Vec::new(),
            next_collection: 0,
        })
    }

    /// A walk of the next length. After a call without `steps`, no call may pass them.
    pub fn next(
        &mut self,
        tree: &Tree,
        mut steps: Option<&mut Steps>,
    ) -> Result<Option<Found>, Error> {
        while let Some((excess, candidate)) = self.frontier.queue.pop()? {
            self.seen_choices.clear();
            self.level.followed.clear();
            let step = match &mut steps {
                Some(steps) => self.follow_walks(tree, excess, candidate, steps)?,
                None => self.follow_length(tree, excess, candidate).map(|()| START)?,
            };
            if excess > 0 || self.yields_zero {
                return Ok(Some((excess, step)));
            }
        }
        Ok(None)
    }

    /// Follows the walks of one excess, starting with `first`. Returns the last step of one.
    fn follow_walks(
        &mut self,
        tree: &Tree,
        excess: u64,
        first: Candidate,
        steps: &mut Steps,
    ) -> Result<u32, Error> {
        let Self { frontier, seen_choices, level, returned, .. } = self;
        let mut last_step = START;
        let mut first = Some(first);
        while let Some(candidate) = first.take().or_else(|| frontier.queue.pop_tie()) {
            if let Some(taken) = frontier.visit(excess, candidate, |it| seen_choices.insert(it))?
                && level.followed.insert(taken.to)?
            {
                let step = steps.add(candidate.previous, taken.edge)?;
                if last_step == START {
                    last_step = step;
                }
                frontier.extend(tree, step, excess, taken.to)?;
                frontier.check_limit(steps.len())?;
            }
        }
        returned.try_push(last_step)?;
        if steps.len() > self.next_collection {
            let waiting = frontier.queue.items().map(|candidate| candidate.previous);
            steps.keep_only(waiting.chain(returned.iter().copied()))?;
            self.next_collection = 2 * steps.len() + frontier.queue.len();
        }
        Ok(last_step)
    }

    /// Follows the walks of one excess without keeping steps. A wave takes over if they are dense.
    fn follow_length(&mut self, tree: &Tree, excess: u64, first: Candidate) -> Result<(), Error> {
        let Self { frontier, seen_choices, level, waves, .. } = self;
        level.arrivals = 0;
        let mut arrive = |frontier: &mut Frontier, to| level.arrive(frontier, tree, excess, to);
        let mut first = Some(first);
        while let Some(candidate) = first.take().or_else(|| frontier.queue.pop_tie()) {
            if let (Candidate { previous: slot, choice: WAVE }, Some(waves)) =
                (candidate, &mut *waves)
            {
                waves.advance(frontier, slot, &mut arrive)?;
            } else if let Some(taken) =
                frontier.visit(excess, candidate, |it| seen_choices.insert(it))?
            {
                arrive(frontier, taken.to)?;
            }
        }
        if level.is_dense() {
            let waves = match waves {
                Some(waves) => waves,
                None => waves.insert(Waves::new(tree, &frontier.sidetracks)?),
            };
            let mut nodes = try_zeros(level.wave_nodes.len())?;
            mem::swap(&mut nodes, &mut level.wave_nodes);
            level.arrivals += waves.close_under_ties(tree, &mut nodes)?;
            waves.start(frontier, excess, nodes)?;
        }
        level.was_dense = level.arrivals > level.dense_above;
        // A wave counts as the number of candidates that would take the same memory.
        let wave_size = tree.len() as usize / 128 + 4;
        frontier.check_limit(waves.as_ref().map_or(0, Waves::len) * wave_size)
    }
}

impl Level {
    /// A length after a dense one is assumed to be dense too.
    fn is_dense(&self) -> bool {
        self.was_dense || self.arrivals > self.dense_above
    }

    #[inline]
    fn arrive(
        &mut self,
        frontier: &mut Frontier,
        tree: &Tree,
        excess: u64,
        node: u32,
    ) -> Result<(), OutOfMemory> {
        if self.is_dense() {
            self.arrivals += usize::from(!self.wave_nodes.get_bit(node as usize));
            self.wave_nodes.set_bit(node as usize, true);
        } else if self.followed.insert(node)? {
            self.arrivals += 1;
            frontier.extend(tree, START, excess, node)?;
        }
        Ok(())
    }
}
