//! `knights walks` as a user runs it.

#![cfg(not(target_arch = "wasm32"))]
#![cfg(feature = "cli")]

use std::io::{Read, Write};
use std::process::{Command, Stdio};

const KNIGHTS: &str = env!("CARGO_BIN_EXE_knights");

#[test]
fn reads_standard_input_and_ends_quietly_when_its_output_is_closed() {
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
