//! The save format and merging.

#![cfg(not(target_arch = "wasm32"))]

mod support;

use std::collections::BTreeSet;

use knight_spirit::game::{
    Attempt, Day, Finish, Imported, Now, Progress, PuzzleId, SaveError, Score,
};
use knight_spirit::{Move, Puzzle};
use support::play::{at, finish, of_par, random_move, wander};

/// Exported from the page. Every later release has to open them, so they never change.
const VERSION_1: &str = include_str!("data/save-version-1.txt");
const LONG_VERSION_1: &str = include_str!("data/save-version-1-long.txt");
const LONG_VERSION_2: &str = include_str!("data/save-version-2-long.txt");

/// Play on a few puzzles, so that two players' records overlap.
fn random_progress(rng: &mut fastrand::Rng) -> Progress {
    let mut progress = Progress::default();
    let guarini = Puzzle::parse("1*1/***/0*0", Some("swap")).unwrap().into();
    for _ in 0..rng.usize(..80) {
        let day = Day::FIRST_DAILY + rng.i32(0..2);
        let now = Now { millis: rng.u64(..50), today: day + rng.i32(0..4) };
        let level = PuzzleId::level(rng.usize(1..6)).unwrap();
        let puzzle = rng.choice([PuzzleId::daily(day), level, guarini]).unwrap();
        let jump = random_move(progress.attempt(puzzle).board(), rng);
        match rng.u8(..14) {
            0 => finish(&mut progress, puzzle, now),
            1 => progress.change(puzzle, now, Attempt::assist),
            2 => progress.change(puzzle, now, Attempt::restart),
            3 => progress.change(puzzle, now, Attempt::undo),
            5 => progress.change(puzzle, now, Attempt::redo),
            4 => progress.retry(puzzle, now, &[]).unwrap(),
            _ => _ = progress.change(puzzle, now, |attempt| attempt.play(jump)),
        }
    }
    progress
}

/// The line of every unfinished game.
fn lines(progress: &Progress) -> Vec<(PuzzleId, Vec<Move>)> {
    let line = |game| {
        let mut copy = progress.clone();
        copy.take_up(game, at(0));
        (game.puzzle, copy.attempt(game.puzzle).moves().to_vec())
    };
    progress.unfinished().map(line).collect()
}

fn followed(saves: &[&Progress]) -> Progress {
    let mut all = Progress::default();
    for &save in saves {
        all.follow(save.clone());
    }
    all
}

#[test]
fn older_saves_open_whole() {
    for save in [VERSION_1, LONG_VERSION_1, LONG_VERSION_2] {
        let opened = Progress::from_save(save).unwrap();
        let mut imported = Progress::default();
        imported.merge(opened.clone()).unwrap();
        assert_eq!(imported, opened);
        // Version 3 says in a word of its own what an unfinished daily's games used to imply.
        let written = opened.to_save().replace(" helped", "");
        assert_eq!(written.lines().next(), Some("knight-spirit save 3"));
        assert!(written.lines().skip(1).eq(save.lines().skip(1)));
    }
}

#[test]
fn a_daily_begun_in_an_older_version_claims_no_first_try() {
    let mut progress = Progress::from_save(LONG_VERSION_2).unwrap();
    let begun = progress.unfinished().find(|game| game.puzzle.day.is_some()).unwrap().puzzle;
    finish(&mut progress, begun, at(0));
    assert_eq!(progress.take_backs(begun), None);
}

/// These are the figures that the page which wrote it showed.
#[test]
fn a_long_version_1_save_means_what_it_meant() {
    let progress = Progress::from_save(LONG_VERSION_1).unwrap();
    let stars = |level: PuzzleId| {
        let moves = progress.best(level)?.moves().len();
        Some(Score { moves, par: level.listed_par()?.into() }.stars())
    };
    let stars: Vec<u8> = (1..=60).filter_map(PuzzleId::level).filter_map(stars).collect();
    assert_eq!((stars.len(), stars.iter().sum::<u8>()), (20, 49));
    assert_eq!(progress.daily_record("2026-12-27".parse().unwrap()).streak, 7);
    assert_eq!(progress.resume(), PuzzleId::level(60));
    assert_eq!(progress.unfinished().next().unwrap().moves, 25);
}

