//! What an observer sees, and what each switch does.

#![cfg(not(target_arch = "wasm32"))]

mod support;

use std::ops::ControlFlow;

use knight_spirit::solver::{
    Bound, Estimate, Limits, Method, Node, Order, OrderError, Outcome, Search, Settings, Strategy,
    Verdict,
};
use knight_spirit::{Board, Square};
use support::{known_positions, random_board, replay};

const SAMPLE: &str = "10110/01*11/10111/01001/00000";
const CONTEST: Limits = Limits { moves: 15, nodes: u64::MAX };

fn recording(nodes: &mut Vec<Node>) -> impl FnMut(Node) -> ControlFlow<()> {
    |node| {
        nodes.push(node);
        ControlFlow::Continue(())
    }
}

fn watched(settings: Settings, board: Board) -> (Search, Vec<Node>) {
    let mut nodes = Vec::new();
    (settings.watch(board, CONTEST, recording(&mut nodes)), nodes)
}

fn length(search: &Search) -> Option<usize> {
    if let Outcome::Solved(moves) = &search.outcome { Some(moves.len()) } else { None }
}

/// Each node is a move from its parent, and its verdict is true of its numbers.
fn check_nodes(start: Board, nodes: &[Node]) {
    let mut path: Vec<Node> = Vec::new();
    for &node in nodes {
        path.truncate(node.g.into());
        match path.last() {
            None => assert_eq!((node.board, node.jump), (start, None)),
            Some(parent) => {
                assert_eq!((parent.verdict, parent.g + 1), (Verdict::Expanded, node.g));
                assert_eq!(parent.board.play(node.jump.unwrap()), Ok(node.board));
            }
        }
        let fits = node.g + node.h <= node.threshold;
        let is_true = match node.verdict {
            Verdict::Cut => !fits,
            Verdict::Solved => fits && node.board.is_solved(),
            Verdict::OutOfMoves => node.g == node.threshold && !node.board.is_solved(),
            Verdict::Expanded | Verdict::Known => (fits || node.g == 0) && node.g < node.threshold,
        };
        assert!(is_true, "{node:?}");
        path.push(node);
    }
}

#[test]
fn the_nodes_seen_are_the_nodes_counted() {
    let limits = Limits { nodes: 100_000, ..Limits::default() };
    for board in known_positions().step_by(40).map(|known| known.board) {
        for method in Method::ALL.into_iter().filter(|&it| it != Method::Bidirectional) {
            let mut nodes = Vec::new();
            let search = method.watch(board, limits, recording(&mut nodes)).unwrap();
            assert_eq!(search, method.run(board, limits));
            assert_eq!(search.nodes, nodes.len() as u64, "{method:?} {board}");
            check_nodes(board, &nodes);
        }
    }
}

#[test]
fn the_first_article_plays_as_many_moves_as_its_program() {
    for (board, played) in [(SAMPLE, 196), ("11111/11010/0001*/01001/00010", 4728)] {
        let (_, nodes) = watched(Method::Article.settings().unwrap(), board.parse().unwrap());
        assert_eq!(nodes.iter().filter(|node| node.jump.is_some()).count(), played);
    }
}

#[test]
fn each_order_tries_the_directions_of_its_name() {
    let board = "11111/01111/00*01/00011/00000".parse().unwrap();
    let tried = |order| {
        let settings = Settings { bound: Bound::None, order, ..Settings::FIRST_ARTICLE };
        let (_, nodes) = watched(settings, board);
        nodes[1..9].iter().map(|node| node.jump.unwrap().from.name()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(tried(Order::READING), "b5 d5 a4 e4 a2 e2 b1 d1");
    assert_eq!(tried(Order::FIRST_ARTICLE), "a4 e4 a2 e2 b5 d5 b1 d1");
    assert_eq!(tried(Order::SECOND_ARTICLE), "e2 e4 a2 a4 d1 d5 b1 b5");
}

#[test]
fn a_programs_own_steps_are_tried_in_its_order_from_every_gap() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut steps = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)];
    for board in (0..300).map(|seed| random_board(&mut fastrand::Rng::with_seed(seed))) {
        rng.shuffle(&mut steps);
        let order = steps.map(|(down, right)| format!("{down}, {right}")).join("; ");
        let settings = Settings { order: order.parse().unwrap(), ..Settings::FIRST_ARTICLE };
        let mut nodes = Vec::new();
        settings.watch(board, Limits { moves: 1, ..CONTEST }, recording(&mut nodes));
        let place = |square: Square| (4 - i32::from(square.rank()), i32::from(square.file()));
        let (row, column) = place(board.gap());
        let expected = steps.iter().map(|(down, right)| (row + down, column + right));
        let expected =
            expected.filter(|(row, column)| (0..5).contains(row) && (0..5).contains(column));
        assert!(nodes[1..].iter().map(|it| place(it.board.gap())).eq(expected), "{board} {order}");
    }
}

