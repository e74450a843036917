//! `knights walks` as a user runs it.

#![cfg(not(target_arch = "wasm32"))]
#![cfg(feature = "cli")]

use std::io::{Read, Write};
use std::process::{Command, Stdio};

const KNIGHTS: &str = env!("CARGO_BIN_EXE_knights");

#[test]
#[cfg(unix)]
fn the_manual_shows_what_the_command_prints() {
    let blocks = include_str!("../docs/walks.md").split("```console").skip(1);
    let examples: Vec<_> =
        blocks.flat_map(|block| block.split("```").next().unwrap().split("$ ").skip(1)).collect();
    assert!(!examples.is_empty());
    for example in examples {
        let (line, expected) = example.split_once('\n').unwrap();
        let script = line.replace("knights", r#""$0""#);
        let output = Command::new("sh").args(["-c", &script, KNIGHTS]).output().unwrap();
        let (status, printed) =
            if expected.starts_with("error") { (1, output.stderr) } else { (0, output.stdout) };
        assert_eq!(String::from_utf8(printed).unwrap(), expected, "{line}");
        assert_eq!(output.status.code(), Some(status), "{line}");
    }
}

#[test]
fn reads_standard_input_and_ends_quietly_when_its_reader_leaves() {
    let mut child = Command::new(KNIGHTS)
        .args(["walks", "--format", "library-checker"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(b"1 1 0 0 20000000\n0 0 5\n").unwrap();
    let mut start = [0; 7];
    child.stdout.take().unwrap().read_exact(&mut start).unwrap();
    assert_eq!(&start, b"0\n5\n10\n");
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
