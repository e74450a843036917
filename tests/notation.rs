//! Reading one board: every layout reads back the same, and a damaged or doubtful one is refused.

#![cfg(not(target_arch = "wasm32"))]

mod support;

use knight_spirit::formats::boards::Format;
use knight_spirit::game::{Draft, Orientation};
use knight_spirit::puzzles::{Group, SHELF};
use knight_spirit::{Board, BoardError, Position, Puzzle};

const SAMPLE: &str = "10110/01*11/10111/01001/00000";
const GUARINI: &str = "1*1/***/0*0";

/// The symbols for black, white and an empty square; what stands between squares and between rows;
/// and what stands before and after the board.
type Layout = ([&'static str; 3], &'static str, &'static str, &'static str, &'static str);

const DIGITS: [&str; 3] = ["1", "0", "*"];
const LAYOUTS: &[Layout] = &[
    (DIGITS, "", "/", "", ""),
    (DIGITS, "", " / ", "“", "”"),
    (DIGITS, "", "\n", "```\n", "\n```\n"),
    (DIGITS, "", " \r\n    ", "    ", "\r\n"),
    (DIGITS, " ", "\n", "", ""),
    (DIGITS, "\t", "\t\n", "", "\t\n"),
    (DIGITS, ",", "/", "", ""),
    (DIGITS, ", ", ",\n ", "{", "};"),
    (["1", "0", "\\*"], "", "\n", "\u{200b}", ""),
    (["１", "０", "。"], "", "、", "", ""),
    (["B", "W", "-"], "", "/", "", ""),
    (["B", "W", "-"], "", "\n", "", ""),
    (["b", "w", "_"], " ", "\n", "", ""),
    (["♞\u{fe0e}", "♘", "."], " ", "\n", "", ""),
    (["n", "N", "."], " ", "\n", "", ""),
    (["1", "0", ""], ",", "\n", "", "\n"),
    (["1", "0", ""], ";", "\r\n", "", "\r\n"),
    (["1", "0", ""], "\t", "\n", "", "\n"),
    (["\"1\"", "\"0\"", "\"\""], ",", "\n", "", "\n"),
    (["B", "W", " "], " | ", " |\n+---+---+\n| ", "+---+---+\n| ", " |\n+---+---+\n"),
    (["B", "W", " "], "|", "|\n|", "|", "|"),
    (["B", "W", " "], "|", "|,\n|", "[|", "|]"),
    (["B", "W", " "], " | ", "\n--+---+--\n", "", ""),
    (["'B'", "'W'", "' '"], ",", "],[", "[[", "]]"),
    (["'B'", "'W'", "' '"], ", ", "],\n [", "start = [[", "]]"),
    (["'1'", "'0'", "'*'"], ",", "},\n  {", "char a[8][8] = {\n  {", "},\n};\n"),
    (["1", "0", " "], "", "\",\n  \"", "[\n  \"", "\"\n]"),
    (["b", "w", "."], "", "\", \"", "{\"", "\"}"),
    (["\"1\"", "\"0\"", "\"\""], ",\n    ", "\n  ],\n  [\n    ", "[\n  [\n    ", "\n  ]\n]"),
    (["1", "0", ""], ",", ";", "[", "]"),
    (["B", "W", ""], ",", ";\n", "", ";"),
];

fn print(rows: &[String], (symbols, between, row_end, before, after): Layout) -> String {
    let symbol = |square| "10*".find(square).map_or("#", |index| symbols[index]);
    let row = |row: &String| row.chars().map(symbol).collect::<Vec<_>>().join(between);
    [before, &rows.iter().map(row).collect::<Vec<_>>().join(row_end), after].concat()
}

fn rows_of(position: &str) -> Vec<String> {
    position.split('/').map(String::from).collect()
}

/// What the library, the page and a file of one board make of `text`, which must agree.
fn read(text: &str, goal: Option<&str>) -> Option<Puzzle> {
    let puzzle = Puzzle::parse(text, goal);
    assert_eq!(
        Draft::parse(text, goal, Orientation::Upright).and_then(Draft::puzzle),
        puzzle,
        "{text}"
    );
    let groups = Format::Lines.read(text.as_bytes(), goal.map(|goal| goal.parse().unwrap()));
    let file = groups.collect::<Result<Vec<_>, _>>().ok().map(|groups| groups.concat());
    assert_eq!(file, puzzle.ok().map(|puzzle| vec![puzzle]), "{text}");
    puzzle.ok()
}

#[test]
fn a_puzzle_printed_in_any_layout_reads_back_the_same() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        let board = support::random_board(&mut rng);
        let (width, height) = (rng.usize(2..=8), rng.usize(2..=8));
        let mut squares = vec!['*'; width * height];
        let knights = rng.usize(1..squares.len() / 2);
        for (index, square) in squares[..2 * knights].iter_mut().enumerate() {
            *square = ['1', '0'][index % 2];
        }
        squares[2 * knights] = ['*', '#'][rng.usize(..2)];
        rng.shuffle(&mut squares);
        let rows: Vec<String> = squares.chunks(width).map(String::from_iter).collect();
        let puzzle = Puzzle::parse(&rows.join("/"), Some("swap")).unwrap();
        assert_eq!(puzzle.position().to_string(), rows.join("/"));
        assert_eq!(read(&puzzle.link(), None), Some(puzzle));

        for &layout in LAYOUTS {
            let text = print(&rows_of(&board.to_string()), layout);
            assert_eq!(read(&text, None), Some(board.into()), "{text}");
            let text = print(&rows, layout);
            for goal in ["swap", &puzzle.goal().to_string()] {
                assert_eq!(read(&text, Some(goal)), Some(puzzle), "{text}");
            }
        }
    }
}

