//! The solver as WebAssembly, with its vector instructions, and the bindings:
//! `wasm-pack test --node`.

#![cfg(target_arch = "wasm32")]

mod support;

use js_sys::JSON;
use knight_spirit::solver::census;
use knight_spirit::wasm::game::methods::{method_names, run_method};
use knight_spirit::wasm::game::player::Player;
use knight_spirit::wasm::{Board, Solver, Thrown, random_puzzle};
use support::{known_census, known_positions, replay};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

const PAR_7: &str = "10110/01*11/10111/01001/00000";

fn js<T: JsCast>(value: impl Into<JsValue>) -> T {
    value.into().unchecked_into()
}

fn board(text: &str) -> Board {
    Board::parse(&js(text), None).unwrap()
}

fn message<T>(outcome: Result<T, Thrown>) -> String {
    js::<js_sys::Error>(outcome.err().expect("an error")).message().into()
}

fn json(value: impl Into<JsValue>) -> String {
    JSON::stringify(&value.into()).unwrap().into()
}

#[wasm_bindgen_test]
fn the_vector_search_counts_every_position() {
    assert_eq!(census().unwrap(), known_census());
}

#[wasm_bindgen_test]
fn known_positions_are_reproduced() {
    let mut solver = knight_spirit::Solver::new();
    for known in known_positions() {
        let moves = solver.solve(known.board);
        assert_eq!(moves.len(), usize::from(known.par));
        assert!(replay(known.board, &moves).is_solved());
        assert_eq!(solver.analyse(known.board).solution_count(), known.solutions);
    }
}

#[wasm_bindgen_test]
fn a_solution_plays_to_the_goal() {
    let moves = Solver::default().solve(&board(PAR_7)).unwrap();
    assert_eq!(moves, ["e5-c4", "d3-e5", "b2-d3", "c4-b2", "a3-c4", "b5-a3", "c3-b5"]);
    let end = moves.iter().fold(board(PAR_7), |board, jump| board.play(&js(jump)).unwrap());
    assert!(end.is_solved());
    assert!(Solver::default().best_moves(&end).unwrap().is_empty());
}

#[wasm_bindgen_test]
fn an_unreachable_goal_is_an_error_with_a_code() {
    let stuck = Board::parse(&js("**1/0*0/**1"), Some(js("0*0/***/1*1"))).unwrap();
    let error = JsValue::from(Solver::default().solve(&stuck).unwrap_err());
    assert_eq!(js_sys::Reflect::get(&error, &"code".into()).unwrap(), "unreachable");
}

#[wasm_bindgen_test]
fn bad_arguments_are_errors_that_say_why() {
    let short_row = Board::parse(&js("10110/01*11/1011/01001/00000"), None);
    assert_eq!(message(short_row), "row 3 has 4 squares, expected 5");
    assert_eq!(message(Board::parse(&js(7), None)), "expected a string");
    assert!(message(board(PAR_7).play(&js("a1"))).contains("not a knight's jump"));
    assert_eq!(message(random_puzzle(&js(1.5), None)), "par must be a whole number from 1 to 39");
    assert_eq!(
        message(Solver::default().hint(&board(PAR_7), &js("e5"))),
        "expected a list of up to 100000 moves"
    );
}

#[wasm_bindgen_test]
fn every_method_keeps_to_its_budget() {
    for name in method_names() {
        let run = |nodes| json(run_method(&js(&name), &board(PAR_7), &js(nodes)).unwrap());
        assert!(run(1e6).contains(r#""solved":true"#), "{name}");
        assert!(run(3.0).contains(r#""solved":false,"nodes":3,"#), "{name}");
    }
}

#[wasm_bindgen_test]
fn a_game_goes_through_a_save() {
    let mut player = Player::new();
    player.open(&board(PAR_7));
    player.play(&js("e5")).unwrap();

    let mut returning = Player::new();
    returning.merge(&js(player.save())).unwrap();
    returning.open(&board(PAR_7));
    assert_eq!(returning.moves(), ["e5-c4"]);
    assert_eq!(json(returning.game(None, None).unwrap()), json(player.game(None, None).unwrap()));
}
