//! Every kind of explanation is true of its position, on the standard puzzle and on others.

#![cfg(not(target_arch = "wasm32"))]

mod support;

use std::collections::{HashMap, HashSet};
use std::mem::discriminant;

use knight_spirit::game::{
    Attempt, Cause, Explanation, Flaw, Hint, Homecoming, Lesson, Mistake, PuzzleId, Reason, Tally,
    links, untangle,
};
use knight_spirit::puzzles::{Group, SHELF};
use knight_spirit::{Move, MoveKind, Puzzle, Solver, Square};
use support::play::{of_par, wander};

/// Thousands of random unsolved positions, those of one goal together.
fn positions() -> Vec<Puzzle> {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut all: Vec<_> = (0..1500).map(|seed| of_par(rng.u8(1..=16), seed)).collect();
    let many_gaps = Puzzle::parse("1111/*111/***1", Some("**11/1111/11**")).unwrap();
    for start in SHELF.iter().step_by(2).map(|it| it.puzzle).chain([many_gaps]) {
        all.extend((0..60).map(|_| wander(start, rng.usize(..8), &mut rng).board()));
    }
    all.retain(|puzzle| !puzzle.is_solved());
    all
}

/// The levels and the shelf.
fn listed() -> impl Iterator<Item = Puzzle> {
    let levels = (1..).map_while(PuzzleId::level).map(|level| level.start);
    levels.chain(SHELF.iter().map(|it| it.puzzle).filter(|it| it.standard().is_none()))
}

/// One game for each unsolved position on any optimal line from `start`.
fn games_on_par(start: Puzzle, solver: &mut Solver) -> Vec<Attempt> {
    let (mut games, mut seen) = (vec![Attempt::new(start)], HashSet::new());
    for index in 0.. {
        let Some(game) = games.get(index).cloned() else { break };
        for jump in solver.try_best_moves(game.board()).unwrap() {
            let mut next = game.clone();
            next.play(jump).unwrap();
            if !next.board().is_solved() && seen.insert(next.board()) {
                games.push(next);
            }
        }
    }
    games
}

/// Read from the notation, apart from the engine's own sets of squares.
fn is_astray(puzzle: Puzzle, square: Square) -> bool {
    let symbol = |text: String| {
        let row = text.rsplit('/').nth(square.rank().into()).unwrap();
        row.as_bytes()[usize::from(square.file())]
    };
    let knight = symbol(puzzle.position().to_string());
    knight != b'*' && knight != symbol(puzzle.goal().to_string())
}

fn kind(puzzle: Puzzle, jump: Move) -> MoveKind {
    match (is_astray(puzzle, jump.from), is_astray(puzzle.play(jump).unwrap(), jump.to)) {
        (true, false) => MoveKind::Homecoming,
        (false, false) => MoveKind::Detour,
        (true, true) => MoveKind::Shift,
        (false, true) => MoveKind::Park,
    }
}

fn kinds(start: Puzzle, moves: &[Move]) -> Vec<MoveKind> {
    start.replay(moves).unwrap().into_iter().zip(moves).map(|(it, &jump)| kind(it, jump)).collect()
}

/// How many detours, shifts and parks a line has.
fn extras(start: Puzzle, moves: &[Move]) -> [usize; 3] {
    let kinds = kinds(start, moves);
    [MoveKind::Detour, MoveKind::Shift, MoveKind::Park]
        .map(|wanted| kinds.iter().filter(|&&it| it == wanted).count())
}

fn par(puzzle: Puzzle, solver: &mut Solver) -> usize {
    solver.try_solve(puzzle).unwrap().len()
}

fn end_of(start: Puzzle, moves: &[Move]) -> Puzzle {
    start.replay(moves).unwrap()[moves.len()]
}

/// For each move, the square where its knight stood before any of them.
fn knights(moves: &[Move]) -> Vec<Square> {
    let mut origins = HashMap::new();
    let knight = |jump: &Move| {
        let origin = origins.remove(&jump.from).unwrap_or(jump.from);
        origins.insert(jump.to, origin);
        origin
    };
    moves.iter().map(knight).collect()
}

