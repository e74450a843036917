//! The board and its moves.

#![cfg(not(target_arch = "wasm32"))]

mod support;

use knight_spirit::{Board, Colour, Puzzle, Shape};
use support::{number, random_board};

const SAMPLE: &str = "10110/01*11/10111/01001/00000";

#[test]
fn moves_are_read_three_ways_and_refused_with_a_reason() {
    let board: Board = SAMPLE.parse().unwrap();
    let play = |text| {
        knight_spirit::Position::from(board).parse_move(text).and_then(|jump| board.play(jump))
    };
    for text in ["e5-c4", "e5c4", " E5 "] {
        assert_eq!(play(text).unwrap().to_string(), "1011*/01011/10111/01001/00000");
    }
    for (text, message) in [
        ("a1", "a1 is not a knight's jump from the empty square, c4"),
        ("c4", "c4 is empty, there is no knight to move"),
        ("e5-d3", "d3 is taken"),
        ("e5-", "not a move"),
        ("f6", "the board has no square f6"),
        ("♞", "not a move"),
    ] {
        assert!(play(text).unwrap_err().to_string().starts_with(message), "{text}");
    }
}

#[test]
fn bit_tricks_match_the_obvious_versions() {
    let cells =
        |board: Board| Shape::STANDARD.squares().map(|it| board.cell(it)).collect::<Vec<_>>();
    let mut rng = fastrand::Rng::with_seed(3);
    for board in (0..5000).map(|_| random_board(&mut rng)) {
        assert_eq!(board.to_string().parse(), Ok(board));
        assert_eq!(Puzzle::from(board).link().parse(), Ok(board));

        let astray = |&square: &_| ![None, Board::GOAL.cell(square)].contains(&board.cell(square));
        assert!(board.misplaced().eq(Shape::STANDARD.squares().filter(astray)));

        let swap = |colour| if colour == Colour::White { Colour::Black } else { Colour::White };
        let turned = cells(board).into_iter().rev().map(|cell| cell.map(swap));
        assert!(turned.eq(cells(board.twin())));

        for (jump, next) in board.successors() {
            let mut expected = cells(board);
            expected.swap(number(jump.from) as usize, number(jump.to) as usize);
            assert_eq!(cells(next), expected);
        }
    }
}
