//! Attempts, review and progress, against simple models and the solver.

#![cfg(not(target_arch = "wasm32"))]

mod support;

use knight_spirit::game::{Attempt, Day, Hint, PlayError, Progress, PuzzleId, Review, Score};
use knight_spirit::puzzles::random_puzzle;
use knight_spirit::{Board, Move, Solver};
use support::{finish, known_positions, random_move, replay};

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

/// A line of `length` moves that never jumps straight back.
fn wander(start: Board, length: usize, rng: &mut fastrand::Rng) -> Attempt {
    let mut attempt = Attempt::new(start);
    while attempt.moves().len() < length && !attempt.board().is_solved() {
        attempt.play(random_move(attempt.board(), rng)).unwrap();
    }
    attempt
}

#[test]
fn an_attempt_agrees_with_two_stacks() {
    let mut rng = fastrand::Rng::with_seed(1);
    let start = random_puzzle(30, 1).unwrap().board;
    let mut attempt = Attempt::new(start);
    let (mut done, mut undone) = (Vec::<Move>::new(), Vec::<Move>::new());
    for _ in 0..5000 {
        match rng.u8(..20) {
            0 => {
                attempt.restart();
                undone.extend(done.drain(..).rev());
            }
            1..5 => {
                attempt.undo();
                undone.extend(done.pop());
            }
            5..9 => {
                attempt.redo();
                done.extend(undone.pop());
            }
            _ => {
                let jump = random_move(attempt.board(), &mut rng);
                attempt.play(jump).unwrap();
                if done.last() == Some(&jump.reversed()) {
                    undone.extend(done.pop());
                } else {
                    if undone.pop() != Some(jump) {
                        undone.clear();
                    }
                    done.push(jump);
                }
            }
        }
        assert_eq!(attempt.moves(), done);
        assert!(attempt.undone().iter().eq(undone.iter().rev()));
        assert_eq!(attempt.board(), replay(start, &done));
    }
}

#[test]
fn help_outlasts_undo_and_its_moves_do_not_outlast_a_restart() {
    let mut attempt =
        wander(random_puzzle(12, 1).unwrap().board, 3, &mut fastrand::Rng::with_seed(2));
    let line = attempt.moves().to_vec();
    attempt.retry(&line[..1]).unwrap();
    assert_eq!((attempt.moves(), attempt.undone()), line.split_at(1));
    attempt.undo();
    assert!(attempt.is_assisted());
    attempt.restart();
    assert!(!attempt.is_assisted() && attempt.undone().is_empty());
}

#[test]
fn a_finished_or_endless_game_takes_no_more_moves() {
    let mut solved = Attempt::new(Board::GOAL);
    assert_eq!(solved.play(Board::GOAL.parse_move("b5").unwrap()), Err(PlayError::Solved));

    let mut endless = Attempt::new(random_puzzle(39, 1).unwrap().board);
    let mut rng = fastrand::Rng::with_seed(3);
    let refusal =
        (0..1_000_000).find_map(|_| endless.play(random_move(endless.board(), &mut rng)).err());
    assert_eq!((refusal, endless.moves().len()), (Some(PlayError::TooLong), Attempt::MAX_MOVES));
}

#[test]
fn every_optimal_move_counts_as_best() {
    let mut solver = Solver::new();
    for known in known_positions() {
        for jump in known.board.legal_moves() {
            let review = Review::of(known.board, &[jump], &mut solver).unwrap();
            assert_eq!(review.par, known.par);
            assert_eq!(review.moves[0].is_best(), known.best.contains(&jump.from.name()));
        }
    }
}

#[test]
fn a_finished_game_takes_par_and_two_moves_a_mistake() {
    let mut rng = fastrand::Rng::with_seed(4);
    for seed in 0..100 {
        let puzzle = random_puzzle(rng.u8(1..16), seed).unwrap();
        let begun = wander(puzzle.board, rng.usize(..12), &mut rng);
        let hint = Hint::after(puzzle.board, begun.moves(), &mut Solver::new()).unwrap();
        let moves = [begun.moves(), &hint.solution].concat();
        assert!(replay(puzzle.board, &moves).is_solved());

        let review = Review::of(puzzle.board, &moves, &mut Solver::new()).unwrap();
        let mistakes = review.moves.iter().filter(|judged| !judged.is_best()).count();
        assert_eq!(moves.len(), usize::from(puzzle.par) + 2 * mistakes);
        assert_eq!(hint.first_mistake, review.moves.iter().position(|judged| !judged.is_best()));
        let stars = Score { moves: moves.len(), par: puzzle.par }.stars();
        assert_eq!(stars, [3, 2, 2, 2, 1][mistakes.min(4)]);
    }
}