#[test]
fn a_standard_position_with_a_square_or_a_row_lost_or_doubled_is_refused() {
    let mut rng = fastrand::Rng::with_seed(2);
    let one_line = [" ", ",", ""].map(|row_end| (DIGITS, "", row_end, "", ""));
    let space = ["\n", "/", " "].map(|row_end| (["1", "0", " "], "", row_end, "", ""));
    for _ in 0..600 {
        let mut rows = rows_of(&support::random_board(&mut rng).to_string());
        let (row, column) = (rng.usize(..5), rng.usize(..5));
        let (copy, square) = (rows[row].clone(), rows[row].chars().nth(column).unwrap());
        match rng.u8(..4) {
            0 => drop(rows.remove(row)),
            1 => rows.insert(row, copy),
            2 => drop(rows[row].remove(column)),
            _ => rows[row].insert(column, square),
        }
        for &layout in LAYOUTS.iter().chain(&one_line).chain(&space) {
            // A doubled space may pass for spacing, and a doubled blank cell for a last comma.
            let is_harmless =
                square == '*' && layout.0[2].trim().is_empty() && rows.concat().len() == 26;
            let text = print(&rows, layout);
            assert!(is_harmless || read(&text, None).is_none(), "{text}");
        }
    }
}

#[test]
fn published_and_copied_forms_are_read() {
    for text in [
        "bwbbwwbebbbwbbbwbwwbwwwww",
        "1011001-11101110100100000",
        "BWBBW WB.BB BWBBB WBWWB WWWWW",
        "10110, 01E11, 10111, 01001, 00000",
        "10110 01 11 10111 01001 00000",
        "10110\r\n01\u{a0}11\r\n10111\r\n01001\r\n00000\r\n",
        "１０１１０\n０１\u{3000}１１\n１０１１１\n０１００１\n０００００",
        "10110\n\n  01∗11\n\n10111\n\n01001\n\n00000",
        "1 0 1 1 0 0 1 * 1 1 1 0 1 1 1 0 1 0 0 1 0 0 0 0 0",
        "1,0,1,1,0,0,1,,1,1,1,0,1,1,1,0,1,0,0,1,0,0,0,0,0",
        "10110\t01*11\u{a0}10111 / 01001/00000/",
        "nNnnN/Nn1nn/nNnnn/NnNNn/NNNNN w - - 0 1",
        "nNnnN/Nn1nn/nNnnn/NnNNn/NNNNN w",
        "|1|0|1|1|0|\n|:-:|---|---|---|---|\n|0|1| |1|1|\n|1|0|1|1|1|\n|0|1|0|0|1|\n|0|0|0|0|0|",
        "10110/01*11/10111/01001/00000\t7\te5-c4 d3-e5 b2-d3 c4-b2 a3-c4 b5-a3 c3-b5\n",
        "10110/01*11/10111/01001/00000   -1  ",
        "10110/01*11/10111/01001/00000\tgave up\t",
        r#"{"position":"10110/01*11/10111/01001/00000","outcome":"over limit"}"#,
    ] {
        assert_eq!(read(text, None), Puzzle::parse(SAMPLE, None).ok(), "{text}");
    }
    for text in ["n1n/3/N1N", "1*1 *** 0*0", "1*1,***,0*0", "beb-eee-wew", "1*1/***/0*0\t0\t"] {
        assert_eq!(read(text, Some(" Swap ")), Puzzle::parse(GUARINI, None).ok(), "{text}");
    }
    let answer = r#"{"position":"1*1/***/0*0","goal":"*1*/1*0/*0*","outcome":"solved"}"#;
    assert_eq!(read(answer, None), Puzzle::parse(GUARINI, Some("*1*/1*0/*0*")).ok());
    assert_eq!(read(answer, Some("swap")), Puzzle::parse(GUARINI, None).ok());
}

