//! Other boards and goals, against known puzzles and an independent breadth-first search.

#![cfg(not(target_arch = "wasm32"))]

mod support;

use std::collections::HashMap;

use knight_spirit::solver::{Activity, Batch, check_size};
use knight_spirit::{Move, Puzzle, SolveError, Solver};
use support::any_bfs::{AnyBfs, Knights, knights};
use support::known_puzzles;

fn puzzle(start: &str, goal: &str) -> Puzzle {
    Puzzle::parse(start, Some(goal)).unwrap()
}

fn written(moves: impl IntoIterator<Item = Move>) -> Vec<String> {
    moves.into_iter().map(|jump| jump.to_string()).collect()
}

/// A goal, with the pars and counts that a plain search finds for it.
struct Truth {
    goal: String,
    search: AnyBfs,
    counts: HashMap<Knights, u128>,
}

impl Truth {
    fn of(goal: &str) -> Self {
        let search = AnyBfs::run(goal);
        Self { goal: goal.into(), counts: search.counts(), search }
    }

    /// `Puzzle::parse` would refuse an unsolved board with no gap.
    fn puzzle(&self, start: Knights) -> Puzzle {
        Puzzle::new(self.search.text(start).parse().unwrap(), self.goal.parse().unwrap()).unwrap()
    }

    fn check_moves(&self, solver: &mut Solver, start: Knights) {
        let puzzle = self.puzzle(start);
        if !self.search.pars.contains_key(&start) {
            assert_eq!(solver.try_best_moves(puzzle), Err(SolveError::Unreachable), "{puzzle:?}");
            return assert_eq!(solver.try_solve(puzzle), Err(SolveError::Unreachable));
        }
        let best: Vec<_> =
            self.search.best_moves(start).into_iter().map(|(jump, _)| jump).collect();
        assert_eq!(written(solver.try_best_moves(puzzle).unwrap()), best, "{puzzle:?}");

        let first = |position| self.search.best_moves(position).into_iter().next();
        let line = std::iter::successors(first(start), |&(_, next)| first(next));
        let solution: Vec<_> = line.map(|(jump, _)| jump).collect();
        assert_eq!(written(solver.try_solve(puzzle).unwrap()), solution, "{puzzle:?}");
    }

    fn check_count(&self, solver: &mut Solver, start: Knights) {
        let puzzle = self.puzzle(start);
        let found = solver.try_analyse(puzzle).ok();
        let count = found.map(|it| (it.par(), it.is_count_exact().then(|| it.solution_count())));
        let par = self.search.pars.get(&start);
        assert_eq!(count, par.map(|&par| (par, self.counts[&start].try_into().ok())), "{puzzle:?}");
    }

    /// Checks the deepest position with a fresh solver, and then `samples` others in any order.
    fn check_some(&self, samples: usize, rng: &mut fastrand::Rng) {
        let mut solver = Solver::new();
        let deepest = *self.search.order.last().unwrap();
        for start in [deepest].into_iter().chain((0..samples).map(|_| shuffled(&self.goal, rng))) {
            self.check_moves(&mut solver, start);
            self.check_count(&mut solver, start);
        }
    }
}

fn shuffled(text: &str, rng: &mut fastrand::Rng) -> Knights {
    let mut cells: Vec<_> = text.chars().filter(|&cell| !"/#".contains(cell)).collect();
    rng.shuffle(&mut cells);
    knights(&String::from_iter(cells))
}

#[test]
fn known_puzzles_have_their_par_and_count() {
    let mut solver = Solver::new();
    assert_eq!(known_puzzles().count(), 47);
    for (puzzle, known) in known_puzzles() {
        let analysis = solver.try_analyse(puzzle);
        let found = analysis.as_ref().map(|it| (it.par(), it.solution_count()));
        assert_eq!(found, known.ok_or(&SolveError::Unreachable), "{puzzle:?}");
        if let Ok(analysis) = analysis {
            let last = analysis.solution(analysis.solution_count() - 1).unwrap();
            assert!(puzzle.replay(&last).unwrap()[analysis.par()].is_solved());
            assert_eq!(analysis.solution(0), solver.try_solve(puzzle).ok());
            assert_eq!(analysis.solution(analysis.solution_count()), None);
        }
    }
}

#[test]
fn every_arrangement_of_several_small_boards_has_its_moves() {
    for goal in ["0*0/***/1*1", "000/***/***/111", "0###/***1/01*#/**##", "1111/11*0/0000"] {
        let (truth, mut solver) = (Truth::of(goal), Solver::new());
        let squares = goal.replace(['/', '#'], "").len();
        let sets = |like: u64| {
            (0..1_u64 << squares).filter(move |it| it.count_ones() == like.count_ones())
        };
        let [black, white] = knights(goal);
        for black in sets(black) {
            for white in sets(white).filter(|white| white & black == 0) {
                truth.check_moves(&mut solver, [black, white]);
            }
        }
    }
}

#[test]
fn random_shapes_agree_with_plain_search() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..250 {
        let (width, height) = (rng.usize(1..=8), rng.usize(1..=8));
        // A few knights on a large board, or any number on a small one.
        let (squares, knights) = if rng.bool() {
            (rng.usize(1..=64), rng.usize(..3))
        } else {
            (rng.usize(1..=10), rng.usize(..=10))
        };
        let cell = |place| match place {
            _ if place >= squares => '#',
            _ if place >= knights => '*',
            _ => ['0', '1'][rng.usize(..2)],
        };
        let mut cells: Vec<_> = (0..width * height).map(cell).collect();
        rng.shuffle(&mut cells);
        let rows: Vec<_> = cells.chunks(width).map(String::from_iter).collect();
        Truth::of(&rows.join("/")).check_some(8, &mut rng);
    }
}