/// The homecomings of the knights that are astray at the start.
fn arrivals(start: Puzzle, moves: &[Move]) -> Vec<Homecoming> {
    let (knights, kinds) = (knights(moves), kinds(start, moves));
    (0..moves.len())
        .filter(|&at| kinds[at] == MoveKind::Homecoming && is_astray(start, knights[at]))
        .map(|at| Homecoming { stray: knights[at], home: moves[at].to, moves: at + 1 })
        .collect()
}

/// Whether any line of `depth` moves, none of which jumps straight back, has a homecoming.
fn has_homecoming_within(puzzle: Puzzle, last: Move, depth: usize) -> bool {
    depth > 0
        && puzzle.successors().filter(|&(jump, _)| jump != last.reversed()).any(|(jump, next)| {
            kind(puzzle, jump) == MoveKind::Homecoming
                || has_homecoming_within(next, jump, depth - 1)
        })
}

/// Checks all that `why` says of an optimal `solution`. Returns whether it names another square
/// than those of its move.
fn check_explanation(puzzle: Puzzle, why: &Explanation, solution: &[Move]) -> bool {
    let context = format!("{puzzle:?} {why:?}");
    let (arrivals, has_one_gap) = (arrivals(puzzle, solution), puzzle.position().gaps().len() == 1);
    assert!(solution.starts_with(&why.route) && why.route[0] == why.jump, "{context}");
    assert_eq!((why.kind, why.moves_left), (kind(puzzle, why.jump), solution.len()), "{context}");
    assert_eq!(why.next, arrivals[0], "{context}");
    let is_drawn = |next: Homecoming| !has_one_gap || why.route.len() == next.moves;
    let (is_true, named) = match why.reason {
        Reason::Last => (solution.len() == 1, vec![]),
        Reason::Chain { ref followers } => {
            let chain = &arrivals[..=followers.len()];
            let is_unbroken = chain[followers.len()].moves == chain.len();
            let named = chain[1..].iter().map(|it| &it.stray).eq(followers);
            (is_unbroken && named && why.route.len() == chain.len(), followers.clone())
        }
        Reason::HomeThen { next } => {
            (why.next.moves == 1 && next == arrivals[1] && is_drawn(next), vec![next.stray])
        }
        Reason::Prepares { next } => {
            let is_true = has_one_gap && next == why.next && next.moves > 1 && is_drawn(next);
            (is_true, vec![next.stray, next.home])
        }
        Reason::MakesRoom { knight } => {
            let lands = solution.iter().position(|jump| jump.to == why.jump.from).unwrap();
            (knights(solution)[lands] == knight && knight != why.jump.from, vec![knight])
        }
        Reason::GoesOn { square } => {
            let goes_on = solution.iter().find(|jump| jump.from == why.jump.to).unwrap();
            (goes_on.to == square, vec![square])
        }
    };
    assert!(is_true, "{context}");
    named.iter().any(|square| ![why.jump.from, why.jump.to].contains(square))
}

/// Checks all that `flaw` says, beside the optimal `solution`.
fn check_flaw(puzzle: Puzzle, flaw: &Flaw, solution: &[Move], solver: &mut Solver) {
    let Flaw { kind: said, route, cause } = flaw;
    let (mistake, last, end) = (route[0], route[route.len() - 1], end_of(puzzle, route));
    assert!(par(end_of(puzzle, &[mistake]), solver) > solution.len(), "{puzzle:?} {flaw:?}");
    let is_left = |left: Option<Square>| {
        left.is_none_or(|it| is_astray(end, it) && !knights(route).contains(&it))
    };
    let is_true = match *cause {
        Cause::Stalls { moves, left } => {
            moves > 0 && !has_homecoming_within(end, last, moves) && is_left(left)
        }
        Cause::PassesUp { stray } => {
            solution[0].from == stray && kind(puzzle, solution[0]) == MoveKind::Homecoming
        }
        Cause::Parks => *said == MoveKind::Park,
        Cause::CostsLater { left } => {
            let best = end_of(puzzle, &solution[..route.len()]);
            end.strays().len() <= best.strays().len() && is_left(left)
        }
        Cause::Blocks { knight } => {
            let lands = solution.iter().position(|jump| jump.to == mistake.to).unwrap();
            knights(solution)[lands] == knight && knight != mistake.from
        }
        Cause::WrongWay { to } => {
            let its_move = knights(solution).iter().position(|&it| it == mistake.from);
            its_move.map(|index| solution[index].to) == to && to != Some(mistake.to)
        }
    };
    assert!(is_true && *said == kind(puzzle, mistake), "{puzzle:?} {flaw:?}");
}

