//! The readers of positions: files as people save them, bad files, and any bytes at all.

#![cfg(not(target_arch = "wasm32"))]

mod support;

use std::io::{self, Read};

use knight_spirit::Board;
use knight_spirit::formats::boards::{Error, Format};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

const FORMATS: &[Format] = &[Format::Lines, Format::Scoi, Format::Uva];
const GOAL: &str = "11111\n01111\n00*11\n00001\n00000\n";

/// The boards read, and the error after them.
fn read(format: Format, input: impl Read) -> (Vec<Board>, Option<String>) {
    let (mut boards, mut error) = (Vec::new(), None);
    for group in format.read(input) {
        assert_eq!(error, None, "an error comes last");
        match group {
            Ok(group) => boards.extend(group),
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
        (line, column, stray) in (any::<Index>(), any::<Index>(), select(&['x', '-', '♞', '\0'])),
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
        (scoi(&goal_with("00001", "000011")), "line 6: row 4 has 6 squares, expected 5"),
        (scoi(&goal_with("00000", "00100")), "line 3: board 1 has 13 black knights, expected 12"),
        (scoi(&goal_with("00000", "00*00")), "line 3: board 1 has 2 empty squares, expected 1"),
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
    let likely = |format: Format, text: &str| match format.read(text.as_bytes()).last() {
        Some(Err(Error::Invalid { likely_formats, .. })) => likely_formats,
        other => panic!("{other:?}"),
    };
    let uva = format!("1\n{}", GOAL.replace('*', " "));
    assert_eq!(likely(Format::Lines, &uva), [Format::Scoi, Format::Uva]);
    assert_eq!(likely(Format::Scoi, &uva), [Format::Uva]);
    assert_eq!(likely(Format::Uva, &Board::GOAL.to_string()), [Format::Lines]);
    assert_eq!(likely(Format::Lines, "hello"), []);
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
