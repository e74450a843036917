//! A player's games and results at one puzzle.

use std::cmp::Ordering;

use super::dailies::DailyPlay;
use super::{Attempt, PuzzleId};
use crate::board::Move;

#[derive(Clone, PartialEq, Eq, Debug)]
pub(super) struct Record {
    /// When its games last changed, in milliseconds since 1970. It only ever rises.
    pub touched: u64,
    pub games: Games,
    pub best: Option<Finish>,
    /// Unused unless the puzzle is a daily.
    pub daily: DailyPlay,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub(super) struct Games {
    pub current: Attempt,
    /// Unfinished games that an import or a retry would have overwritten.
    pub kept: Vec<Attempt>,
}

/// A finished game. They are ordered best first: one without help beats any with it, and then the
/// shorter wins.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Finish {
    pub(super) line: Vec<Move>,
    pub(super) assisted: bool,
}

impl Finish {
    /// The finish of a solved attempt. Opening the goal itself does not count.
    pub(super) fn of(attempt: &Attempt) -> Option<Self> {
        let finished = attempt.board().is_solved() && !attempt.moves().is_empty();
        finished.then(|| Self { line: attempt.moves().to_vec(), assisted: attempt.is_assisted() })
    }

    /// Its moves.
    pub fn moves(&self) -> &[Move] {
        &self.line
    }

    /// Whether it had help.
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }
}

impl Ord for Finish {
    /// The moves themselves break ties, so that merging has one answer.
    fn cmp(&self, other: &Self) -> Ordering {
        let rank = |finish: &Self| (finish.assisted, finish.line.len());
        rank(self).cmp(&rank(other)).then_with(|| self.line.cmp(&other.line))
    }
}

impl PartialOrd for Finish {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Record {
    pub fn new(puzzle: PuzzleId) -> Self {
        Self { touched: 0, games: Games::new(puzzle), best: None, daily: DailyPlay::new() }
    }

    /// Keeps `finish` if it is the best so far, and says whether it was.
    pub fn improve(&mut self, finish: Option<Finish>) -> bool {
        let is_better = finish.is_some() && (self.best.is_none() || finish < self.best);
        if is_better {
            self.best = finish;
        }
        is_better
    }
}

impl Games {
    pub fn new(puzzle: PuzzleId) -> Self {
        Self { current: Attempt::new(puzzle.start), kept: Vec::new() }
    }

    /// The current game, and then those that are kept.
    pub fn all(&self) -> impl Iterator<Item = &Attempt> {
        std::iter::once(&self.current).chain(&self.kept)
    }

    pub fn unfinished(&self) -> impl Iterator<Item = &Attempt> {
        self.all().filter(|game| game.is_unfinished())
    }

    /// Makes `game` the current one, and keeps the previous one if that is unfinished.
    pub fn replace(&mut self, game: Attempt) {
        let previous = std::mem::replace(&mut self.current, game);
        if previous.is_unfinished() && !self.unfinished().any(|other| other.covers(&previous)) {
            self.kept.push(previous);
        }
    }

    /// Adds an unfinished game. It becomes the current one only if that has no moves.
    pub fn add(&mut self, game: Attempt) {
        if self.current.moves().is_empty() {
            self.current = game;
        } else {
            self.kept.push(game);
        }
    }
}