/// Checks the hint in a game. Returns whether its reason names a square beyond its move.
fn check_hint(start: Puzzle, game: &Attempt, solver: &mut Solver) -> bool {
    let Hint { board, solution, explanation, takes_back, .. } =
        Hint::after(start, game.moves(), solver).unwrap();
    assert!(end_of(board, &solution).is_solved() && solution.len() == par(board, solver));
    assert_eq!(takes_back, game.is_undone_by(solution[0]), "{board:?}");
    let why = explanation.unwrap();
    if let Some(flaw) = &why.tempting {
        assert!(!game.is_undone_by(flaw.route[0]));
        check_flaw(board, flaw, &solution, solver);
    }
    check_explanation(board, &why, &solution)
}

#[test]
fn a_tally_adds_up_to_any_solution() {
    let (mut solver, mut rng) = (Solver::new(), fastrand::Rng::with_seed(2));
    for start in positions() {
        let begun = wander(start, rng.usize(..4), &mut rng);
        let moves = [begun.moves(), &solver.try_solve(begun.board()).unwrap()].concat();
        let Tally { strays, detours, shifts, parks } = Tally::of(start, &moves);
        assert_eq!([detours, shifts, parks], extras(start, &moves));
        assert_eq!(strays + detours + shifts + 2 * parks, moves.len(), "{start:?}");
    }
}

#[test]
fn help_is_true_on_every_optimal_line_and_one_mistake_off_it() {
    let (mut solver, mut hints, mut specific) = (Solver::new(), 0, 0);
    for start in listed() {
        let first_solution = solver.try_solve(start).unwrap();
        for game in games_on_par(start, &mut solver) {
            let names_a_square = check_hint(start, &game, &mut solver);
            // Counted on one line a puzzle, or the few with thousands of lines would decide it.
            if first_solution.starts_with(game.moves()) {
                (hints, specific) = (hints + 1, specific + usize::from(names_a_square));
            }
            let puzzle = game.board();
            let solution = solver.try_solve(puzzle).unwrap();
            for jump in puzzle.legal_moves().filter(|&jump| !game.is_undone_by(jump)) {
                let Some(mistake) = Mistake::of(puzzle, jump, &mut solver).unwrap() else {
                    continue;
                };
                assert_eq!(mistake.flaw.route[0], jump);
                check_flaw(puzzle, &mistake.flaw, &solution, &mut solver);
                check_explanation(puzzle, &mistake.better, &solution);

                let mut off_par = game.clone();
                off_par.play(jump).unwrap();
                let hint = Hint::after(start, off_par.moves(), &mut solver).unwrap();
                assert!(
                    hint.takes_back && hint.solution[0] == jump.reversed(),
                    "{puzzle:?} {jump}"
                );
                check_explanation(hint.board, &hint.explanation.unwrap(), &hint.solution);
            }
        }
    }
    assert!(10 * specific >= 9 * hints, "{specific} of {hints} hints name another square");
}

#[test]
fn every_kind_of_reason_occurs_and_is_true_of_random_positions() {
    let (mut solver, mut reasons, mut causes) = (Solver::new(), HashSet::new(), HashSet::new());
    for puzzle in positions() {
        check_hint(puzzle, &Attempt::new(puzzle), &mut solver);
        let solution = solver.try_solve(puzzle).unwrap();
        let why = Explanation::of(puzzle, &mut solver).unwrap().unwrap();
        reasons.insert(discriminant(&why.reason));
        let rest = solver.try_solve(end_of(puzzle, &[why.jump])).unwrap();
        assert_eq!(rest, solution[1..], "the next hint follows this one's line");

        for (jump, after) in puzzle.successors() {
            let mistake = Mistake::of(puzzle, jump, &mut solver).unwrap();
            assert_eq!(mistake.is_some(), par(after, &mut solver) > solution.len());
            if let Some(Mistake { flaw, .. }) = mistake {
                check_flaw(puzzle, &flaw, &solution, &mut solver);
                causes.insert(discriminant(&flaw.cause));
            }
        }
    }
    assert_eq!((reasons.len(), causes.len()), (6, 6));
}