#[test]
fn a_shared_result_names_no_square() {
    let start: Board = "10110/01*11/10111/01001/00000".parse().unwrap();
    let stray = start.parse_move("a5").unwrap();
    let moves = [vec![stray, stray.reversed()], Solver::new().solve(start)].concat();
    let review = Review::of(start, &moves, &mut Solver::new()).unwrap();
    assert_eq!(review.summary(true), "★★☆ 9 moves, par 7, with help\n🔶🟩🟩🟩🟩🟩🟩🟩🟩");
    assert!(Review::of(start, &[stray, stray], &mut Solver::new()).is_err());
}

#[test]
fn the_best_result_is_kept_and_help_earns_no_unmarked_stars() {
    let level = PuzzleId::level(20).unwrap();
    let par = usize::from(level.listed_par().unwrap());
    let mut progress = Progress::default();
    let best = |progress: &Progress| {
        progress.best(level).map(|best| (best.moves().len(), best.is_assisted()))
    };

    progress.change(level, 1, Attempt::assist);
    finish(&mut progress, level);
    assert_eq!(best(&progress), Some((par, true)));

    // Jumping back would be an undo, so the long way round starts with a long wander.
    let long_way = wander(level.start, 40, &mut fastrand::Rng::with_seed(5));
    progress.change(level, 2, |attempt| *attempt = long_way);
    finish(&mut progress, level);
    let unaided = progress.attempt(level).moves().len();
    assert!(unaided > par);
    assert_eq!(best(&progress), Some((unaided, false)));

    progress.change(level, 3, |attempt| attempt.retry(&[])).unwrap();
    assert_eq!(progress.finished(level).as_ref(), progress.best(level));
    finish(&mut progress, level);
    assert_eq!(progress.finished(level).unwrap().moves().len(), par);
    assert_eq!(best(&progress), Some((unaided, false)));

    progress.change(level, 4, Attempt::restart);
    finish(&mut progress, level);
    assert_eq!(best(&progress), Some((par, false)));
}

#[test]
fn what_changes_nothing_leaves_no_record() {
    let mut progress = Progress::default();
    progress.change(PuzzleId::level(5).unwrap(), 1, Attempt::undo);
    assert_eq!(progress, Progress::default());
}

#[test]
fn a_player_resumes_the_last_unfinished_game_or_the_next_open_level() {
    let mut progress = Progress::default();
    assert_eq!(progress.resume(), PuzzleId::level(1));
    finish(&mut progress, PuzzleId::level(60).unwrap());
    assert_eq!(progress.resume(), PuzzleId::level(1));
    finish(&mut progress, PuzzleId::level(7).unwrap());
    assert_eq!(progress.resume(), PuzzleId::level(8));

    let games = [9, 11].map(|par| PuzzleId::from(random_puzzle(par, 0).unwrap().board));
    // The clock goes back between the two.
    for (game, now) in games.into_iter().zip([5000, 10]) {
        let jump = game.start.legal_moves().next().unwrap();
        progress.change(game, now, |attempt| attempt.play(jump)).unwrap();
    }
    assert_eq!(progress.resume(), Some(games[1]));
    assert!(progress.unfinished().eq([games[1], games[0]]));
}

#[test]
fn a_streak_counts_dailies_started_in_time() {
    let monday = day("2027-03-22");
    let mut progress = Progress::default();
    let mut play = |date: i32, today: i32| {
        let puzzle = progress.open_daily(monday + date, monday + today).unwrap();
        finish(&mut progress, puzzle);
        progress.streak(monday + today)
    };
    assert_eq!([play(0, 0), play(1, 1)], [1, 2]);
    assert_eq!([play(3, 3), play(2, 3)], [1, 4], "a day lost to the date line can be made up");
    assert_eq!([play(6, 6), play(4, 6), play(5, 6)], [1, 1, 2], "the archive does not count");

    let streaks = [5, 6, 7, 8].map(|today| progress.streak(monday + today));
    assert_eq!(streaks, [2, 2, 2, 0], "it holds after flying west, and until a day is missed");
    assert!(
        progress.has_daily(monday + 6, monday + 5) && !progress.has_daily(monday + 7, monday + 6)
    );
    assert_eq!(progress.open_daily(Day::FIRST_DAILY + -1, monday), None);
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
