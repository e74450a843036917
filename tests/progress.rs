//! Results, unfinished games, dailies, and what comes next.

#![cfg(not(target_arch = "wasm32"))]

mod support;

use std::collections::HashSet;

use knight_spirit::game::{Attempt, Day, Next, Now, Progress, PuzzleId, TakeBacks};
use knight_spirit::puzzles::{Featured, SHELF};
use support::play::{at, finish, of_par, wander};

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

fn on(today: Day) -> Now {
    Now { millis: 0, today }
}

/// Replaces the game at `puzzle` by one of `length` random moves.
fn begin(progress: &mut Progress, puzzle: PuzzleId, length: usize, now: Now) -> Attempt {
    let game = wander(puzzle.start, length, &mut fastrand::Rng::with_seed(5));
    progress.change(puzzle, now, |attempt| *attempt = game.clone());
    game
}

#[test]
fn the_best_result_is_kept_and_help_earns_no_unmarked_stars() {
    let level = PuzzleId::level(20).unwrap();
    let par = usize::from(level.listed_par().unwrap());
    let mut progress = Progress::default();
    let best = |progress: &Progress| {
        progress.best(level).map(|best| (best.moves().len(), best.is_assisted()))
    };

    progress.change(level, at(1), Attempt::assist);
    finish(&mut progress, level, at(1));
    assert_eq!(best(&progress), Some((par, true)));

    begin(&mut progress, level, 40, at(2));
    finish(&mut progress, level, at(2));
    let unaided = progress.attempt(level).moves().len();
    assert!(unaided > par);
    assert_eq!(best(&progress), Some((unaided, false)));

    progress.retry(level, at(3), &[]).unwrap();
    assert_eq!(progress.finished(level).as_ref(), progress.best(level));
    finish(&mut progress, level, at(3));
    assert_eq!(progress.finished(level).unwrap().moves().len(), par);
    assert_eq!(best(&progress), Some((unaided, false)));

    progress.restart_finished(level, at(4));
    finish(&mut progress, level, at(4));
    assert_eq!(best(&progress), Some((par, false)));
}

#[test]
fn what_changes_nothing_leaves_no_record() {
    let mut progress = Progress::default();
    progress.change(PuzzleId::level(5).unwrap(), at(1), Attempt::undo);
    progress.restart_finished(PuzzleId::level(5).unwrap(), at(1));
    assert_eq!(progress, Progress::default());
}

#[test]
fn a_retry_keeps_the_game_in_progress_beside_it() {
    let level = PuzzleId::level(30).unwrap();
    let mut progress = Progress::default();
    let game = begin(&mut progress, level, 9, at(1));
    progress.retry(level, at(2), &game.moves()[..2]).unwrap();
    let lengths =
        |progress: &Progress| progress.unfinished().map(|game| game.moves).collect::<Vec<_>>();
    assert_eq!(lengths(&progress), [2, 9]);

    progress.take_up(progress.other_game(level).unwrap(), at(3));
    assert_eq!(progress.attempt(level), game);
    let first = progress.unfinished().next().unwrap();
    progress.discard(first, at(4));
    assert!(!lengths(&progress).contains(&9));
}

#[test]
fn a_player_resumes_the_last_unfinished_game_or_the_next_open_level() {
    let mut progress = Progress::default();
    assert_eq!(progress.resume(), PuzzleId::level(1));
    finish(&mut progress, PuzzleId::level(60).unwrap(), at(0));
    assert_eq!(progress.resume(), PuzzleId::level(1));
    finish(&mut progress, PuzzleId::level(7).unwrap(), at(0));
    assert_eq!(progress.resume(), PuzzleId::level(8));

    let games = [9, 11].map(|par| PuzzleId::from(of_par(par, 0)));
    // The clock goes back between the two.
    begin(&mut progress, games[0], 1, at(5000));
    begin(&mut progress, games[1], 1, at(10));
    assert_eq!(progress.resume(), Some(games[1]));
    assert!(progress.unfinished().map(|game| game.puzzle).eq([games[1], games[0]]));
}

#[test]
fn a_deal_is_no_level_and_nothing_begun() {
    let mut progress = Progress::default();
    let mut dealt = HashSet::new();
    // There are 14 positions of par 2, one of which is a level.
    for seed in 0..13 {
        let puzzle = PuzzleId::from(progress.deal(2, 1000 * seed).unwrap());
        assert!(puzzle.as_level().is_none() && dealt.insert(puzzle.start));
        begin(&mut progress, puzzle, 1, at(0));
    }
    let finished = PuzzleId::from(*dealt.iter().min().unwrap());
    finish(&mut progress, finished, at(0));
    assert_eq!(progress.deal(2, 7).map(PuzzleId::from), Some(finished));
}