#[test]
fn a_lesson_accepts_just_the_optimal_moves() {
    let (mut solver, mut taught) = (Solver::new(), Vec::new());
    for (number, level) in (1..).map_while(|number| Some((number, PuzzleId::level(number)?))) {
        if Lesson::at(level, &Attempt::new(level.start)).is_none() {
            continue;
        }
        taught.push(number);
        for game in games_on_par(level.start, &mut solver) {
            let best = solver.try_best_moves(game.board()).unwrap();
            let Some(Lesson::Step { step }) = Lesson::at(level, &game) else {
                panic!("level {number} refuses {:?}", game.moves());
            };
            assert!(best.contains(&step.jump));
            for jump in game.board().legal_moves().filter(|&it| !game.is_undone_by(it)) {
                let mut next = game.clone();
                next.play(jump).unwrap();
                let is_lost = Lesson::at(level, &next) == Some(Lesson::Lost { undos: 1 });
                assert_eq!(is_lost, !best.contains(&jump), "level {number}, {jump}");
            }
        }
    }
    assert_eq!(taught, [1, 2, 3, 4, 5, 6, 7, 11, 21, 31, 41, 51]);
}

fn are_a_jump_apart(one: Square, other: Square) -> bool {
    one.file().abs_diff(other.file()) * one.rank().abs_diff(other.rank()) == 2
}

#[test]
fn links_are_few_and_bring_strays_home() {
    for puzzle in positions() {
        let links: Vec<_> = links(puzzle).iter().map(|link| link.ends).collect();
        for &[stray, home] in &links {
            assert!(are_a_jump_apart(stray, home) && is_astray(puzzle, stray));
            assert_eq!(puzzle.position().cell(stray), puzzle.goal().cell(home));
            assert!(is_astray(puzzle, home) || puzzle.position().cell(home).is_none());
        }
        for jump in puzzle.legal_moves() {
            let is_homecoming = kind(puzzle, jump) == MoveKind::Homecoming;
            assert_eq!(links.contains(&[jump.from, jump.to]), is_homecoming, "{puzzle:?}");
        }
        let drawn: HashSet<_> =
            links.iter().map(|&[one, other]| [one.min(other), one.max(other)]).collect();
        assert!(drawn.len() <= 10 || puzzle.position().gaps().len() > 1, "{puzzle:?}");
    }
}

#[test]
fn small_boards_untangle_with_no_line_through_a_square() {
    for featured in SHELF.iter() {
        let Some(layout) = untangle(featured.puzzle.shape()) else {
            assert!(featured.group == Group::Picture || featured.puzzle.standard().is_some());
            continue;
        };
        let places: HashMap<_, _> =
            layout.places.iter().map(|&(square, at)| (square, at.map(i32::from))).collect();
        assert_eq!(
            places.values().collect::<HashSet<_>>().len(),
            featured.puzzle.shape().squares().len()
        );
        for [from, to] in layout.jumps {
            assert!(are_a_jump_apart(from, to));
            let ([a, b], [c, d]) = (places[&from], places[&to]);
            let is_between = |&[x, y]: &[i32; 2]| {
                (x - a) * (d - y) == (y - b) * (c - x) && (x - a) * (c - x) + (y - b) * (d - y) > 0
            };
            assert!(!places.values().any(is_between), "{}", featured.name);
        }
    }
    let ring = untangle(SHELF[0].puzzle.shape()).unwrap();
    assert!(ring.places.contains(&(Square::named("b2").unwrap(), [1, 1])), "the rest go round it");
}
