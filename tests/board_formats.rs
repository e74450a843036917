//! The readers of positions: files as people save them, bad files, and any bytes at all.

#![cfg(not(target_arch = "wasm32"))]

mod support;

use std::io::{self, Read};

use knight_spirit::formats::boards::{Error, Format};
use knight_spirit::{Board, Puzzle};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

const FORMATS: &[Format] = &[Format::Lines, Format::Scoi, Format::Uva];
const GOAL: &str = "11111\n01111\n00*11\n00001\n00000\n";

/// The boards read, and the error after them.
fn read(format: Format, input: impl Read) -> (Vec<Board>, Option<String>) {
    let (mut boards, mut error) = (Vec::new(), None);
    for group in format.read(input, None) {
        assert_eq!(error, None, "an error comes last");
        match group {
            Ok(group) => boards.extend(group.iter().map(|it| it.standard().unwrap())),
            Err(found) => error = Some(found.to_string()),
        }
    }
    (boards, error)
}

/// Gives a few bytes at a time, as a slow pipe does.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = buffer.len().min(self.1);
        self.0.read(&mut buffer[..most])
    }
}

fn boards() -> impl Strategy<Value = Vec<Board>> {
    let board =
        any::<u64>().prop_map(|seed| support::random_board(&mut fastrand::Rng::with_seed(seed)));
    prop::collection::vec(board, 0..5)
}

/// A clean file's lines, made without the crate's writer.
fn clean_lines(format: Format, boards: &[Board]) -> Vec<String> {
    let positions = boards.iter().map(Board::to_string);
    if format == Format::Lines {
        return positions.collect();
    }
    let gap = if format == Format::Uva { " " } else { "*" };
    let rows = |text: String| text.split('/').map(|row| row.replace('*', gap)).collect::<Vec<_>>();
    std::iter::once(boards.len().to_string()).chain(positions.flat_map(rows)).collect()
}

/// One way to save a file.
#[derive(Clone, Debug)]
struct Habits {
    line_end: &'static str,
    between_cells: &'static str,
    trailing: Option<&'static str>,
    blank_lines: usize,
    file_end: &'static str,
    encoding: &'static str,
}

prop_compose! {
    fn habits()(
        line_end in select(&["\n", "\r\n", "\r"]),
        between_cells in select(&["", " ", "\t"]),
        trailing in prop::option::of(select(&["", " ", "  \t"])),
        blank_lines in 0..3_usize,
        file_end in select(&["", "\n", "\r\n\r\n", "\x1a", "\r\n\x1a"]),
        encoding in select(&["UTF-8", "UTF-8 with BOM", "UTF-16LE", "UTF-16BE"]),
    ) -> Habits {
        Habits { line_end, between_cells, trailing, blank_lines, file_end, encoding }
    }
}

