//! `knights walks` with little memory.

#![cfg(all(target_os = "linux", feature = "cli"))]

use std::fmt::Write;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

type Edge = (u32, u32, i64);

fn save(name: &str, n: u32, k: u32, edges: &[Edge]) -> PathBuf {
    let mut file = format!("{n} {} {k}\n", edges.len());
    for (from, to, weight) in edges {
        writeln!(file, "{from} {to} {weight}").unwrap();
    }
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("walks-{name}.txt"));
    fs::write(&path, file).unwrap();
    path
}

/// The first word of the answer, or the error, with at most `megabytes` of data.
fn walks(megabytes: u32, options: &str, input: &Path) -> Result<String, String> {
    let script = format!("ulimit -d {}; exec \"$0\" walks {options}", megabytes * 1024);
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_knights")]).stdin(File::open(input).unwrap());
    let output = shell.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    match output.status.code() {
        Some(0) => Ok(text(output.stdout).split_whitespace().next().unwrap().into()),
        Some(1) => Err(text(output.stderr)),
        _ => panic!("{} with {megabytes} MB: {}", output.status, text(output.stderr)),
    }
}

fn both_ways(pairs: impl Iterator<Item = (u32, u32)>, weight: i64) -> Vec<Edge> {
    pairs.flat_map(|(one, other)| [(one, other, weight), (other, one, weight)]).collect()
}

fn path(n: u32, weight: i64) -> Vec<Edge> {
    both_ways((1..n).map(|vertex| (vertex, vertex + 1)), weight)
}

fn grid(side: u32) -> Vec<Edge> {
    let n = side * side;
    let across = (1..n).filter(|vertex| vertex % side != 0).map(|vertex| (vertex, vertex + 1));
    both_ways(across.chain((1..=n - side).map(|vertex| (vertex, vertex + side))), 1)
}

#[test]
fn distinct_lengths_free_the_memory_of_earlier_lengths() {
    // Each passes 6 million pairs of a vertex and a length.
    let long = save("path", 4000, 1501, &path(4000, 1));
    let square = save("grid", 4096, 1501, &grid(64));
    for options in ["", "--paths"] {
        assert_eq!(walks(24, options, &long).unwrap(), "6999");
        assert_eq!(walks(24, options, &square).unwrap(), "3126");
    }
}

#[test]
fn edges_too_costly_to_be_taken_need_no_memory_for_each_length() {
    let edges = [path(4000, 1), path(4000, 1_000_000)].concat();
    assert_eq!(walks(24, "", &save("costly", 4000, 1501, &edges)).unwrap(), "6999");
}

#[test]
fn costly_edges_of_a_dense_graph_need_no_memory_for_each_length() {
    // A loop gives every length from 199 on, and each vertex has 100 edges that are never taken.
    let mut edges = path(200, 1);
    edges.push((1, 1, 1));
    edges.extend((1..=200).flat_map(|from| (1..=100).map(move |to| (from, to, 1_000_000))));
    assert_eq!(walks(24, "", &save("dense", 200, 30_000, &edges)).unwrap(), "30198");
}

#[test]
fn refused_memory_is_an_error_at_every_stage() {
    let tilted = |(from, to, _): Edge| (from, to, if from < to { -1 } else { 3 });
    let scattered = |(from, to, weight): Edge| (from * 1000 - 999, to * 1000 - 999, weight);
    for (name, n, k, options, edges) in [
        ("waves", 40_000, 5, "", grid(200)),
        ("steps", 40_000, 5, "--paths", grid(200)),
        ("negative", 40_000, 5, "", grid(200).into_iter().map(tilted).collect()),
        ("renumbered", 39_999_001, 5, "", grid(200).into_iter().map(scattered).collect()),
        ("queue", 2, 300_000, "--ties count", vec![(1, 2, 1), (2, 1, 1), (2, 1, 2), (2, 2, 3)]),
        ("long-walk", 1, 1_000_000, "--ties count --paths", vec![(1, 1, 1)]),
    ] {
        let input = save(name, n, k, &edges);
        let mut results = (2..100).map(|megabytes| walks(megabytes, options, &input));
        let refusal = Err("error: not enough memory for this graph and its walks\n".into());
        assert_eq!(results.next().unwrap(), refusal, "{name}");
        let answer = walks(1000, options, &input).unwrap();
        assert_eq!(results.find(|result| *result != refusal), Some(Ok(answer)), "{name}");
    }
}
