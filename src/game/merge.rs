//! Two ways to take in other progress: from another device, and from another tab.

use super::record::{Games, Record};
use super::{Attempt, Progress, PuzzleId, SaveError};

/// What an import brought that the player did not have.
#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
#[cfg_attr(js, derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Imported {
    /// New or better results.
    pub results: usize,
    /// Unfinished games.
    pub games: usize,
    /// How many more dailies now count towards a streak, if any do.
    #[cfg_attr(js, serde(skip_serializing_if = "Option::is_none"))]
    pub streak_days: Option<usize>,
}

impl Progress {
    /// Takes in progress from another device: the better result of each puzzle, and every unfinished
    /// game. Times are not compared, since two devices' clocks need not agree.
    ///
    /// # Errors
    /// If the two together are too large to be read back. Nothing changes then.
    pub fn merge(&mut self, other: Self) -> Result<Imported, SaveError> {
        let (mut merged, mut imported) = (self.clone(), Imported::default());
        for (puzzle, theirs) in other.records {
            let ours = merged.record(puzzle);
            let counted = ours.daily.counts_for_streak();
            ours.daily.merge(theirs.daily);
            if ours.daily.counts_for_streak() && !counted {
                *imported.streak_days.get_or_insert(0) += 1;
            }
            let is_better = ours.improve(theirs.best);
            imported.results += usize::from(is_better);
            imported.games += theirs.games.new_to(&ours.games).count();

            if ours.touched == 0 && ours.games == Games::new(puzzle) {
                (ours.touched, ours.games) = (theirs.touched, theirs.games);
                continue;
            }
            let games = ours.games.merged(&theirs.games, is_better);
            if games != ours.games {
                ours.games = games;
                ours.touched = theirs.touched.max(ours.touched.saturating_add(1));
            }
        }
        if merged.to_save().len() > Self::MAX_SAVE_BYTES {
            return Err(SaveError::TooLarge);
        }
        *self = merged;
        Ok(imported)
    }

    /// Catches up with another copy of the same progress, such as a second tab's: for each puzzle,
    /// the games that were touched later replace the others. Order and repetition make no
    /// difference, so copies that trade saves end up equal.
    pub fn follow(&mut self, other: Self) {
        if self.records.is_empty() {
            *self = other;
            return;
        }
        for (puzzle, theirs) in other.records {
            self.follow_record(puzzle, theirs);
        }
    }

    pub(super) fn follow_record(&mut self, puzzle: PuzzleId, mut theirs: Record) {
        let Some(ours) = self.records.get_mut(&puzzle) else {
            self.records.insert(puzzle, theirs);
            return;
        };
        // Where two tabs each have a first finish, both have to keep the same one: the better.
        let [our_daily, their_daily] = [&mut ours.daily, &mut theirs.daily];
        if (&their_daily.first, their_daily.take_backs) < (&our_daily.first, our_daily.take_backs) {
            std::mem::swap(our_daily, their_daily);
        }
        ours.daily.merge(theirs.daily);
        ours.improve(theirs.best);
        if (theirs.touched, &theirs.games) > (ours.touched, &ours.games) {
            (ours.touched, ours.games) = (theirs.touched, theirs.games);
        }
    }
}

impl Games {
    /// Merges another device's games into these. If our current game is finished, it stays
    /// current. Otherwise their finished game becomes current if it brings a better result.
    fn merged(&self, theirs: &Self, has_better_result: bool) -> Self {
        let mut unfinished: Vec<_> =
            self.not_outdated_by(theirs).chain(theirs.new_to(self)).cloned().collect();
        let is_finished = |games: &Self| games.current.board().is_solved();
        let current = if is_finished(self) {
            self.current.clone()
        } else if is_finished(theirs) && has_better_result {
            theirs.current.clone()
        } else if self.current.is_unfinished() || theirs.new_to(self).next().is_some() {
            let carries_on = unfinished.iter().position(|game| game.covers(&self.current));
            unfinished.remove(carries_on.unwrap_or(0))
        } else {
            self.current.clone()
        };
        Self { current, kept: unfinished }
    }

    /// The unfinished games, less those that were played further on the `other` device only. One
    /// that either device keeps beside a longer one is there on purpose, as after a retry.
    fn not_outdated_by(&self, other: &Self) -> impl Iterator<Item = &Attempt> {
        let continues = |games: &Self, game| {
            games.unfinished().any(|it| it.covers(game) && !Attempt::covers(game, it))
        };
        self.unfinished().filter(move |game| {
            !continues(other, game) || continues(self, game) || other.contains(game)
        })
    }

    /// The unfinished games that an import adds to `other`.
    fn new_to(&self, other: &Self) -> impl Iterator<Item = &Attempt> {
        self.not_outdated_by(other).filter(move |game| !other.contains(game))
    }

    fn contains(&self, game: &Attempt) -> bool {
        self.all().any(|it| it.covers(game) && game.covers(it))
    }
}
