//! Graph files: each format's rules, files as people save them, and what errors say.

#![cfg(not(target_arch = "wasm32"))]

use std::fmt::Write;
use std::io::{self, Read};

use fastrand::Rng;
use knight_spirit::formats::graph::Format::{LibraryChecker, Nmk, Poj};
use knight_spirit::formats::graph::{Cases, Error, Format, Problem};

fn answer(format: Format, file: &str) -> Result<String, Error> {
    let mut out = Vec::new();
    for problem in Cases::new(file.as_bytes(), format) {
        problem?.answer(false, &mut out)?;
    }
    Ok(String::from_utf8(out).unwrap())
}

fn first_case(input: impl Read, format: Format) -> Result<Problem, Error> {
    Cases::new(input, format).next().unwrap()
}

#[test]
fn each_format_has_its_own_rules() {
    for (format, file, expected) in [
        // Ties, between walks of length 4, 4 and 6.
        (Nmk, "2 3 2\n1 2 4\n1 2 4\n1 2 6", "6\n"),
        (Poj, "2 3\n1 2 4\n1 2 4\n1 2 6\n1 2 2", "4\n"),
        (LibraryChecker, "2 3 0 1 4\n0 1 4\n0 1 4\n0 1 6", "4\n4\n6\n-1\n"),
        // The empty walk.
        (Nmk, "1 1 1\n1 1 3", "3\n"),
        (Nmk, "1 2 1\n1 1 3\n1 1 0", "0\n"),
        (Poj, "1 1\n1 1 3\n1 1 1", "3\n"),
        (LibraryChecker, "1 1 0 0 2\n0 0 3", "0\n3\n"),
        // Too few walks.
        (Nmk, "2 2 2\n1 2 5\n2 2 0", "none\n"),
        (Nmk, "1 0 1", "none\n"),
        (Poj, "2 1\n2 1 5\n1 2 1", "-1\n"),
        // Negative weights, and the most vertices.
        (Nmk, "3 3 2\n1 2 -5\n2 3 +1\n1 3 -009", "-4\n"),
        (Nmk, "4294967295 1 1\n1 4294967295 9223372036854775807", "9223372036854775807\n"),
    ] {
        assert_eq!(answer(format, file).unwrap(), expected, "{file}");
    }
}

#[test]
fn padding_makes_exactly_k_lines() {
    for k in [1, 1023, 1024, 1025, 5000] {
        assert_eq!(answer(LibraryChecker, &format!("2 0 0 1 {k}")).unwrap(), "-1\n".repeat(k));
    }
}

/// Gives a few bytes at a time, as a pipe may.
struct Trickle<'b>(&'b [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = buffer.len().min(1 + self.0.len() % 89);
        self.0.read(&mut buffer[..most])
    }
}

/// Long enough to fill the reader's buffer several times over.
fn long_file() -> (String, Vec<(u32, u32, i64)>) {
    let mut rng = Rng::with_seed(1);
    let edges: Vec<_> = (0..20_000)
        .map(|_| (rng.u32(1..=900), rng.u32(1..=900), rng.i64(..) >> rng.u32(..64)))
        .collect();
    let mut file = format!("900 {} 1\n", edges.len());
    for (from, to, weight) in &edges {
        writeln!(file, "{from} {to} {weight}").unwrap();
    }
    (file, edges)
}

#[test]
fn ordinary_files_read_as_the_clean_one() {
    let (file, edges) = long_file();
    let clean = first_case(file.as_bytes(), Nmk).unwrap();
    assert!(clean.edges.iter().map(|edge| (edge.from, edge.to, edge.weight)).eq(edges));

    let windows = file.replace('\n', "\r\n");
    let utf16 = format!("\u{feff}{windows}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (name, bytes) in [
        ("UTF-16", utf16),
        ("byte-order mark", format!("\u{feff}{file}").into_bytes()),
        ("CRLF", windows.clone().into()),
        ("CR", file.replace('\n', "\r").into()),
        ("no final line end", file.trim_end().into()),
        ("blank lines", format!("\n \n{}", file.replace('\n', "\n\n")).into()),
        ("tabs and spaces", file.replace(' ', "\t ").replace('\n', " \n  ").into()),
        ("columns", file.replace(' ', &" ".repeat(37)).into()),
        ("one line", file.replace('\n', " ").into()),
        ("one number a line", file.replace(' ', "\n").into()),
        ("wide spaces", file.replace(' ', "\u{3000}").replace('\n', "\u{a0}\n").into()),
        ("rare spaces", file.replace(' ', "\x0b\u{2009}").replace('\n', "\x0c\u{2028}").into()),
        ("Ctrl-Z", format!("{windows}\x1a").into()),
        ("Ctrl-Z on the last line", format!("{}\x1a", file.trim_end()).into()),
    ] {
        assert!(first_case(&bytes[..], Nmk).unwrap() == clean, "{name}");
        assert!(first_case(Trickle(&bytes), Nmk).unwrap() == clean, "{name}, in pieces");
    }
}