#[test]
fn what_is_wrong_or_in_doubt_is_refused_by_name() {
    let swap = Some("swap");
    for (text, goal, message) in [
        ("10110/0111/10111/01001/00000", None, "row 2 has 4 squares, expected 5"),
        ("10110 \n0111 \n10111 \n01001 \n00000 ", None, "row 2 has 4 squares, expected 5"),
        ("10110\n0111\t\n10111\n01001\n00000", None, "row 2 has 4 squares, expected 5"),
        ("10110 01*111 0111 01001 00000", None, "row 2 has 6 squares, expected 5"),
        ("10110/01*11/10111/01001", None, "4 rows of 5, expected 5 rows of 5"),
        ("1011001*1110111010010000", None, "24 squares, expected 25"),
        ("bwb", None, "3 squares, expected 25"),
        ("11110/01*11/10111/01001/00000", None, "13 black knights, expected 12"),
        ("10110/01*11/10111/01001/0000*", None, "2 empty squares, expected 1"),
        ("{{1,0,1},{0,2,1}}", None, "row 2 has the unknown character '2'"),
        ("{{1,0,1},{0,-1,1}}", None, "row 2 has a cell with more than one character"),
        ("n1n/1B1/N1N", swap, "row 2 has the unknown character 'B'"),
        ("B..\nB..\n ..W\n ..W", swap, "row 3 is spaced unevenly"),
        ("B../B../ ..W/ ..W", swap, "row 3 is spaced unevenly"),
        ("B,.,.\nB,.,.\n  .,.,W\n  .,.,W", swap, "row 3 is spaced unevenly"),
        ("|B| | |\n|B| | |\n  | | |W|\n  | | |W|", swap, "row 3 is spaced unevenly"),
        ("B.B\n   \nW.W", swap, "the rows are separated by a blank line"),
        ("B.B\r\nW.W\r\n\r\nW.W\r\nB.B", swap, "the rows are separated by a blank line"),
        ("[['B.B','W.W'],['W.W','B.B']]", swap, "the rows are separated"),
        ("start = ['B.B','W.W']\ngoal = ['W.W','B.B']", swap, "the rows are separated"),
        ("+-+-+\n| | |\n|B|B|\n+-+-+\n| | |\n|W|W|\n+-+-+", swap, "the rows are separated"),
        ("['B _ B','_ _ _','W _ W']", swap, "empty squares are written in several ways"),
        ("1,0,1,1,0;0,1,1,1;1,0,1,1,1;0,1,0,0,1;0,0,0,0,0;", None, "row 2 has 4 squares"),
        ("B. B\nW. W", swap, "row 1 is spaced unevenly"),
        ("B---/...W/BW.-/..--", swap, "empty squares are written in several ways"),
        ("|B| |B|\n|-|-|-|\n|W| |W|", swap, "empty squares are written in several ways"),
        ("| | | |\n|---|---|---|\n|B| |W|", swap, "empty squares are written in several ways"),
        ("B.B//W.W", swap, "row 2 has 0 squares, expected 3"),
        ("[B][.][W]\n[B][.][W]", swap, "6 squares, expected 25"),
        ("B0B/000/W0W", swap, "no square is empty, so no knight can move; 0 is a white knight"),
        ("B B\nW W", swap, "no square is empty"),
        ("bxxx-eeew-bwex-eexx", None, "the link is cut short"),
        ("bxxx-eeew-bwex-eexx/", None, "the link is cut short"),
        ("beb-eee-wew/to/wew-e", None, "the link is cut short"),
        ("beb-eee-wew/to/wew-eee", None, "the link is cut short"),
        ("bxxx-eeew-bwex-eexx/t", None, "the link is cut short"),
        ("bxxx-eeew-bwex-eexx/to/", swap, "the link is cut short"),
        ("bwbbw-wbebb-bwbbb-wbwwb-wwwww", None, "the link is cut short"),
        ("beb-eee-wew/to/bew-eee-web", swap, "the link has its own goal"),
        ("111111111/*********", swap, "the board is larger than 8×8"),
        (&"/".repeat(5000), None, "the text is longer than 4096 bytes"),
    ] {
        let error = Puzzle::parse(text, goal).unwrap_err().to_string();
        assert!(error.starts_with(message), "{text}: {error}");
    }
    assert_eq!(
        format!("{GUARINI}\n{GUARINI}").parse::<Position>(),
        Err(BoardError::MixedSeparators)
    );
    assert_eq!(Puzzle::parse("BW/WB", swap), Err(BoardError::NoEmptySquare { has_zeros: false }));
    // A save may hold such a puzzle, and must still open.
    assert!(Puzzle::from_link("bw-wb/to/wb-bw").is_ok());
}