#[test]
fn each_chapter_ends_and_offers_its_share_of_the_shelf() {
    for number in 1..=PuzzleId::LEVELS {
        let expected = match number % 10 {
            0 => Next::ChapterEnd(number / 10),
            _ => Next::Puzzle(PuzzleId::level(number + 1).unwrap()),
        };
        assert_eq!(PuzzleId::level(number).unwrap().next(), expected);
    }
    let offered: HashSet<_> = (1..=6).flat_map(Featured::offered_after).map(|it| it.name).collect();
    let left_out: Vec<_> = SHELF.iter().filter(|it| !offered.contains(it.name)).collect();
    assert!(left_out.iter().map(|it| Some(it.puzzle.into())).eq([PuzzleId::level(60)]));
}

#[test]
fn a_streak_counts_dailies_played_in_time() {
    let monday = day("2027-03-22");
    let mut progress = Progress::default();
    let mut play = |date: i32, today: i32| {
        let puzzle = progress.open_daily(monday + date, on(monday + today)).unwrap();
        finish(&mut progress, puzzle, on(monday + today));
        progress.daily_record(monday + today).streak
    };
    assert_eq!([play(0, 0), play(1, 1)], [1, 2]);
    assert_eq!([play(3, 3), play(2, 3)], [1, 4], "a day lost to the date line can be made up");
    assert_eq!([play(6, 6), play(4, 6), play(5, 6)], [1, 1, 2], "the archive does not count");

    let streaks = [5, 6, 7, 8].map(|today| progress.daily_record(monday + today).streak);
    assert_eq!(streaks, [2, 2, 2, 0], "it holds after flying west, and until a day is missed");
    let record = progress.daily_record(monday + 30);
    assert_eq!((record.longest, record.stars), (4, [0, 0, 7]));
    assert!(
        progress.has_daily(monday + 6, monday + 5) && !progress.has_daily(monday + 7, monday + 6)
    );
    assert_eq!(progress.open_daily(Day::FIRST_DAILY + -1, on(monday)), None);
}

#[test]
fn a_daily_counts_by_a_move_and_not_by_a_look() {
    let monday = day("2027-03-22");
    let [looked_at, begun] = [monday, monday + 1].map(PuzzleId::daily);
    let mut progress = Progress::default();
    progress.change(looked_at, on(monday), Attempt::assist);
    begin(&mut progress, begun, 1, on(monday + 1));
    for puzzle in [looked_at, begun] {
        finish(&mut progress, puzzle, on(monday + 8));
    }
    assert_eq!(progress.daily_record(monday + 8).longest, 1);
    assert_eq!(progress.daily_record(monday + 2).streak, 1);
}

#[test]
fn a_dailys_first_finish_outlasts_replays_and_imports() {
    let daily = PuzzleId::daily(Day::FIRST_DAILY);
    let (mut progress, mut elsewhere) = (Progress::default(), Progress::default());
    begin(&mut progress, daily, 30, at(0));
    finish(&mut progress, daily, at(0));
    let first = progress.first(daily).unwrap().clone();
    progress.change(daily, at(0), Attempt::restart);
    finish(&mut progress, daily, at(0));
    assert!(progress.best(daily).unwrap().moves().len() < first.moves().len());
    assert_eq!(progress.first(daily), Some(&first));

    let mut new_device = Progress::default();
    new_device.merge(progress.clone()).unwrap();
    assert_eq!(new_device.first(daily), Some(&first));

    finish(&mut elsewhere, daily, at(0));
    let (on_par, copy) = (elsewhere.first(daily).cloned(), elsewhere.clone());
    elsewhere.merge(progress.clone()).unwrap();
    progress.merge(copy).unwrap();
    assert_eq!([elsewhere.first(daily), progress.first(daily)], [on_par.as_ref(), Some(&first)]);
}