#[test]
fn the_documented_save_opens() {
    let example = include_str!("../docs/saves.md").split("```").nth(1).unwrap();
    let save = example.strip_prefix("text\n").unwrap();
    assert_eq!(Progress::from_save(save).unwrap().to_save(), save);
}

#[test]
fn saves_round_trip_and_tabs_agree_in_any_order() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let [a, b, c] = std::array::from_fn(|_| random_progress(&mut rng));
        assert_eq!(Progress::from_save(&a.to_save()).as_ref(), Ok(&a));
        assert_eq!(followed(&[&a, &b, &c]), followed(&[&c, &followed(&[&b, &a]), &c]));
    }
}

#[test]
fn an_import_loses_no_game_and_no_better_result() {
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..300 {
        let [ours, theirs] = std::array::from_fn(|_| random_progress(&mut rng));
        let mut both = ours.clone();
        both.merge(theirs.clone()).unwrap();
        let kept = lines(&both);
        for (puzzle, line) in [lines(&ours), lines(&theirs)].concat() {
            assert!(kept.iter().any(|it| it.0 == puzzle && it.1.starts_with(&line)));
        }
        for level in (1..6).filter_map(PuzzleId::level) {
            let rank = |best: &Finish| (best.is_assisted(), best.moves().len());
            let best = |progress: &Progress| progress.best(level).map(rank);
            assert_eq!(best(&both), [&ours, &theirs].into_iter().filter_map(best).min());
        }
        assert_eq!(Progress::from_save(&both.to_save()).as_ref(), Ok(&both));
        assert_eq!(followed(&[&ours, &both]), both, "another tab takes the import in");
    }
}

#[test]
fn imports_give_the_same_games_in_either_order_and_a_repeat_adds_nothing() {
    let mut rng = fastrand::Rng::with_seed(5);
    let merged = |ours: &Progress, theirs: &Progress| {
        let mut both = ours.clone();
        (both.merge(theirs.clone()).unwrap(), both)
    };
    let games = |progress: &Progress| lines(progress).into_iter().collect::<BTreeSet<_>>();
    for _ in 0..1000 {
        let [one, other] = std::array::from_fn(|_| random_progress(&mut rng));
        let (_, both) = merged(&one, &other);
        assert_eq!(games(&both), games(&merged(&other, &one).1));
        for again in [&one, &other, &both] {
            assert_eq!(merged(&both, again), (Imported::default(), both.clone()));
        }
    }
}

#[test]
fn a_finish_is_the_current_game_whichever_way_it_is_carried() {
    let daily = PuzzleId::daily(Day::FIRST_DAILY);
    let mut phone = Progress::default();
    let begun = wander(daily.start, 2, &mut fastrand::Rng::with_seed(6));
    phone.change(daily, at(1), |game| *game = begun);
    let mut desktop = phone.clone();
    desktop.change(daily, at(2), Attempt::assist);
    finish(&mut desktop, daily, at(2));

    let stale = phone.clone();
    let imported = phone.merge(desktop.clone()).unwrap();
    assert_eq!(imported, Imported { results: 1, games: 0, streak_days: Some(1) });
    desktop.merge(stale).unwrap();
    assert!(phone.attempt(daily).board().is_solved());
    assert_eq!(phone.attempt(daily), desktop.attempt(daily));
}

#[test]
fn a_backup_restores_a_game_whatever_the_clocks_say() {
    let level = PuzzleId::level(60).unwrap();
    let game = wander(level.start, 25, &mut fastrand::Rng::with_seed(4));
    let mut backup = Progress::default();
    backup.change(level, at(1), |attempt| *attempt = game.clone());

    let (mut hinted, mut restarted) = (Progress::default(), backup.clone());
    hinted.change(level, at(u64::MAX / 2), Attempt::assist);
    restarted.change(level, at(u64::MAX / 2), Attempt::restart);
    for mut other in [hinted, restarted] {
        assert_eq!(backup.clone().merge(other.clone()), Ok(Imported::default()));
        assert_eq!(other.merge(backup.clone()), Ok(Imported { games: 1, ..Imported::default() }));
        assert_eq!(other.attempt(level), game);
        assert_eq!(other.merge(backup.clone()), Ok(Imported::default()));
    }
}

