//! The tables that the benchmark prints.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::graphs::Shape;
use crate::program::{Cost, Program, measure, scratch_file};
use crate::support::heading;

/// The most edges and walks that Library Checker asks for.
const JUDGE_SIZE: u32 = 300_000;
/// Below this, a case mostly measures the start of a process.
const LARGE_CASE_BYTES: u64 = 100_000;
/// The peer that the targets are set against.
pub const RIVAL: &str = "gandyli";

/// `programs` are ours, then the peers.
pub fn generated(programs: &[Program]) -> Result<()> {
    heading("Walks: generated graphs, m = k = 300,000, whole process");
    let input = scratch_file("walks.in");
    for shape in Shape::NOT_NEGATIVE {
        shape.write(&input, JUDGE_SIZE, JUDGE_SIZE)?;
        let costs = measure(programs, &input, 5)?;
        row(shape.name(), &costs[0].to_string(), &beside(programs, &costs), None);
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
    let (ours, peers) = (totals[0].to_string(), beside(programs, &totals));
    let Some(rival) = programs.iter().position(|program| program.name == RIVAL) else {
        row("total time, peak memory", &ours, &peers, None);
        return Ok(());
    };
    let speed_up = |costs: &[Cost]| costs[rival].time_over(costs[0]);
    row("total time", &ours, &peers, Some((&format!("2× {RIVAL}"), speed_up(&totals) >= 2.0)));

    let closest = large_cases.iter().min_by(|a, b| speed_up(&a.1).total_cmp(&speed_up(&b.1)));
    if let Some((name, costs)) = closest {
        let (work, target) = (format!("closest large case, {name}"), speed_up(costs) >= 1.0);
        row(&work, &costs[0].to_string(), &beside(programs, costs), Some(("no slower", target)));
    }
    let share = totals[0].memory_over(totals[rival]);
    row("peak memory", &format!("{share:.2} of {RIVAL}'s"), "", Some(("half", share <= 0.5)));
    Ok(())
}

/// Each length has about twenty times as many walks as the one before, and should cost no more.
pub fn distinct_lengths() -> Result<()> {
    heading("Walks: distinct lengths, unit weights, n = m / 20, whole process");
    let cost = |m, k| alone("skip", Shape::UnitWeights, m, k);
    let (base, more_k, more_m) = (cost(200_000, 10)?, cost(200_000, 100)?, cost(2_000_000, 10)?);
    let growth = |cost: Cost| format!("{:.1}× the time of the first row", cost.time_over(base));
    let target = ("about 10×, at most 15×", more_k.time_over(base) <= 15.0);
    row("m = 200,000, k = 10", &base.to_string(), "", None);
    row("m = 200,000, k = 100", &more_k.to_string(), &growth(more_k), Some(target));
    row("m = 2,000,000, k = 10", &more_m.to_string(), &growth(more_m), None);
    Ok(())
}

pub fn growth() -> Result<()> {
    heading("Walks: generated graphs, m = k = 3,000,000, whole process");
    let shapes = Shape::NOT_NEGATIVE.into_iter().chain([Shape::NegativeGrid]);
    let cost = |shape, size| alone("count", shape, size, size);
    // The small ones go first: writing a large one raises the floor of every later peak.
    let small: Vec<Cost> = shapes.clone().map(|s| cost(s, JUDGE_SIZE)).collect::<Result<_>>()?;
    for (shape, small) in shapes.zip(small) {
        let large = cost(shape, 10 * JUDGE_SIZE)?;
        let (time, memory) = (large.time_over(small), large.memory_over(small));
        let beside = format!("a tenth of it {small}: {time:.1}× the time, {memory:.1}× the memory");
        row(shape.name(), &large.to_string(), &beside, None);
    }
    Ok(())
}

fn alone(ties: &'static str, shape: Shape, m: u32, k: u32) -> Result<Cost> {
    let input = scratch_file("walks.in");
    shape.write(&input, m, k)?;
    Ok(measure(&[crate::knights(ties)], &input, 3)?[0])
}

fn beside(programs: &[Program], costs: &[Cost]) -> String {
    let peers = programs.iter().zip(costs).skip(1);
    let cells =
        peers.map(|(peer, cost)| format!("{} {cost}: {:.1}×", peer.name, cost.time_over(costs[0])));
    cells.collect::<Vec<_>>().join("; ")
}

fn row(work: &str, measured: &str, beside: &str, target: Option<(&str, bool)>) {
    let verdict = target.map_or(String::new(), |(target, is_met)| {
        format!("{target}: {}", if is_met { "met" } else { "MISSED" })
    });
    println!("| {work} | {measured} | {beside} | {verdict} |");
}
