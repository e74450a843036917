//! Everything that a player has done: games in play and results.

use std::collections::{BTreeMap, BinaryHeap};

use super::record::{Games, Record};
use super::{Attempt, Finish, Now, PlayError, PuzzleId};
use crate::board::Move;

/// A player's games and results, one record for each puzzle. Only the player's own restart or
/// [removal](Self::discard) ever drops an unfinished game.
#[derive(Clone, Default, PartialEq, Eq, Debug)]
pub struct Progress {
    pub(super) records: BTreeMap<PuzzleId, Record>,
}

/// A game that was begun and not finished.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Unfinished {
    /// Its puzzle.
    pub puzzle: PuzzleId,
    /// How far it has got.
    pub moves: usize,
    /// Which of the kept games it is, unless it is the current one.
    kept: Option<usize>,
}

impl Progress {
    /// The current attempt at `puzzle`, or a fresh one.
    pub fn attempt(&self, puzzle: PuzzleId) -> Attempt {
        self.games(puzzle).current
    }

    /// The best result at `puzzle`.
    pub fn best(&self, puzzle: PuzzleId) -> Option<&Finish> {
        self.records.get(&puzzle)?.best.as_ref()
    }

    /// Whether finishing the current game at `puzzle` would count as assisted. Until a daily's first
    /// finish, help with any of its games does.
    pub fn is_assisted(&self, puzzle: PuzzleId) -> bool {
        self.records
            .get(&puzzle)
            .is_some_and(|it| it.games.current.is_assisted() || it.daily.helped)
    }

    /// Whether the player has no result and no unfinished game.
    pub fn is_empty(&self) -> bool {
        self.records.values().all(|it| it.best.is_none() && it.games.unfinished().next().is_none())
    }

    /// The current game at `puzzle` if it is finished, or else the best.
    pub fn finished(&self, puzzle: PuzzleId) -> Option<Finish> {
        let record = self.records.get(&puzzle)?;
        Finish::of(&record.games.current).or_else(|| record.best.clone())
    }

    /// Lets `change` act on the current attempt at `puzzle`, and keeps the result if it reaches the
    /// goal.
    pub fn change<T>(
        &mut self,
        puzzle: PuzzleId,
        now: Now,
        change: impl FnOnce(&mut Attempt) -> T,
    ) -> T {
        let before = self.attempt(puzzle);
        let mut attempt = before.clone();
        let outcome = change(&mut attempt);
        if attempt != before {
            self.update(puzzle, now, Games { current: attempt, ..self.games(puzzle) });
        }
        outcome
    }

    /// [`Attempt::retry`], which keeps a game in progress beside the new one.
    ///
    /// # Errors
    /// If `line` can't be played from the start.
    pub fn retry(&mut self, puzzle: PuzzleId, now: Now, line: &[Move]) -> Result<(), PlayError> {
        let mut games = self.games(puzzle);
        let mut retried = games.current.clone();
        retried.retry(line)?;
        games.replace(retried);
        self.update(puzzle, now, games);
        Ok(())
    }

    /// Restarts a finished game, for a player who comes back to its puzzle. A daily stays as it
    /// ended.
    pub fn restart_finished(&mut self, puzzle: PuzzleId, now: Now) {
        if puzzle.day.is_none() && self.attempt(puzzle).board().is_solved() {
            self.change(puzzle, now, Attempt::restart);
        }
    }

    /// The unfinished games at `puzzle`, the current one first.
    pub fn unfinished_at(&self, puzzle: PuzzleId) -> impl Iterator<Item = Unfinished> {
        let games = self.records.get(&puzzle).into_iter().flat_map(|record| record.games.all());
        games.enumerate().filter(|(_, game)| game.is_unfinished()).map(move |(index, game)| {
            Unfinished { puzzle, moves: game.moves().len(), kept: index.checked_sub(1) }
        })
    }

    /// The unfinished game at `puzzle` that was set aside first.
    pub fn other_game(&self, puzzle: PuzzleId) -> Option<Unfinished> {
        self.unfinished_at(puzzle).find(|game| game.kept.is_some())
    }

    /// Every unfinished game, the latest first.
    pub fn unfinished(&self) -> impl Iterator<Item = Unfinished> {
        let begun = self.records.iter().filter(|(_, it)| it.games.unfinished().next().is_some());
        let mut latest: BinaryHeap<_> = begun.map(|(&puzzle, it)| (it.touched, puzzle)).collect();
        std::iter::from_fn(move || latest.pop()).flat_map(|(_, puzzle)| self.unfinished_at(puzzle))
    }

    /// Makes `game` the current one of its puzzle.
    pub fn take_up(&mut self, game: Unfinished, now: Now) {
        let mut games = self.games(game.puzzle);
        if let Some(index) = game.kept.filter(|&index| index < games.kept.len()) {
            let wanted = games.kept.remove(index);
            games.replace(wanted);
        }
        self.update(game.puzzle, now, games);
    }

    /// Removes `game` and returns it. The puzzle's results stay.
    pub fn discard(&mut self, game: Unfinished, now: Now) -> Option<Attempt> {
        let mut games = self.games(game.puzzle);
        let removed = match game.kept {
            None => std::mem::replace(&mut games.current, Attempt::new(game.puzzle.start)),
            Some(index) if index < games.kept.len() => games.kept.remove(index),
            Some(_) => return None,
        };
        self.update(game.puzzle, now, games);
        Some(removed)
    }

    /// Puts back a game that [`Self::discard`] returned, beside any that were played since.
    pub fn restore(&mut self, puzzle: PuzzleId, game: Attempt, now: Now) {
        let mut games = self.games(puzzle);
        games.add(game);
        self.update(puzzle, now, games);
    }

    fn games(&self, puzzle: PuzzleId) -> Games {
        self.records.get(&puzzle).map_or_else(|| Games::new(puzzle), |it| it.games.clone())
    }

    /// Every change to a puzzle's games goes through here, which records the time and any result.
    fn update(&mut self, puzzle: PuzzleId, now: Now, mut games: Games) {
        let latest = self.records.values().map(|record| record.touched).max().unwrap_or(0);
        let record = self.record(puzzle);
        // Later than every other record, even if the clock was put back.
        record.touched = now.millis.max(latest.saturating_add(1));
        if let Some(day) = puzzle.day {
            record.daily.record(&record.games.current, &mut games.current, now.today.since(day));
        }
        record.improve(Finish::of(&games.current));
        record.games = games;
    }

    pub(super) fn record(&mut self, puzzle: PuzzleId) -> &mut Record {
        self.records.entry(puzzle).or_insert_with(|| Record::new(puzzle))
    }
}
