//! Attempts, help and reviews, against simple models and the solver.

#![cfg(not(target_arch = "wasm32"))]

mod support;

use knight_spirit::game::{Attempt, Help, HelpKind, Hint, PlayError, Review, Score};
use knight_spirit::{Board, Move, Puzzle, Solver};
use support::known_positions;
use support::play::{of_par, random_move, wander};

fn replay(start: Puzzle, moves: &[Move]) -> Puzzle {
    start.replay(moves).unwrap()[moves.len()]
}

#[test]
fn an_attempt_agrees_with_two_stacks() {
    agrees_with_two_stacks(of_par(30, 1));
    agrees_with_two_stacks(Puzzle::parse("1###/***0/10*#/**##", Some("swap")).unwrap());
}

fn agrees_with_two_stacks(start: Puzzle) {
    let mut rng = fastrand::Rng::with_seed(1);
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
fn help_outlasts_undo_and_comes_back_with_the_moves_that_a_restart_took() {
    let mut attempt = wander(of_par(12, 1), 3, &mut fastrand::Rng::with_seed(2));
    let line = attempt.moves().to_vec();
    attempt.retry(&line[..1]).unwrap();
    assert_eq!((attempt.moves(), attempt.undone()), line.split_at(1));
    attempt.undo();
    assert!(attempt.is_assisted());
    attempt.restart();
    assert!(!attempt.is_assisted() && attempt.undone() == line);

    attempt.play(line[0]).unwrap();
    attempt.undo();
    attempt.redo();
    assert!(!attempt.is_assisted(), "that move was played by hand");
    attempt.redo();
    assert!(attempt.is_assisted() && attempt.moves() == &line[..2]);
}

#[test]
fn help_counts_once_shown_and_lasts_while_it_is_followed() {
    let start = Puzzle::parse("10110/01*11/10111/01001/00000", None).unwrap();
    let solution = Solver::new().try_solve(start).unwrap();
    let (route, aside) = (&solution[..3], start.parse_move("a5").unwrap());
    for (kind, lasts) in [(HelpKind::Nudge, 1), (HelpKind::Hint, 3), (HelpKind::Rewind, 0)] {
        let mut game = Attempt::new(start);
        let mut help = Help::new(kind, &game);
        let mut moved_on = game.clone();
        moved_on.play(aside).unwrap();
        help.show(&mut moved_on, route, None);
        assert!(!moved_on.is_assisted() && !help.is_shown(), "the answer came too late");

        help.show(&mut game, route, None);
        assert!(game.is_assisted());
        let (mut restarted, mut off_route) = (game.clone(), game.clone());
        restarted.restart();
        off_route.play(aside).unwrap();
        assert_eq!([help.followed(&restarted), help.followed(&off_route)], [None, None]);
        for (played, &jump) in solution.iter().enumerate() {
            assert_eq!(help.followed(&game), (played < lasts).then_some(played), "{kind:?}");
            game.play(jump).unwrap();
        }
    }
}

#[test]
fn a_finished_or_endless_game_takes_no_more_moves() {
    let mut solved = Attempt::new(Board::GOAL.into());
    assert_eq!(solved.play(solved.board().parse_move("b5").unwrap()), Err(PlayError::Solved));

    let mut endless = Attempt::new(of_par(39, 1));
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
            let review = Review::of(known.board.into(), &[jump], &mut solver).unwrap();
            assert_eq!(review.par, known.par.into());
            assert_eq!(review.moves[0].is_best(), known.best.contains(&jump.from.name()));
        }
    }
}

#[test]
fn a_finished_game_takes_par_and_two_moves_a_mistake() {
    let mut rng = fastrand::Rng::with_seed(4);
    for seed in 0..100 {
        let par = rng.u8(1..16);
        let start = of_par(par, seed);
        let begun = wander(start, rng.usize(..12), &mut rng);
        let hint = Hint::after(start, begun.moves(), &mut Solver::new()).unwrap();
        let moves = [begun.moves(), &hint.solution].concat();
        assert!(replay(start, &moves).is_solved());

        let review = Review::of(start, &moves, &mut Solver::new()).unwrap();
        let mistakes = review.moves.iter().filter(|rated| !rated.is_best()).count();
        assert_eq!(moves.len(), usize::from(par) + 2 * mistakes);
        assert_eq!(hint.first_mistake, review.moves.iter().position(|rated| !rated.is_best()));
        assert_eq!(hint.over_par, 2 * mistakes);
        let earned = Score { moves: moves.len(), par: par.into() }.stars();
        assert_eq!(earned, [3, 2, 2, 2, 1][mistakes.min(4)]);
    }
}

#[test]
fn a_shared_result_names_no_square() {
    let start = Puzzle::parse("10110/01*11/10111/01001/00000", None).unwrap();
    let stray = start.parse_move("a5").unwrap();
    let moves = [vec![stray, stray.reversed()], Solver::new().try_solve(start).unwrap()].concat();
    let review = Review::of(start, &moves, &mut Solver::new()).unwrap();
    assert_eq!(review.grid(), "🔶🟩🟩🟩🟩🟩🟩🟩🟩");
    assert!(Review::of(start, &[stray, stray], &mut Solver::new()).is_err());
}

#[test]
fn a_retry_that_fails_changes_nothing() {
    let before = wander(of_par(12, 1), 5, &mut fastrand::Rng::with_seed(6));
    let (mut attempt, first) = (before.clone(), before.moves()[0]);
    assert!(attempt.retry(&[first, first]).is_err());
    assert_eq!(attempt, before);
}