#[test]
fn crowded_boards_agree_with_plain_search() {
    let mut rng = fastrand::Rng::with_seed(2);
    let large = format!("{}0000000*/10000001", "00000000/".repeat(6));
    for goal in ["1111/1110/000*/000#", "11000/00000/0*#00/00000/0000*", &large] {
        Truth::of(goal).check_some(20, &mut rng);
    }
}

#[test]
fn the_full_board_is_solved_with_any_numbers_of_knights() {
    let mut rng = fastrand::Rng::with_seed(3);
    for goal in [
        "00000/00000/00000/00000/000*0",
        "1111*/11111/11111/11111/11111",
        "10000/00000/00*00/00000/00000",
        "01110/11111/11111/1111*/01111",
        "00000/01010/0*000/01010/00000",
    ] {
        Truth::of(goal).check_some(20, &mut rng);
    }
}

#[test]
fn par_may_pass_a_byte() {
    // These thirty squares form one loop of jumps.
    let truth =
        Truth::of("##10#00#/00*##0#0/00###000/01######/00#####0/#0#####0/#00#000#/##000#0#");
    let deepest = *truth.search.order.last().unwrap();
    assert!(truth.search.pars[&deepest] > 255, "{}", truth.search.pars[&deepest]);
    truth.check_some(5, &mut fastrand::Rng::with_seed(4));
}

#[test]
fn a_count_past_64_bits_is_said_not_to_be_exact() {
    // Five knights in a row on that loop can take turns in very many ways.
    let goal = "##0*#**#/0*0##*#*/0*###***/*0######/**#####*/#*#####*/#**#***#/##***#*#";
    let truth = Truth::of(goal);
    let most = truth.search.order.iter().max_by_key(|position| truth.counts[*position]).unwrap();
    assert!(truth.counts[most] > u64::MAX.into(), "{}", truth.counts[most]);
    truth.check_count(&mut Solver::new(), *most);

    let puzzle = puzzle(&truth.search.text(*most), goal);
    let analysis = Solver::new().try_analyse(puzzle).unwrap();
    let far = analysis.solution(u64::MAX - 1).unwrap();
    assert!(puzzle.replay(&far).unwrap()[analysis.par()].is_solved());
}

#[test]
fn a_board_past_the_limit_is_refused_with_its_size() {
    let halves = format!("{}{}", "111111**/".repeat(4), "000000**/".repeat(4));
    for (start, size) in [("11111/*****/*****/00000", "46,558,512"), (&halves, "over 1×10^28")] {
        let puzzle = puzzle(start, "swap");
        let error = Solver::new().try_solve(puzzle).unwrap_err();
        let message = format!("the knights have {size} arrangements, and the limit is 20,000,000");
        assert_eq!((error.to_string(), check_size(puzzle)), (message, Err(error)));
    }
}

#[test]
fn a_board_of_11_million_arrangements_is_searched() {
    let goal = puzzle("11111/*****/*****/0000#", "11111/*****/*****/0000#");
    let start = ["a4-b2", "e4-d2", "a1-b3"]
        .iter()
        .fold(goal, |it, jump| it.play(it.parse_move(jump).unwrap()).unwrap());
    assert_eq!(Solver::new().try_solve(start).map(|moves| moves.len()), Ok(3));
}

#[test]
fn a_long_search_reports_rising_shares_up_to_1_and_a_short_one_reports_nothing() {
    let shares = |start, goal| {
        let (sender, reports) = std::sync::mpsc::channel();
        let mut solver = Solver::with_progress(Box::new(move |it| sender.send(it).unwrap()));
        solver.try_solve(puzzle(start, goal)).unwrap();
        let share = |report| if let Activity::BuildingTable(share) = report { share } else { -1.0 };
        reports.try_iter().map(share).collect::<Vec<f32>>()
    };
    let long = shares(
        "111111/******/******/******/******/******",
        "******/******/******/******/******/111111",
    );
    assert!(long.len() > 3 && long[0] > 0.0 && long.is_sorted_by(|a, b| a < b), "{long:?}");
    assert_eq!(long.last(), Some(&1.0));
    assert_eq!(shares("111/***/***/000", "swap"), []);
}

#[test]
fn sparse_and_full_boards_of_one_colour_agree_with_plain_search() {
    let mut rng = fastrand::Rng::with_seed(6);
    for goal in ["111**/11***/**#**/*****", "***11/*1111/11111/1111#"] {
        Truth::of(goal).check_some(20, &mut rng);
    }
}

#[test]
fn a_batch_of_mixed_goals_gives_the_solvers_answers_in_order() {
    let small = known_puzzles().map(|(puzzle, _)| puzzle).filter(|it| it.shape().width() < 5);
    let standard = support::known_positions().step_by(4).map(|known| known.board.into());
    let mut puzzles: Vec<Puzzle> = small.chain(standard).collect();
    puzzles.push(puzzle("11111/*****/*****/00000", "swap"));
    fastrand::Rng::with_seed(5).shuffle(&mut puzzles);

    let (mut batch, mut solver) = (Batch::new(Solver::new()), Solver::new());
    let pars = batch.try_analyse(&puzzles, |analysis| analysis.par());
    let solutions = batch.try_solve_within(&puzzles, 20);
    assert_eq!((pars.len(), solutions.len()), (puzzles.len(), puzzles.len()));
    for ((puzzle, par), solution) in puzzles.into_iter().zip(pars).zip(solutions) {
        let expected = solver.try_solve(puzzle);
        assert_eq!(par, expected.clone().map(|moves| moves.len()));
        assert_eq!(solution, expected.map(|moves| (moves.len() <= 20).then_some(moves)));
    }
}