#[test]
fn lines_are_counted_across_refills_of_the_buffer() {
    let file = long_file().0.replace('\n', "\r\n");
    for shift in 0..40 {
        let error = answer(Nmk, &format!("{}{file}x", " ".repeat(shift))).unwrap_err();
        assert!(error.to_string().starts_with("line 20002: expected an integer, found `x`"));
    }
    let error = first_case(Trickle(format!("{file}x").as_bytes()), Nmk).unwrap_err();
    assert_eq!(error.to_string(), "line 20002: expected an integer, found `x`");
}

#[test]
fn errors_give_the_line_what_was_expected_and_what_was_found() {
    let end = "the end of the input";
    for (format, file, line, expected, found) in [
        (Nmk, "", 1, "`n m k`", end),
        (Nmk, "0 0 1", 1, "n from 1 to 4294967295", "0"),
        (Nmk, "2 -1 1", 1, "m from 0 to 100000000", "-1"),
        (Nmk, "2 100000001 1", 1, "m from 0 to 100000000", "100000001"),
        (Nmk, "2 0 0", 1, "k from 1 to 20000000", "0"),
        (Nmk, "2 0 20000001", 1, "k from 1 to 20000000", "20000001"),
        (Nmk, "2 100000000 1\n1 2 3\n", 3, "edge 2 of 100000000 as `from to weight`", end),
        (Nmk, "2 1 1\n\n1 2", 3, "edge 1 of 1 as `from to weight`", end),
        (Nmk, "2\n1\n1\n1\n3\n5", 5, "a vertex from 1 to 2", "3"),
        (Nmk, "2 1 1\n0 1 3", 2, "a vertex from 1 to 2", "0"),
        (Nmk, "2 1 1\n1 4294967298 3", 2, "a vertex from 1 to 2", "4294967298"),
        (Nmk, "2 1 1\n1 2 3.5", 2, "an integer", "`3.5`"),
        (Nmk, "2 1 1\n1 2-3", 2, "an integer", "`2-3`"),
        (Nmk, "2 1 1\n1 2 -", 2, "an integer", "`-`"),
        (Nmk, "2 1 1\n1 2 3é", 2, "an integer", "`3é`"),
        (Nmk, "2 1 x", 1, "an integer", "`x`"),
        (Nmk, "9223372036854775808", 1, "an integer that fits 64 bits", "`9223372036854775808`"),
        (Poj, "2 1\n1 2 3\n", 3, "`s t k` after the edges (m is 1)", end),
        (Poj, "2 1\n1 2 3\n1 3 1", 3, "t from 1 to 2", "3"),
        (LibraryChecker, "2 1 2 1 1\n0 1 3", 1, "s from 0 to 1", "2"),
        (LibraryChecker, "2 1 0 1 1\n1 2 3", 2, "a vertex from 0 to 1", "2"),
    ] {
        let message = format!("line {line}: expected {expected}, found {found}");
        assert_eq!(answer(format, file).unwrap_err().to_string(), message);
    }
}

#[test]
fn a_file_may_hold_many_cases_in_any_layout() {
    for (format, file, expected) in [
        (Nmk, "2 1 1 1 2 5", "5\n"),
        (Nmk, "2 1\n1\n1 2 5", "5\n"),
        (Nmk, "'2 1 1\u{200b}\n１ ２ －５'", "-5\n"),
        (Nmk, "2 1 1 1 2 5 2 0 1 2 1 1 1 2 7", "5\nnone\n7\n"),
        (Nmk, "\u{feff}2 1 1\r\n1 2 5\r\n\x1a\u{feff}2 1 1\r\n1 2 7\r\n\x1a", "5\n7\n"),
        (Poj, "2 1\n1 2 5\n1 2 1\n\n2 1\n1 2 5\n2 1 1\n", "5\n-1\n"),
        (LibraryChecker, "2 1\n0 1 2\n0 1 5\n1 0 0 0 1", "5\n-1\n0\n"),
    ] {
        assert_eq!(answer(format, file).unwrap(), expected, "{file}");
    }
}

#[test]
fn a_missing_or_extra_number_is_an_error_that_names_its_line() {
    for (file, clue) in [
        ("3 1 1\n1 3 9\n1 2 1\n2 3 1\n", "case 2 starts on line 3, as the m before it is 1"),
        ("3 3 1\n1 2 1\n2 3\n1 3 1\n", "line 3 is the first that is not one edge"),
        ("3 3 1\n1 2 1\n2 3 1 1\n1 3 1\n", "line 3 is the first that is not one edge"),
    ] {
        let mut cases = Cases::new(file.as_bytes(), Nmk);
        let error = cases.next().unwrap().unwrap_err().to_string();
        assert!(error.ends_with(clue) && cases.next().is_none(), "{error}");
    }
}

#[test]
fn a_typed_case_is_given_without_waiting_for_another_line() {
    struct Waiting;
    impl Read for Waiting {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::WouldBlock.into())
        }
    }
    for (format, typed) in [(Nmk, "2 1 1\n1 2 5\n"), (Poj, "2 1\n1 2 5\n1 2 1 \r\n")] {
        let mut cases = Cases::new(typed.as_bytes().chain(Waiting), format).typed(true);
        assert_eq!(cases.next().unwrap().unwrap().edges, [(1, 2, 5).into()]);
        assert!(matches!(cases.next(), Some(Err(Error::Read(_)))));
    }
}

