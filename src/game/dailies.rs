//! Which daily puzzles are available, and a player's results in them.

use super::{Attempt, Day, Finish, Now, Progress, PuzzleId, Score};

/// How often a player went back before first finishing a daily.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Debug)]
#[cfg_attr(js, derive(serde::Serialize, tsify::Tsify))]
pub struct TakeBacks {
    /// How many moves were taken back, apart from restarts.
    pub undos: u32,
    /// How often a line of several moves was abandoned at once.
    pub restarts: u32,
}

/// What is recorded of a daily beyond its games and its best result.
#[derive(Clone, PartialEq, Eq, Debug)]
pub(super) struct DailyPlay {
    pub first: Option<Finish>,
    /// Whether a move was played in time for the streak.
    pub on_time: bool,
    /// Whether any game has had help while there is no first finish yet.
    pub helped: bool,
    /// Counted up to the first finish. Unknown if the daily was begun before save version 3.
    pub take_backs: Option<TakeBacks>,
}

impl DailyPlay {
    pub fn new() -> Self {
        Self { first: None, on_time: false, helped: false, take_backs: Some(TakeBacks::default()) }
    }

    /// Records a change of the current game, made `days_late` days after the daily's date.
    pub fn record(&mut self, before: &Attempt, after: &mut Attempt, days_late: i32) {
        let (old, new) = (before.moves(), after.moves());
        // One extra day is allowed, as a flight across the date line can skip a whole one.
        self.on_time |= new.len() > old.len() && days_late <= 1;
        if self.first.is_some() {
            return;
        }
        let shared = old.iter().zip(new).take_while(|(one, other)| one == other).count();
        if let Some(TakeBacks { undos, restarts }) = &mut self.take_backs {
            match old.len() - shared {
                2.. if shared == 0 => *restarts = restarts.saturating_add(1),
                moves => *undos = undos.saturating_add(moves as u32),
            }
        }
        self.helped |= after.is_assisted();
        if after.board().is_solved() {
            if std::mem::take(&mut self.helped) {
                after.assist();
            }
            self.first = Finish::of(after);
        }
    }

    /// Takes in another record of the same daily. A first finish that is already here stays.
    pub fn merge(&mut self, other: Self) {
        let on_time = self.on_time || other.on_time;
        match (&self.first, &other.first) {
            (Some(_), _) => {}
            (None, Some(_)) => *self = other,
            (None, None) => {
                self.helped |= other.helped;
                // The larger count, since the two may have counted the same moves.
                self.take_backs =
                    self.take_backs.zip(other.take_backs).map(|(ours, theirs)| TakeBacks {
                        undos: ours.undos.max(theirs.undos),
                        restarts: ours.restarts.max(theirs.restarts),
                    });
            }
        }
        self.on_time = on_time;
    }

    pub fn counts_for_streak(&self) -> bool {
        self.on_time && self.first.is_some()
    }
}

/// A player's history of dailies.
#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
#[cfg_attr(js, derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct DailyRecord {
    /// How many in a row were finished, up to today or yesterday.
    pub streak: usize,
    /// The longest streak so far.
    pub longest: usize,
    /// The streak that finishing yesterday's daily would restore, or 0 if there is none.
    pub streak_at_risk: usize,
    /// How many were finished, late ones included.
    pub finished: usize,
    /// How many first finishes without help got one, two and three stars.
    pub stars: [usize; 3],
    /// How many first finishes had help.
    pub assisted: usize,
}

impl Progress {
    /// The daily of `day`, if that date has begun anywhere or the player has already played it.
    pub fn open_daily(&self, day: Day, now: Now) -> Option<PuzzleId> {
        let is_out =
            self.has_daily(day, now.today) || (now.today..=now.latest_day()).contains(&day);
        is_out.then(|| PuzzleId::daily(day))
    }

    /// Whether the calendar shows the daily of `day` on `today`.
    pub fn has_daily(&self, day: Day, today: Day) -> bool {
        (Day::FIRST_DAILY.min(today)..=today).contains(&day)
            || self.records.contains_key(&PuzzleId::daily(day))
    }

    /// The first finish of a daily, which no replay or import changes.
    pub fn first(&self, puzzle: PuzzleId) -> Option<&Finish> {
        self.records.get(&puzzle)?.daily.first.as_ref()
    }

    /// How often the player went back before the first finish of a daily, if that is known.
    pub fn take_backs(&self, puzzle: PuzzleId) -> Option<TakeBacks> {
        self.first(puzzle).and(self.records.get(&puzzle)?.daily.take_backs)
    }

    /// Whether a daily is finished, but was begun too late to count towards a streak.
    pub fn is_late(&self, puzzle: PuzzleId) -> bool {
        self.records.get(&puzzle).is_some_and(|it| it.daily.first.is_some() && !it.daily.on_time)
    }

    /// The streaks and the spread of results. A daily counts towards a streak if it was begun on its
    /// date or the next day, and finished at any time.
    pub fn daily_record(&self, today: Day) -> DailyRecord {
        let mut history = DailyRecord::default();
        let (mut run, mut last) = (0, None);
        for (&puzzle, record) in &self.records {
            let (Some(day), Some(first)) = (puzzle.day, &record.daily.first) else { continue };
            history.finished += 1;
            if first.is_assisted() {
                history.assisted += 1;
            } else if let Some(par) = puzzle.listed_par().map(usize::from) {
                let stars = Score { moves: first.moves().len(), par }.stars();
                history.stars[usize::from(stars) - 1] += 1;
            }
            if !record.daily.on_time {
                continue;
            }
            run = if last.replace(day) == Some(day + -1) { run + 1 } else { 1 };
            history.longest = history.longest.max(run);
            match day.since(today) {
                -2 if self.first(PuzzleId::daily(day + 1)).is_none() => {
                    history.streak_at_risk = run;
                }
                // A link, or a flight west, can put a finished daily up to two days ahead.
                -1..=2 => history.streak = history.streak.max(run),
                _ => {}
            }
        }
        history
    }
}
