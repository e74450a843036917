//! Everything that a player has done: games in play and best results.

use std::collections::{BTreeMap, BinaryHeap};

use super::{Attempt, Day, PuzzleId};
use crate::board::Move;

/// A player's games and results, one record for each puzzle.
///
/// [Merging](Self::merge) gives the same in any order and however often it is done, so two tabs or
/// two devices can trade saves until they agree.
#[derive(Clone, Default, PartialEq, Eq, Debug)]
pub struct Progress {
    pub(super) records: BTreeMap<PuzzleId, Record>,
}

#[derive(Clone, PartialEq, Eq, Debug)]
pub(super) struct Record {
    /// When the attempt last changed, in milliseconds since 1970.
    pub touched: u64,
    pub attempt: Attempt,
    pub best: Option<Finish>,
    /// Whether this is a daily that was started in time for the streak.
    pub on_time: bool,
}

/// A finished game. One without help beats any with it, and then the shorter wins.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Finish {
    pub(super) line: Vec<Move>,
    pub(super) assisted: bool,
}

impl Finish {
    /// Opening the goal itself is no finish.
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

    /// Lower is better. The moves themselves break ties, so that merging has one answer.
    fn rank(&self) -> impl Ord {
        (self.assisted, self.line.len(), &self.line)
    }
}

impl Record {
    pub fn new(puzzle: PuzzleId) -> Self {
        Self { touched: 0, attempt: Attempt::new(puzzle.start), best: None, on_time: false }
    }

    fn finish(&mut self, other: Option<Finish>) {
        let finishes = self.best.take().into_iter().chain(other);
        self.best = finishes.min_by(|one, another| one.rank().cmp(&another.rank()));
    }

    fn is_unfinished(&self) -> bool {
        !self.attempt.moves().is_empty() && !self.attempt.board().is_solved()
    }
}

impl Progress {
    /// The latest attempt at `puzzle`, or a fresh one.
    pub fn attempt(&self, puzzle: PuzzleId) -> Attempt {
        self.records
            .get(&puzzle)
            .map_or(Attempt::new(puzzle.start), |record| record.attempt.clone())
    }

    /// The best result at `puzzle`.
    pub fn best(&self, puzzle: PuzzleId) -> Option<&Finish> {
        self.records.get(&puzzle)?.best.as_ref()
    }

    /// Lets `change` act on the attempt at `puzzle`, at `now` milliseconds since 1970, and keeps
    /// the result if it reaches the goal.
    pub fn change<T>(
        &mut self,
        puzzle: PuzzleId,
        now: u64,
        change: impl FnOnce(&mut Attempt) -> T,
    ) -> T {
        let mut attempt = self.attempt(puzzle);
        let outcome = change(&mut attempt);
        // Otherwise a key that does nothing would let this attempt win a merge.
        if attempt != self.attempt(puzzle) {
            self.keep(puzzle, now, attempt);
        }
        outcome
    }

    fn keep(&mut self, puzzle: PuzzleId, now: u64, attempt: Attempt) {
        // Later than all else, even if the clock was put back.
        let latest = self.records.values().map(|record| record.touched).max().unwrap_or(0);
        let touched = now.max(latest.saturating_add(1));
        let record = self.record(puzzle);
        record.finish(Finish::of(&attempt));
        (record.touched, record.attempt) = (touched, attempt);
    }

    /// The game at `puzzle` that a review is about: the latest if it is finished, or else the best.
    pub fn finished(&self, puzzle: PuzzleId) -> Option<Finish> {
        let record = self.records.get(&puzzle)?;
        Finish::of(&record.attempt).or_else(|| record.best.clone())
    }

    /// Opens the daily of `day`, if it is out on `today` or the player has already met it.
    ///
    /// It counts towards the streak, whenever it is finished, if it is opened on its date or the
    /// next: a flight across the date line can skip a whole day.
    pub fn open_daily(&mut self, day: Day, today: Day) -> Option<PuzzleId> {
        let puzzle = PuzzleId::daily(day);
        if (0..=1).contains(&today.since(day)) {
            let record = self.record(puzzle);
            record.on_time |= record.best.is_none();
        }
        self.has_daily(day, today).then_some(puzzle)
    }

    /// Whether the daily of `day` can be played on `today`.
    pub fn has_daily(&self, day: Day, today: Day) -> bool {
        (Day::FIRST_DAILY.min(today)..=today).contains(&day)
            || self.records.contains_key(&PuzzleId::daily(day))
    }

    /// How many dailies in a row the player has finished, up to today or yesterday.
    pub fn streak(&self, today: Day) -> usize {
        let kept =
            self.records.iter().filter(|(_, record)| record.on_time && record.best.is_some());
        // Flying west can put the latest one in the future, though by no more than two days.
        let mut days = kept.filter_map(|(id, _)| id.day).rev().skip_while(|&day| day > today + 2);
        let Some(latest) = days.next().filter(|&day| day >= today + -1) else { return 0 };
        1 + days.zip(1..).take_while(|&(day, back)| latest.since(day) == back).count()
    }

    /// Whether `puzzle` has a game that was begun and not finished.
    pub fn is_unfinished(&self, puzzle: PuzzleId) -> bool {
        self.records.get(&puzzle).is_some_and(Record::is_unfinished)
    }

    /// The puzzles with such a game, the latest first.
    pub fn unfinished(&self) -> impl Iterator<Item = PuzzleId> {
        let games = self.records.iter().filter(|(_, record)| record.is_unfinished());
        let mut games: BinaryHeap<_> = games.map(|(&id, record)| (record.touched, id)).collect();
        std::iter::from_fn(move || games.pop().map(|(_, puzzle)| puzzle))
    }

    /// Where a returning player carries on: the last game if it is unfinished, and else the next
    /// level without a result, if there is one.
    pub fn resume(&self) -> Option<PuzzleId> {
        let latest = self.records.iter().max_by_key(|(_, record)| record.touched);
        let latest = latest.map(|(&puzzle, _)| puzzle);
        if latest.is_some_and(|puzzle| self.is_unfinished(puzzle)) {
            return latest;
        }
        let reached = latest.and_then(PuzzleId::as_level).map_or(1, |(number, _)| number);
        let open = |number| PuzzleId::level(number).filter(|&level| self.best(level).is_none());
        (reached..=PuzzleId::LEVELS).chain(1..reached).find_map(open)
    }

    /// Takes in `other`: for each puzzle, the better result and the later attempt.
    pub fn merge(&mut self, other: Self) {
        for (puzzle, theirs) in other.records {
            self.merge_record(puzzle, theirs);
        }
    }

    pub(super) fn merge_record(&mut self, puzzle: PuzzleId, theirs: Record) {
        let ours = self.record(puzzle);
        ours.on_time |= theirs.on_time;
        ours.finish(theirs.best);
        if (theirs.touched, &theirs.attempt) > (ours.touched, &ours.attempt) {
            (ours.touched, ours.attempt) = (theirs.touched, theirs.attempt);
        }
    }

    fn record(&mut self, puzzle: PuzzleId) -> &mut Record {
        self.records.entry(puzzle).or_insert_with(|| Record::new(puzzle))
    }
}
