//! The bookkeeping of a depth-first search: its thresholds, node counts and result.

use super::transposition::Transpositions;
use super::{NodeCounter, Stopped};
use crate::board::{Board, Move};
use crate::solver::{Iteration, Node, Observer, Outcome, Search, Settings};

pub struct SearchState<'a, B> {
    pub bound: &'a B,
    pub goal: Board,
    pub settings: Settings,
    pub transpositions: Transpositions<'a>,
    pub observer: Option<&'a mut dyn Observer>,
    pub threshold: u8,
    /// Last move first. It is recorded as the recursion returns, so that other nodes cost nothing.
    pub solution: Vec<Move>,
    pub nodes: NodeCounter,
    iterations: Vec<Iteration>,
}

impl<'a, B> SearchState<'a, B> {
    /// A search for the standard goal, with no transposition table and no observer.
    pub fn new(bound: &'a B, budget: u64) -> Self {
        Self {
            bound,
            goal: Board::GOAL,
            settings: Settings::default(),
            transpositions: Transpositions(&[]),
            observer: None,
            threshold: 0,
            solution: Vec::new(),
            nodes: NodeCounter { spent: 0, budget },
            iterations: Vec::new(),
        }
    }

    /// Whether parity, if it is switched on, lets a solution of `start` have this `length`. Every
    /// move changes the colour of the gap's square, so only every other length can succeed.
    pub fn allows(&self, start: Board, length: u8) -> bool {
        let is_even = start.gap().is_light() == self.goal.gap().is_light();
        !self.settings.parity || length.is_multiple_of(2) == is_even
    }

    /// The thresholds worth trying for `start`, whose bound is `h`.
    pub fn thresholds(&self, start: Board, h: u8, limit: u8) -> impl Iterator<Item = u8> + use<B> {
        let least = if self.settings.bounds_start { h } else { (start != self.goal).into() };
        let skipped = usize::from(!self.allows(start, least));
        (least..=limit).skip(skipped).step_by(1 + usize::from(self.settings.parity))
    }

    /// Runs `search` as one iteration, and records its nodes.
    pub fn iterate<T>(&mut self, threshold: u8, search: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.nodes.spent;
        self.threshold = threshold;
        let result = search(self);
        self.iterations.push(Iteration { depth: threshold, nodes: self.nodes.spent - before });
        result
    }

    /// Counts `node`, and shows it to the observer.
    #[inline]
    pub fn count(&mut self, node: Node) -> Result<(), Stopped> {
        self.nodes.count()?;
        let stops = self.observer.as_mut().is_some_and(|observer| observer(node).is_break());
        if stops { Err(Stopped) } else { Ok(()) }
    }

    pub fn solved(mut self) -> Search {
        let moves = self.solution.drain(..).rev().collect();
        self.finish(Outcome::Solved(moves))
    }

    pub fn finish(self, outcome: Outcome) -> Search {
        Search { outcome, nodes: self.nodes.spent, iterations: self.iterations }
    }
}