impl Habits {
    fn save(&self, format: Format, boards: &[Board]) -> Vec<u8> {
        let mut lines = vec![String::new(); self.blank_lines];
        for (index, mut line) in clean_lines(format, boards).into_iter().enumerate() {
            if format == Format::Lines || (format == Format::Scoi && index > 0) {
                line = line.chars().map(String::from).collect::<Vec<_>>().join(self.between_cells);
            }
            lines.push(self.trailing.map_or(line.clone(), |end| line.trim_end().to_owned() + end));
            if index % 5 == 0 {
                lines.extend(vec![String::new(); self.blank_lines]);
            }
        }
        let text = lines.join(self.line_end) + self.file_end;
        let marked = format!("\u{feff}{text}");
        match self.encoding {
            "UTF-16LE" => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            "UTF-16BE" => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            "UTF-8 with BOM" => marked.into_bytes(),
            _ => text.into_bytes(),
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_writer_makes_a_clean_file(format in select(FORMATS), boards in boards()) {
        let mut file = Vec::new();
        format.write_boards(&mut file, &boards).unwrap();
        let expected: String = clean_lines(format, &boards).into_iter().map(|line| line + "\n").collect();
        prop_assert_eq!(file, expected.into_bytes());
    }

    #[test]
    fn habits_of_saving_make_no_difference(
        format in select(FORMATS), boards in boards(), habits in habits(), step in 1..200_usize,
    ) {
        let file = habits.save(format, &boards);
        prop_assert_eq!(read(format, Trickle(&file, step)), (boards, None));
    }

    #[test]
    fn a_stray_character_is_reported_on_its_line_after_the_boards_before_it(
        format in select(FORMATS),
        boards in boards().prop_filter("some", |boards| !boards.is_empty()),
        line_end in select(&["\n", "\r\n", "\r"]),
        (line, column, stray) in (any::<Index>(), any::<Index>(), select(&['?', 'o', '♜', '\0'])),
        step in 1..200_usize,
    ) {
        let mut lines = clean_lines(format, &boards);
        let line = line.index(lines.len());
        let column = column.index(lines[line].len());
        lines[line].insert(column, stray);
        let (found, error) = read(format, Trickle(lines.join(line_end).as_bytes(), step));
        let before = if format == Format::Lines { line } else { line.saturating_sub(1) / 5 };
        prop_assert_eq!(found, &boards[..before]);
        let place = format!("line {}: ", line + 1);
        prop_assert!(error.unwrap().starts_with(&place));
    }

    #[test]
    fn a_damaged_file_reads_the_same_however_it_arrives(
        format in select(FORMATS), boards in boards(), habits in habits(), step in 1..9_usize,
        damage in prop::collection::vec(any::<(Index, u8)>(), 1..4),
    ) {
        let mut file = habits.save(format, &boards);
        for (place, byte) in damage {
            file.insert(place.index(file.len() + 1), byte);
        }
        prop_assert_eq!(read(format, Trickle(&file, step)), read(format, &file[..]));
    }
}

#[test]
fn errors_give_the_line_what_was_found_and_what_was_expected() {
    let scoi = |text: &str| read(Format::Scoi, text.as_bytes()).1.unwrap();
    let goal_with = |from, to| format!("1\n\n{}", GOAL.replace(from, to));
    for (error, expected) in [
        (scoi(""), "line 1: the input ends, expected a count of boards"),
        (scoi("-1\n"), "line 1: `-1`, expected a count of boards up to 100000000"),
        (scoi(&format!("2\n{GOAL}")), "line 6: the input ends, expected board 2 of 2"),
        (scoi("1\n11111\n01111"), "line 3: the input ends, expected row 3 of board 1 of 1"),
        (
            scoi(&format!("1\n{GOAL}{GOAL}")),
            "line 7: `11111`, expected the end of the input: the count is 1",
        ),
        (scoi(&goal_with("00*11", "0011\u{a0}")), "line 5: row 3 has 4 squares, expected 5"),
        (scoi("1 10110 01 11 10111 01001 00000"), "line 1: row 2 has 4 squares, expected 5"),
        (scoi("1 0110 01*11 10111 01001 00000"), "line 1: row 1 has 4 squares, expected 5"),
        (
            scoi("1011001*1110111010010000"),
            "line 1: board 1: 24 squares, expected 25, or rows with / between them",
        ),
        (scoi(&goal_with("00001", "000011")), "line 6: row 4 has 6 squares, expected 5"),
        (scoi(&goal_with("00000", "00100")), "line 3: board 1: 13 black knights, expected 12"),
        (scoi(&goal_with("00000", "00*00")), "line 3: board 1: 2 empty squares, expected 1"),
        (
            scoi(&goal_with("*", "2")),
            "line 5: row 3 has the unknown character '2', expected 1, 0 or * (or b, w, e)",
        ),
    ] {
        assert_eq!(error, expected);
    }
}

#[test]
fn a_file_in_another_format_is_recognised() {
    let likely = |format: Format, text: &str| match format.read(text.as_bytes(), None).last() {
        Some(Err(Error::Invalid { likely_formats, .. })) => likely_formats,
        other => panic!("{other:?}"),
    };
    let uva = format!("1\n{}", GOAL.replace('*', " "));
    assert_eq!(likely(Format::Lines, &uva), [Format::Scoi, Format::Uva]);
    assert_eq!(likely(Format::Scoi, &uva), [Format::Uva]);
    assert_eq!(likely(Format::Lines, "hello"), []);
    assert_eq!(likely(Format::Lines, "1,0,1,1,0\n0,1,1,1\n1,0,1,1,1"), []);
}

#[test]
fn an_endless_line_or_an_absurd_count_is_refused_at_once() {
    for &format in FORMATS {
        for byte in [b'1', b' ', 0xff] {
            let error = read(format, io::repeat(byte)).1.unwrap();
            assert!(error.starts_with("line 1: more than 4096 bytes"), "{error}");
        }
    }
    for count in ["999999999\n", "99999999999999999999999\n"] {
        let error = read(Format::Scoi, count.as_bytes().chain(io::repeat(b'\n'))).1.unwrap();
        assert!(error.contains("expected a count of boards up to"), "{error}");
    }
}

#[test]
fn a_failing_input_is_an_error_after_the_boards_that_came() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::TimedOut.into())
        }
    }
    let (boards, error) = read(Format::Scoi, format!("2\n{GOAL}").as_bytes().chain(Broken));
    assert_eq!((boards, error.unwrap().as_str()), (vec![Board::GOAL], "cannot read the input"));
}