#[test]
fn a_faulty_order_is_refused_with_its_fault() {
    let seven = "1,2;2,1;-1,2;-2,1;1,-2;2,-1;-1,-2";
    for (rest, message) in [
        ("", "the step -2,-1 is missing"),
        (";2,1", "the step 2,1 comes twice"),
        (";-2,-1;1,2", "the step 1,2 comes twice"),
        (";-2,-2", "-2,-2 is not a knight's step"),
        (";-2,255", "-2,255 is not a knight's step"),
        (";-2 -1", "step 8 is not two numbers with a comma between them"),
    ] {
        assert_eq!(format!("{seven}{rest}").parse::<Order>().unwrap_err().to_string(), message);
    }
    assert_eq!("custom".parse::<Order>(), Err(OrderError::Unknown));
}

#[test]
fn every_setting_of_the_switches_with_a_safe_bound_finds_par() {
    let mut rng = fastrand::Rng::with_seed(1);
    for known in (0..4).flat_map(|_| known_positions().filter(|known| known.par <= 7)) {
        let settings = Settings {
            strategy: rng.choice(Strategy::ALL).unwrap(),
            bound: rng
                .choice([Bound::None, Bound::Strays, Bound::Squares, Bound::Patterns])
                .unwrap(),
            parity: rng.bool(),
            never_back: rng.bool(),
            bounds_start: rng.bool(),
            order: rng.choice(Order::ALL).unwrap(),
        };
        let mut nodes = Vec::new();
        let search =
            settings.watch(known.board, Limits { moves: 8, ..CONTEST }, recording(&mut nodes));
        assert_eq!(length(&search), Some(known.par.into()), "{settings:?} {}", known.board);
        check_nodes(known.board, &nodes);
    }
}

#[test]
fn the_uncorrected_count_answers_one_too_many_and_misses_par_15() {
    let buggy = Settings { bound: Bound::Uncorrected, ..Settings::FIRST_ARTICLE };
    let search = buggy.run(SAMPLE.parse().unwrap(), CONTEST);
    assert_eq!((length(&search), search.iterations.last().unwrap().depth), (Some(7), 8));

    let par_15 = known_positions().find(|known| known.par == 15).unwrap().board;
    assert_eq!(buggy.run(par_15, CONTEST).outcome, Outcome::OverLimit);
    assert_eq!(length(&Settings::FIRST_ARTICLE.run(par_15, CONTEST)), Some(15));
}

#[test]
fn a_bound_that_is_too_high_gives_real_solutions_that_can_be_too_long() {
    let doubled = Settings { bound: Bound::Doubled, ..Settings::default() };
    let mut too_long = 0;
    for known in known_positions().filter(|known| known.par <= 10) {
        let search = doubled.run(known.board, Limits::default());
        let Outcome::Solved(moves) = search.outcome else { panic!("{}", known.board) };
        assert!(replay(known.board, &moves).is_solved());
        too_long += usize::from(moves.len() > known.par.into());
    }
    assert!(too_long > 0);
}

#[test]
fn any_numbers_from_a_callers_bound_end_in_an_outcome() {
    let (board, limits) = (SAMPLE.parse().unwrap(), Limits { moves: u8::MAX, nodes: 5000 });
    for strategy in Strategy::ALL {
        let settings = Settings { strategy, ..Settings::default() };
        let highest = Estimate(|_| u8::MAX);
        let search = settings.watch_with(&highest, board, limits, recording(&mut Vec::new()));
        assert_eq!(search.outcome, Outcome::OverLimit);

        let misleading = Estimate(|it| if it == board { u8::MAX } else { 0 });
        let search = settings.watch_with(&misleading, board, limits, recording(&mut Vec::new()));
        assert_eq!((search.outcome, search.nodes), (Outcome::GaveUp, 5000));
    }
}

#[test]
fn an_observer_stops_the_search() {
    let deepest = known_positions().last().unwrap().board;
    for method in Method::ALL.into_iter().filter(|&it| it != Method::Bidirectional) {
        let mut seen = 0;
        let stop_at_ten = |_| {
            seen += 1;
            if seen < 10 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let search = method.watch(deepest, Limits::default(), stop_at_ten).unwrap();
        assert_eq!((search.outcome, search.nodes, seen), (Outcome::GaveUp, 10, 10), "{method:?}");
    }
}

#[test]
fn the_methods_take_the_nodes_that_the_manual_shows() {
    let methods = [Method::Deepening, Method::Misplaced, Method::BranchAndBound];
    let nodes = methods.map(|method| method.run(SAMPLE.parse().unwrap(), Limits::default()).nodes);
    assert_eq!(nodes, [1652, 38, 3624]);
}
