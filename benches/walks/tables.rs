//! The tables that the benchmark prints.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::graphs::Shape;
use crate::program::{Cost, Program, measure, scratch_file};
use crate::support::{heading, memory_budget, note, race};

/// The most edges and walks that Library Checker asks for.
const JUDGE_SIZE: u32 = 300_000;
/// Below this, a case mostly measures the start of a process.
const LARGE_CASE_BYTES: u64 = 100_000;
/// The peer that the targets are set against.
pub const REFERENCE: &str = "gandyli";

/// `programs` are ours, then the peers.
pub fn generated(programs: &[Program]) -> Result<()> {
    heading("Walks: generated graphs, m = k = 300,000, whole process");
    let input = scratch_file("walks.in");
    for shape in Shape::NOT_NEGATIVE {
        shape.write(&input, JUDGE_SIZE, JUDGE_SIZE)?;
        races(shape.name(), programs, &measure(programs, &input, 3)?, None);
    }
    Ok(())
}

/// Every `.in` file of `folder`.
pub fn cases(programs: &[Program], folder: &Path) -> Result<()> {
    let entries =
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut inputs = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    inputs.retain(|path| path.extension().is_some_and(|extension| extension == "in"));
    inputs.sort();
    ensure!(!inputs.is_empty(), "{} holds no .in file", folder.display());

    heading(&format!("Walks: a folder of {} cases, whole process", inputs.len()));
    let mut totals = vec![Cost::default(); programs.len()];
    let mut large_cases = Vec::new();
    for input in &inputs {
        let costs = measure(programs, input, 5)?;
        totals.iter_mut().zip(&costs).for_each(|(total, &cost)| *total = total.then(cost));
        if input.metadata()?.len() >= LARGE_CASE_BYTES {
            large_cases.push((input.file_stem().unwrap_or_default().display(), costs));
        }
    }
    races("total time", programs, &totals, Some(2.7));
    let Some(reference) = programs.iter().position(|program| program.name == REFERENCE) else {
        return Ok(());
    };
    let speed_up = |costs: &[Cost]| costs[reference].time_over(costs[0]);
    let closest = large_cases.iter().min_by(|a, b| speed_up(&a.1).total_cmp(&speed_up(&b.1)));
    if let Some((name, costs)) = closest {
        let work = format!("closest large case, {name}");
        race(&work, costs[0].time, REFERENCE, costs[reference].time, Some(1.0));
    }
    let (ours, theirs) = (totals[0], totals[reference]);
    let beside = format!("{REFERENCE} {}", megabytes(theirs));
    ratio("peak memory", &megabytes(ours), &beside, ours.memory_over(theirs), None);
    Ok(())
}

/// Each length has about twenty times as many walks as the one before, and should cost no more:
/// ten times k, or ten times m, should take about ten times as long.
pub fn distinct_lengths() -> Result<()> {
    heading("Walks: distinct lengths, whole process");
    let cost = |m, k| alone("skip", Shape::UnitWeights, m, k);
    let base = cost(200_000, 100)?;
    note("unit weights, m = 200,000, k = 100", &time(base));
    for (work, cost) in
        [("ten times k", cost(200_000, 1000)?), ("ten times m", cost(2_000_000, 100)?)]
    {
        ratio(work, &time(cost), "the first row", cost.time_over(base), Some(30.0));
    }
    for (shape, m, k) in [(Shape::UnitPath, 200_000, 1001), (Shape::UnitGrid, 4_000_000, 100)] {
        let (work, cost) =
            (format!("{}, m = {m}, k = {k}", shape.name()), alone("skip", shape, m, k)?);
        note(&work, &time(cost));
        memory_budget("its peak memory", cost.peak_bytes, 400);
    }
    Ok(())
}

pub fn growth() -> Result<()> {
    heading("Walks: generated graphs, m = k = 3,000,000, whole process");
    // Negative weights need a method that is not linear.
    let targets = Shape::NOT_NEGATIVE.map(|shape| (shape, Some(30.0)));
    for (shape, target) in targets.into_iter().chain([(Shape::NegativeGrid, None)]) {
        let cost = |size| alone("count", shape, size, size);
        let (small, large) = (cost(JUDGE_SIZE)?, cost(10 * JUDGE_SIZE)?);
        let beside = |figure: String| format!("a tenth of it {figure}");
        ratio(shape.name(), &time(large), &beside(time(small)), large.time_over(small), target);
        let growth = large.memory_over(small);
        ratio("its peak memory", &megabytes(large), &beside(megabytes(small)), growth, None);
    }
    Ok(())
}

fn alone(ties: &'static str, shape: Shape, m: u32, k: u32) -> Result<Cost> {
    let input = scratch_file("walks.in");
    shape.write(&input, m, k)?;
    Ok(measure(&[crate::knights(ties)], &input, 3)?[0])
}

/// A row for each peer. The `target` is for the reference peer.
fn races(work: &str, programs: &[Program], costs: &[Cost], target: Option<f64>) {
    if programs.len() == 1 {
        note(work, &time(costs[0]));
    }
    for (peer, cost) in programs.iter().zip(costs).skip(1) {
        race(work, costs[0].time, peer.name, cost.time, target.filter(|_| peer.name == REFERENCE));
    }
}

/// A figure that is `factor` times the one beside it, and should be at most `limit` times.
fn ratio(work: &str, measured: &str, beside: &str, factor: f64, limit: Option<f64>) {
    let verdict = limit.map_or(String::new(), |limit| {
        format!("at most {limit}×: {}", if factor <= limit { "met" } else { "MISSED" })
    });
    println!("| {work} | {measured} | {beside}: {factor:.2}× | {verdict} |");
}

fn time(cost: Cost) -> String {
    format!("{:.1?}", cost.time)
}

fn megabytes(cost: Cost) -> String {
    format!("{:.0} MB", cost.peak_bytes as f64 / 1e6)
}
