//! The save format and merging.

#![cfg(not(target_arch = "wasm32"))]

mod support;

use knight_spirit::Board;
use knight_spirit::game::{Attempt, Day, Finish, Progress, PuzzleId, SaveError};
use support::{finish, random_move};

/// Exported from the page. Every later release has to open it, so it never changes.
const VERSION_1: &str = include_str!("data/save-version-1.txt");

/// Play on a few puzzles, so that two players' records overlap.
fn random_progress(rng: &mut fastrand::Rng) -> Progress {
    let mut progress = Progress::default();
    for _ in 0..rng.usize(..60) {
        let (day, now) = (Day::FIRST_DAILY + rng.i32(..).rem_euclid(3), rng.u64(..50));
        let daily = progress.open_daily(day, day + rng.i32(0..4));
        let puzzle = if rng.bool() { daily } else { PuzzleId::level(rng.usize(1..9)) }.unwrap();
        let jump = random_move(progress.attempt(puzzle).board(), rng);
        match rng.u8(..10) {
            0 => finish(&mut progress, puzzle),
            1 => progress.change(puzzle, now, Attempt::assist),
            2 => progress.change(puzzle, now, Attempt::restart),
            3 => progress.change(puzzle, now, Attempt::undo),
            _ => _ = progress.change(puzzle, now, |attempt| attempt.play(jump)),
        }
    }
    progress
}

fn merged(saves: &[&Progress]) -> Progress {
    let mut all = Progress::default();
    for &save in saves {
        all.merge(save.clone());
    }
    all
}

#[test]
fn a_version_1_save_opens_whole() {
    let progress = Progress::from_save(VERSION_1).unwrap();
    assert_eq!(progress.to_save(), VERSION_1);
    assert_eq!(progress.streak("2027-01-02".parse().unwrap()), 2);

    let start: Board = "10110/01*11/10111/01001/00000".parse().unwrap();
    let attempt = progress.attempt(start.into());
    assert_eq!(attempt.board().to_string(), "10111/01011/101*1/01001/00000");
    assert_eq!((attempt.undone().len(), attempt.is_assisted()), (1, true));
}

#[test]
fn the_documented_save_opens() {
    let example = include_str!("../docs/saves.md").split("```").nth(1).unwrap();
    let save = example.strip_prefix("text\n").unwrap();
    assert_eq!(Progress::from_save(save).unwrap().to_save(), save);
}

#[test]
fn saves_round_trip_and_merge_the_same_in_any_order() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let [a, b, c] = std::array::from_fn(|_| random_progress(&mut rng));
        assert_eq!(Progress::from_save(&a.to_save()).as_ref(), Ok(&a));
        let all = merged(&[&a, &b, &c]);
        assert_eq!(all, merged(&[&c, &merged(&[&b, &a]), &c]));
        for level in (1..9).filter_map(PuzzleId::level) {
            let rank = |best: &Finish| (best.is_assisted(), best.moves().len());
            let best = |progress: &Progress| progress.best(level).map(rank);
            assert_eq!(best(&all), [&a, &b, &c].into_iter().filter_map(best).min());
        }
    }
}

#[test]
fn a_save_survives_a_text_editor() {
    let edited = format!("\n{}\n\n", VERSION_1.replace(' ', " \t").replacen(" \t", " ", 2));
    let edited = edited.replace('\n', " \r\n\r\n");
    assert_eq!(Progress::from_save(&edited), Progress::from_save(VERSION_1));
}

#[test]
fn a_damaged_save_is_refused_with_its_cause() {
    let refusal = |line: &str| {
        let save = format!("knight-spirit save 1\nbwbbwwbebbbwbbbwbwwbwwwww {line}\nend\n");
        Progress::from_save(&save).unwrap_err().to_string()
    };
    assert!(refusal("moves=e5,e4").starts_with("line 2 is damaged: e4 is not a knight's jump"));
    assert_eq!(refusal("best=e5"), "line 2 is damaged: its best line does not reach the goal");
    assert!(refusal("daily=2027-02-30").contains("not a date"));
    assert!(refusal("stars=3").contains("a word that does not belong"));

    assert_eq!(Progress::from_save("{}"), Err(SaveError::NotASave));
    assert_eq!(Progress::from_save("knight-spirit save 2\n…"), Err(SaveError::UnknownVersion(2)));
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