#[test]
fn a_merge_that_could_not_be_read_back_is_refused() {
    let large = |seeds: std::ops::Range<u64>| {
        let mut progress = Progress::default();
        for seed in seeds {
            let start = of_par(22, seed);
            let game = wander(start, Attempt::MAX_MOVES, &mut fastrand::Rng::with_seed(seed));
            progress.change(start.into(), at(0), |attempt| *attempt = game);
        }
        progress
    };
    let (mut ours, theirs) = (large(0..10), large(10..20));
    let before = ours.to_save();
    assert_eq!(ours.merge(theirs), Err(SaveError::TooLarge));
    assert_eq!(Progress::from_save(&before), Ok(ours));
}

#[test]
fn a_save_survives_a_text_editor() {
    for line_end in [" \r\n\r\n", "\r"] {
        let edited =
            format!("\u{feff}\n{VERSION_1}").replace(' ', " \t\u{a0}").replace('\n', line_end);
        assert_eq!(Progress::from_save(&edited), Progress::from_save(VERSION_1));
    }
}

#[test]
fn a_save_survives_being_wrapped_by_mail() {
    let mut rng = fastrand::Rng::with_seed(7);
    let random: Vec<_> = (0..50).map(|_| random_progress(&mut rng).to_save()).collect();
    for save in random.iter().map(String::as_str).chain([LONG_VERSION_2]) {
        for width in 60..80 {
            let (mut at_spaces, mut anywhere) = (String::new(), String::new());
            for line in save.lines() {
                let mut column = 0;
                for word in line.split(' ') {
                    let fits = column > 0 && column + word.len() < width;
                    column = word.len() + if fits { column + 1 } else { 0 };
                    at_spaces.extend([if fits { " " } else { "\r\n" }, word]);
                }
                let pieces = line.as_bytes().chunks(width).map(|it| str::from_utf8(it).unwrap());
                anywhere.extend(pieces.flat_map(|piece| [piece, "\n"]));
            }
            for wrapped in [at_spaces, anywhere] {
                assert_eq!(Progress::from_save(&wrapped), Progress::from_save(save), "{wrapped}");
            }
        }
    }
}

#[test]
fn a_damaged_save_is_refused_with_its_cause() {
    let refusal = |line: &str| {
        let save = format!("knight-spirit save 1\nbwbbwwbebbbwbbbwbwwbwwwww {line}\nend\n");
        Progress::from_save(&save).unwrap_err().to_string()
    };
    assert!(refusal("moves=e5,e4").starts_with("line 2 is damaged: e4 is not a knight's jump"));
    assert_eq!(refusal("best=e5"), "line 2 is damaged: a finished line does not reach the goal");
    assert!(refusal("daily=2027-02-30").contains("not a date"));
    assert!(refusal("stars=3").contains("a word that does not belong"));

    assert_eq!(Progress::from_save("{}"), Err(SaveError::NotASave));
    assert_eq!(
        Progress::from_save("knight-spirit save 4\n…"),
        Err(SaveError::UnknownVersion { version: 4 })
    );
    assert_eq!(
        Progress::from_save(&format!("{VERSION_1}Sent from my phone")),
        Err(SaveError::AfterEnd { line: 9 })
    );
    assert_eq!(Progress::from_save(&" ".repeat(9 << 20)), Err(SaveError::TooLarge));
    for length in 0..VERSION_1.trim_end().len() {
        assert!(Progress::from_save(&VERSION_1[..length]).is_err(), "cut at {length}");
    }
}

#[test]
fn whatever_opens_can_be_saved_again() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut opened = 0;
    for _ in 0..5000 {
        let mut bytes = VERSION_1.as_bytes().to_vec();
        let place = rng.usize(..bytes.len());
        bytes[place] = bytes[rng.usize(..bytes.len())];
        if let Ok(progress) = Progress::from_save(str::from_utf8(&bytes).unwrap()) {
            assert_eq!(Progress::from_save(&progress.to_save()), Ok(progress));
            opened += 1;
        }
    }
    assert!((1..5000).contains(&opened));
}
