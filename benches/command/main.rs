//! `knights solve` as a whole process beside other solvers.
//!
//! `PEER_INSTR3` and `PEER_ARTICLE`, each optional, name programs that solve SCOI2005 from standard
//! input.

#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

#[path = "../../tests/support/mod.rs"]
mod known;
#[path = "../support/program.rs"]
mod program;
#[path = "../support/mod.rs"]
mod support;

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, ensure};
use knight_spirit::Board;
use knight_spirit::formats::boards::Format;
use knight_spirit::puzzles::{generate, generate_each};
use known::plain_bfs::PlainBfs;
use program::{Cost, Program, measure, scratch_file};
use support::{baseline, heading, memory_budget, note, race, time};

const SCOI: &[&str] = &["solve", "--format", "scoi"];
const ANALYSE: &[&str] = &["analyse", "--json"];

fn main() -> Result<()> {
    // These come first, while this process is small enough not to hide their peak memory.
    let thousand = alone(&["solve"], &random_file(1000)?, 5)?;
    let million = alone(&["solve"], &random_file(1_000_000)?, 3)?;
    let par_38 = all_of_par(38)?;
    let analysed = alone(ANALYSE, &file_of_text(&par_38)?, 1)?;
    let analysed_thrice = alone(ANALYSE, &file_of_text(&par_38.repeat(3))?, 1)?;
    let plain_bfs = baseline(PlainBfs::run);

    heading("The command, whole process");
    let mut slowest = Duration::ZERO;
    for board in all_of_par(Board::MAX_PAR)?.lines() {
        slowest = slowest.max(alone(&["solve"], &file_of_text(board)?, 3)?.time);
    }
    race(
        "one board of par 39, the slowest of the 62",
        slowest,
        "plain BFS",
        plain_bfs,
        Some(180.0),
    );
    par_15()?;
    beside_instr3("a contest file, pars 7 to 16", &contest_file(7..=16, 1)?, 101, Some(1.0))?;
    beside_instr3("a contest file, pars 1 to 5", &contest_file(1..=5, 2)?, 101, Some(1.0))?;
    let work = "a million random positions with their moves";
    race(work, million.time, "plain BFS", plain_bfs, Some(4.0));
    memory_budget("`analyse` on all 488 of par 38", analysed.peak_bytes, 150);
    memory_budget("the same three times over", analysed_thrice.peak_bytes, 150);

    heading("The command on other inputs");
    beside_instr3("1,000 boards of par 16, limit 15", &contest_file(16..=16, 1000)?, 3, None)?;
    for (work, args, file) in [
        ("a hundred random boards", &["solve"][..], random_file(100)?),
        ("`analyse --json`, 5,000 random boards", ANALYSE, random_file(5000)?),
        ("Guarini's puzzle", &["solve", "--goal", "swap"], file_of_text("1*1/***/0*0")?),
    ] {
        note(work, &format!("{:.2?}", alone(args, &file, 5)?.time));
    }
    note("`analyse --json`, all 488 of par 38", &format!("{:.2?}", analysed.time));
    note("a thousand random positions, time and peak memory", &thousand.to_string());
    note("a million random positions, time and peak memory", &million.to_string());
    Ok(())
}

fn par_15() -> Result<()> {
    let boards: Vec<_> = generate(15, 1).take(1000).collect();
    let file = file_of(Format::Scoi, &boards)?;
    let ours = beside_instr3("1,000 boards of par 15", &file, 5, Some(70.0))?;
    if let Some(article) = Program::peer("article", "PEER_ARTICLE") {
        let theirs = measure(&[Program::knights(SCOI), article], &file, 1)?[1];
        race("the same", ours.time, "article", theirs.time, None);
    }
    let mut pars = Vec::new();
    let theirs = time(|| pars.extend(boards.into_iter().map(pathfinding_par)));
    ensure!(pars.iter().all(|&par| par == Some(15)), "pathfinding finds another par");
    race("the same", ours.time, "pathfinding, search alone", theirs, None);
    Ok(())
}

/// Made by another process, so that this one stays small.
fn all_of_par(par: u8) -> Result<String> {
    let mut knights = Command::new(env!("CARGO_BIN_EXE_knights"));
    let output =
        knights.args(["generate", "--count", "1000", "--par", &par.to_string()]).output()?;
    ensure!(output.status.success(), "generate fails");
    Ok(String::from_utf8(output.stdout)?)
}

fn alone(args: &[&'static str], file: &Path, runs: usize) -> Result<Cost> {
    Ok(measure(&[Program::knights(args)], file, runs)?[0])
}

fn beside_instr3(work: &str, file: &Path, runs: usize, target: Option<f64>) -> Result<Cost> {
    let mut programs = vec![Program::knights(SCOI)];
    programs.extend(Program::peer("instr3", "PEER_INSTR3"));
    let costs = measure(&programs, file, runs)?;
    match costs.get(1) {
        Some(theirs) => race(work, costs[0].time, "instr3", theirs.time, target),
        None => note(work, &format!("{:.2?}; set PEER_INSTR3 to compare", costs[0].time)),
    }
    Ok(costs[0])
}

/// The pathfinding crate's IDA*, on our board and with the misplaced count.
fn pathfinding_par(board: Board) -> Option<usize> {
    let successors = |board: &Board| board.successors().map(|(_, next)| (next, 1));
    let misplaced = |board: &Board| board.misplaced().len();
    let found = pathfinding::prelude::idastar(&board, successors, misplaced, |at| at.is_solved());
    found.map(|(_, par)| par)
}

fn contest_file(pars: std::ops::RangeInclusive<u8>, each: usize) -> Result<PathBuf> {
    let boards: Vec<_> = generate_each(pars, 1).flat_map(|(_, all)| all.take(each)).collect();
    file_of(Format::Scoi, &boards)
}

fn file_of(format: Format, boards: &[Board]) -> Result<PathBuf> {
    let mut text = Vec::new();
    format.write_boards(&mut text, boards)?;
    file_of_text(str::from_utf8(&text)?)
}

/// The file holds until the next call.
fn file_of_text(text: &str) -> Result<PathBuf> {
    let path = scratch_file("boards.in");
    std::fs::write(&path, text)?;
    Ok(path)
}

fn random_file(count: usize) -> Result<PathBuf> {
    let path = scratch_file(&format!("random-{count}.in"));
    let (mut file, mut rng) = (BufWriter::new(File::create(&path)?), fastrand::Rng::with_seed(1));
    (0..count).try_for_each(|_| writeln!(file, "{}", known::random_board(&mut rng)))?;
    file.flush()?;
    Ok(path)
}