const SAMPLE: &str = "10110/01*11/10111/01001/00000";

fn five_rows(boards: &[Board]) -> String {
    boards.iter().map(|board| board.to_string().replace('/', "\n") + "\n").collect()
}

fn random_boards(count: usize, rng: &mut fastrand::Rng) -> Vec<Board> {
    (0..count).map(|_| support::random_board(rng)).collect()
}

#[test]
fn rows_without_a_count_are_read_in_every_format_however_they_arrive() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..1000 {
        let boards = random_boards(rng.usize(1..13), &mut rng);
        for &format in FORMATS {
            let gap = if format != Format::Scoi && rng.bool() { " " } else { "*" };
            let file = five_rows(&boards).replace('*', gap);
            let input = Trickle(file.as_bytes(), rng.usize(1..400));
            assert_eq!(read(format, input), (boards.clone(), None), "{format:?} {file}");
        }
    }
}

#[test]
fn a_count_that_looks_like_a_row_is_a_count_however_it_arrives() {
    let mut rng = fastrand::Rng::with_seed(2);
    for (format, count) in [(Format::Scoi, 10_000), (Format::Scoi, 10_110), (Format::Uva, 1000)] {
        // With the count for its first row, each of these boards would be valid one row too early.
        let shifted = |board: &Board| {
            format!("{count:*<5}/{}", &board.to_string()[..23]).parse::<Board>().is_ok()
        };
        let tricky = std::iter::repeat_with(|| support::random_board(&mut rng)).find(shifted);
        let boards = vec![tricky.unwrap(); count];
        let file = format!("{count}\n{}", five_rows(&boards));
        for step in [1, 6, 1 << 20] {
            assert!(read(format, Trickle(file.as_bytes(), step)) == (boards.clone(), None));
        }
    }
    let file = format!("10000\n{}", five_rows(&random_boards(10_000, &mut rng)));
    // In the wrong format, or cut short, it gives an error and no shifted board.
    for (format, end) in [(Format::Lines, file.len()), (Format::Scoi, 3000)] {
        let (found, error) = read(format, &file.as_bytes()[..end]);
        assert!(found.is_empty() && error.is_some());
    }
}

#[test]
fn a_slip_in_rows_without_a_count_never_gives_a_shifted_board() {
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..3000 {
        let boards = random_boards(rng.usize(1..4), &mut rng);
        let mut file = five_rows(&boards);
        let (place, _) = rng.choice(file.match_indices(['0', '1']).collect::<Vec<_>>()).unwrap();
        let other = if file[place..].starts_with('0') { "1" } else { "0" };
        file.replace_range(place..=place, [other, "", "11", "?"][rng.usize(..4)]);
        for &format in FORMATS {
            let (found, error) = read(format, file.as_bytes());
            assert!(error.is_some() && boards[..place / 30].starts_with(&found), "{file}");
        }
    }
}

#[test]
fn any_layout_that_scanf_reads_is_read() {
    let mut rng = fastrand::Rng::with_seed(4);
    for count in [1, 2, 3, 10, 11, 500] {
        let boards = random_boards(count, &mut rng);
        let file = format!("{count}\n{}", five_rows(&boards));
        for spaces in [&[" "][..], &[" ", "\n", "\t", " \r\n ", "   "]] {
            let words = file.lines().flat_map(|word| [word, spaces[rng.usize(..spaces.len())]]);
            let file: String = words.collect();
            let input = Trickle(file.as_bytes(), rng.usize(1..9000));
            assert_eq!(read(Format::Scoi, input), (boards.clone(), None));
        }
    }
    for file in ["1 1011001*11101110100100000", "1 1 0 1 1 0 0 1 * 1 1\n10111 01001 0 0 0 0 0"] {
        assert_eq!(read(Format::Scoi, file.as_bytes()), (vec![SAMPLE.parse().unwrap()], None));
    }
    let error = read(Format::Scoi, "1 10110\n01*11 1011 01001 00000".as_bytes()).1;
    assert_eq!(error.unwrap(), "line 2: row 3 has 4 squares, expected 5");
}