#[test]
fn progress_is_reported_as_the_walks_are_found() {
    for k in [7, 4096] {
        let problem = first_case(format!("1 1 {k} 1 1 1").as_bytes(), Nmk).unwrap();
        let mut reports = Vec::new();
        problem.search(false, |count| reports.push(count), |_| Ok(())).unwrap();
        assert!(reports.len() > 1 && reports.iter().sum::<usize>() == k, "{reports:?}");
    }
}

/// A small random case with a line for each part. Its numbers are often valid in every position.
fn random_case(format: Format, rng: &mut Rng) -> String {
    let (n, m, k) = (rng.u32(1..6), rng.u32(1..6), rng.u32(1..4));
    let vertex = |rng: &mut Rng| rng.u32(..n) + u32::from(format != LibraryChecker);
    let query = format!("{} {} {k}", vertex(rng), vertex(rng));
    let mut edges = String::new();
    for _ in 0..m {
        writeln!(edges, "{} {} {}", vertex(rng), vertex(rng), rng.u32(1..4)).unwrap();
    }
    match format {
        Nmk => format!("{n} {m} {k}\n{edges}"),
        Poj => format!("{n} {m}\n{edges}{query}\n"),
        LibraryChecker => format!("{n} {m} {query}\n{edges}"),
    }
}

const FORMATS: [Format; 3] = [Nmk, Poj, LibraryChecker];

#[test]
fn a_file_in_another_format_is_refused_and_its_format_suggested() {
    let rng = &mut Rng::with_seed(1);
    for actual in FORMATS.repeat(1000) {
        let file: String = (0..rng.u32(1..=5)).map(|_| random_case(actual, rng)).collect();
        for given in FORMATS.into_iter().filter(|&given| given != actual) {
            let result = first_case(file.as_bytes(), given);
            assert!(
                matches!(result, Err(Error::Unexpected { line: 1, clue: None, likely_format, .. })
                    if likely_format == Some(actual)),
                "{result:?} for {file}"
            );
        }
    }
}

#[test]
fn edges_under_a_wrong_header_are_refused_even_if_the_numbers_would_fit() {
    let poj = "4 3\n1 2 1\n2 3 1\n1 3 3\n1 3 2\n";
    let after_a_right_case = format!("1 0 0 0 1\n{poj}");
    for (format, file, message, suggestion) in [
        (LibraryChecker, poj, "line 1: expected `n m s t k`, found `4 3`", Some(Poj)),
        (Nmk, "3 2\n1 2 1\n2 3 1\n1", "line 1: expected `n m k`, found `3 2`", Some(Poj)),
        (Poj, "3 1 1\n1 2 1\n1 2", "line 1: expected `n m`, found `3 1 1`", Some(Nmk)),
        (
            LibraryChecker,
            "3 1 0 2\n1 2 1\n1",
            "line 1: expected `n m s t k`, found `3 1 0 2`",
            None,
        ),
        (LibraryChecker, &after_a_right_case, "line 2: expected `n m s t k`, found `4 3`", None),
    ] {
        let error = answer(format, file).unwrap_err();
        assert!(error.to_string().starts_with(message), "{error}");
        assert!(
            matches!(error, Error::Unexpected { likely_format, .. } if likely_format == suggestion)
        );
    }
}

#[test]
fn free_layouts_read_as_the_clean_one() {
    let rng = &mut Rng::with_seed(1);
    for format in FORMATS.repeat(300) {
        let file = random_case(format, rng);
        let (header, rest) = file.split_once('\n').unwrap();
        let numbers: Vec<_> = file.split_whitespace().collect();
        let wrap = |width| numbers.chunks(width).map(|line| line.join(" ") + "\n").collect();
        let mut layouts: Vec<String> = [1, 2, 4, 5, 6, 7, 100].map(wrap).into();
        layouts.push(format!("{}\n{rest}", header.replace(' ', "\n")));
        layouts.push(format!("{header}\n{}", rest.replace('\n', " ")));
        for layout in layouts {
            // A last line of three numbers, under a line as long as a header, looks like an edge.
            let lengths: Vec<_> = layout.lines().map(|line| line.split(' ').count()).collect();
            if !matches!(lengths[..], [4 | 5, 3]) {
                let read = first_case(layout.as_bytes(), format).ok();
                assert_eq!(read, Some(first_case(file.as_bytes(), format).unwrap()), "{layout}");
            }
        }
    }
}

#[test]
fn an_endless_word_is_refused() {
    for byte in [b'0', b'7', 0] {
        let error = first_case(b"1 ".chain(io::repeat(byte)), Nmk).unwrap_err();
        assert!(matches!(error, Error::Unexpected { line: 1, .. }), "{error}");
        assert!(error.to_string().len() < 200, "{error}");
    }
}