#[test]
fn an_unknown_character_is_reported_with_its_row() {
    for position in [SAMPLE, GUARINI, "1111111/*******/0000000"] {
        for place in 0..=position.len() {
            let text = format!("{}?{}", &position[..place], &position[place..]);
            let row = position[..place].matches('/').count() as u32 + 1;
            for between in ["/", "\n", "\r\n", " ", ", "] {
                let error = text.replace('/', between).parse::<Position>();
                assert_eq!(error, Err(BoardError::Character { row, found: '?' }), "{text}");
            }
        }
    }
}

#[test]
fn damaged_text_is_refused_or_has_its_knights_read_in_order() {
    let mut rng = fastrand::Rng::with_seed(4);
    let symbols: Vec<char> = "01*/, \n#-_|+[]\"♜".chars().collect();
    let knights = |text: &str| text.replace(|it| !"01#".contains(it), "");
    for _ in 0..50_000 {
        let mut text: Vec<char> = [SAMPLE, GUARINI, "1,,1\n0,,0"][rng.usize(..3)].chars().collect();
        for _ in 0..rng.usize(1..5) {
            let at = rng.usize(..text.len());
            text.splice(at..at + rng.usize(0..2), rng.choice(&symbols).copied());
        }
        let text = String::from_iter(text);
        if let Ok(position) = text.parse::<Position>() {
            assert_eq!(knights(&position.to_string()), knights(&text), "{text:?}");
        }
    }
}

#[test]
fn with_no_goal_only_the_standard_puzzle_and_the_classics_have_one() {
    for featured in SHELF.iter() {
        let (start, goal) = (featured.puzzle.position(), featured.puzzle.goal());
        let expected = match featured.group {
            Group::Classic => Some(goal),
            _ => Board::try_from(start).ok().map(|_| Board::GOAL.into()),
        };
        assert_eq!(read(&start.to_string(), None).map(Puzzle::goal), expected, "{}", featured.name);
    }
    assert!(read("111\n***\n***\n000", None).is_some());
    let draft = Draft::parse("1*1/*1*/0*0", None, Orientation::Upright).unwrap();
    assert!(!draft.has_goal() && draft.puzzle().is_err());
    assert_eq!(Draft::parse(&draft.link(), None, Orientation::Upright), Ok(draft));
}

#[test]
fn the_page_takes_the_first_board_of_a_judges_input() {
    let paste = |text: &str| Draft::parse(text, None, Orientation::Upright).and_then(Draft::puzzle);
    let rows = SAMPLE.replace('/', "\n");
    for text in [
        format!("1\r\n{}", rows.replace('*', " ")),
        format!("2\n{rows}\n01011\n110*1\n01110\n01010\n00100"),
    ] {
        assert_eq!(paste(&text), Puzzle::parse(SAMPLE, None), "{text}");
    }
    for damaged in [format!("1\n{}", &rows[6..]), format!("1\n10110\n{rows}")] {
        assert!(paste(&damaged).is_err(), "{damaged}");
    }
}