#[test]
fn only_uva_restores_a_trimmed_space_and_only_on_a_line_of_its_own() {
    let board = |row| Ok(vec![format!("11111/01111/00011/{row}/00000").parse().unwrap()]);
    let result = |format, file: &str| match read(format, file.as_bytes()) {
        (boards, None) => Ok(boards),
        (_, Some(error)) => Err(error),
    };
    let short = |line| Err(format!("line {line}: row 4 has 4 squares, expected 5"));
    for indent in ["", "    ", "\t"] {
        let file = |row| {
            ["11111", "01111", "00011", row, "00000"].map(|it| [indent, it, "\n"].concat()).concat()
        };
        for format in [Format::Lines, Format::Uva] {
            assert_eq!(result(format, &file(" 0001")), board("*0001"));
            assert_eq!(result(format, &file("0001 ")), board("0001*"));
        }
        assert_eq!(result(Format::Uva, &file("0001")), board("0001*"));
        assert_eq!(result(Format::Lines, &file("0001")), short(4));
        assert_eq!(result(Format::Scoi, &file("0001 ")), short(4));
    }
    for row in ["0001", " 0001", "0001 "] {
        assert_eq!(result(Format::Uva, &format!("1 11111 01111 00011 {row} 00000")), short(1));
    }
    assert_eq!(result(Format::Uva, "1 11111 01111 00011 00 01 00000"), board("00*01"));
    let gap_in_row_1 = Ok(vec!["01*11/10110/10111/01001/00000".parse().unwrap()]);
    for file in ["1 01 11 10110 10111 01001 00000", "1\n01\u{a0}11\n10110\n10111\n01001\n00000"] {
        assert_eq!(result(Format::Uva, file), gap_in_row_1);
    }
    assert_eq!(result(Format::Uva, "1\n 11111\n01111\n00011\n 0001\n00000"), short(5));
}

#[test]
fn a_file_for_a_goal_may_have_any_board() {
    let read = |goal: &str, file: &str| -> Vec<String> {
        let groups = Format::Lines.read(file.as_bytes(), Some(goal.parse().unwrap()));
        let starts =
            |puzzles: Vec<Puzzle>| puzzles.iter().map(|it| it.position().to_string()).collect();
        groups
            .flat_map(|group| group.map_or_else(|error| vec![error.to_string()], starts))
            .collect()
    };
    let (guarini, six) = ("1*1/***/0*0", "111/***/***/000");
    let mixed = "1*1\n***\n0*0\n\n111 *** *** 000\n1 * 1\n* * *\n0 * 0\n111/***/***/000\t16\ta1-b3";
    assert_eq!(read("swap", mixed), [guarini, six, guarini, six]);
    assert_eq!(read("0*0/***/1*1", &"1*1\n***\n0*0\n".repeat(4)), [guarini; 4]);
    assert_eq!(read("swap", "10110\n01 11\n10111\n01001\n00000"), [SAMPLE]);
    for (goal, file, error) in [
        ("swap", "\n1*1\n**\n0*0", "line 3: row 2 has 2 squares, expected 3"),
        (
            "swap",
            &GOAL.repeat(2),
            "line 9: the board is larger than 8×8; put a blank line between boards",
        ),
        (six, guarini, "line 1: the goal has other squares than the start"),
    ] {
        assert_eq!(read(goal, file), [error]);
    }
}

#[test]
fn boards_in_one_file_do_not_run_into_each_other() {
    let (guarini, sample) = ("1*1\n***\n0*0\n", SAMPLE.replace('/', "\n"));
    let row = |row: &str| row.chars().flat_map(|square| ['|', square]).collect::<String>() + "|\n";
    let rule = "+-+-+-+-+-+\n";
    let ruled = format!("{rule}{}{rule}", sample.lines().map(row).collect::<Vec<_>>().join(rule));
    let listed = format!("char a[5][6] = {{\n\"{}\"\n}};\n", sample.replace('\n', "\",\n\""));
    for board in [guarini, &ruled, &listed] {
        let file = [board; 3].join("\n");
        let groups: Result<Vec<_>, _> = Format::Lines.read(file.as_bytes(), None).collect();
        assert_eq!(groups.unwrap().concat(), [Puzzle::parse(board, None).unwrap(); 3], "{board}");
    }
}

#[test]
fn uneven_indentation_is_refused_in_every_format() {
    for &format in FORMATS {
        let file = "B..\nB..\n ..W\n ..W\n ...\n";
        let error = format.read(file.as_bytes(), "swap".parse().ok()).find_map(Result::err);
        assert!(error.unwrap().to_string().starts_with("line 3: row 3 is spaced unevenly"));
    }
}