#[test]
fn any_help_before_a_dailys_first_finish_marks_it() {
    let daily = PuzzleId::daily(Day::FIRST_DAILY);
    let ways_out: [fn(&mut Progress, PuzzleId); 3] = [
        |progress, daily| progress.change(daily, at(0), Attempt::restart),
        |progress, _| {
            let game = progress.unfinished().next().unwrap();
            progress.discard(game, at(0));
        },
        |progress, daily| {
            progress.change(daily, at(0), Attempt::restart);
            let exported = Progress::from_save(&std::mem::take(progress).to_save()).unwrap();
            progress.merge(exported).unwrap();
        },
    ];
    for way_out in ways_out {
        let mut progress = Progress::default();
        begin(&mut progress, daily, 1, at(0));
        progress.change(daily, at(0), Attempt::assist);
        way_out(&mut progress, daily);
        assert!(progress.is_assisted(daily));
        finish(&mut progress, daily, at(0));
        assert!(progress.first(daily).unwrap().is_assisted());

        progress.change(daily, at(0), Attempt::restart);
        finish(&mut progress, daily, at(0));
        assert!(!progress.best(daily).unwrap().is_assisted(), "later finishes stand alone");
    }
}

#[test]
fn take_backs_are_counted_up_to_a_dailys_first_finish() {
    let [daily, first_try] = [0, 1].map(|day| PuzzleId::daily(Day::FIRST_DAILY + day));
    let mut progress = Progress::default();
    let last = begin(&mut progress, daily, 4, at(0)).moves()[3];
    progress.change(daily, at(0), |game| game.play(last.reversed())).unwrap();
    for change in [Attempt::undo, Attempt::redo, Attempt::restart] {
        progress.change(daily, at(0), change);
    }
    assert_eq!(progress.take_backs(daily), None);
    finish(&mut progress, daily, at(0));
    progress.change(daily, at(0), Attempt::restart);
    assert_eq!(progress.take_backs(daily), Some(TakeBacks { undos: 2, restarts: 1 }));
    finish(&mut progress, first_try, at(0));
    assert_eq!(progress.take_backs(first_try), Some(TakeBacks::default()));
}

#[test]
fn tomorrows_daily_does_not_lower_the_streak_and_yesterdays_can_save_it() {
    let monday = day("2027-03-22");
    let mut progress = Progress::default();
    for (date, today) in [(0, 0), (1, 1), (2, 2), (4, 3)] {
        finish(&mut progress, PuzzleId::daily(monday + date), on(monday + today));
    }
    let streaks = |progress: &Progress, today| {
        let record = progress.daily_record(monday + today);
        (record.streak, record.streak_at_risk)
    };
    assert_eq!([3, 4, 5].map(|today| streaks(&progress, today)), [(3, 0), (1, 3), (1, 0)]);

    let (thursday, mut late) = (PuzzleId::daily(monday + 3), progress.clone());
    finish(&mut progress, thursday, on(monday + 4));
    finish(&mut late, thursday, on(monday + 5));
    assert_eq!((streaks(&progress, 4), progress.is_late(thursday)), ((5, 0), false));
    assert_eq!((streaks(&late, 5), late.is_late(thursday)), ((1, 0), true));
}

#[test]
fn a_removed_game_comes_back_without_undoing_anything_else() {
    let [one, other] = [30, 31].map(|number| PuzzleId::level(number).unwrap());
    let mut progress = Progress::default();
    begin(&mut progress, other, 5, at(1));
    let game = begin(&mut progress, one, 9, at(2));
    let listed = progress.unfinished().next().unwrap();
    let removed = progress.discard(listed, at(3)).unwrap();
    progress.change(other, at(4), Attempt::restart);
    progress.restore(one, removed, at(5));
    assert_eq!((progress.attempt(one), progress.unfinished().count()), (game, 1));
}

#[test]
fn a_date_opens_once_it_has_begun_anywhere() {
    // 10:00 UTC on 15 January 2027 is midnight on the Line Islands, and 23:00 the day before in Samoa.
    let (midnight, samoa) = (1_800_007_200_000, day("2027-01-14"));
    let opens = |date, millis| {
        Progress::default().open_daily(day(date), Now { millis, today: samoa }).is_some()
    };
    assert!(opens("2027-01-15", midnight - 1) && !opens("2027-01-16", midnight - 1));
    assert!(opens("2027-01-16", midnight) && !opens("2027-01-17", midnight));
}

#[test]
fn dates_are_those_of_the_calendar() {
    assert_eq!(Day::FIRST_DAILY.weekday(), 0);
    assert_eq!(day("2029-01-01").since(day("2028-01-01")), 366);
    assert_eq!(day("9999-12-31") + 1, day("9999-12-31"));
    for text in ["", "2027", "2027-02-29", "2027-13-01", "2027-01-01-01", "2027-01-257", "today"] {
        assert!(text.parse::<Day>().is_err(), "{text}");
    }
}
