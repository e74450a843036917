//! Running a solver as a whole process, for its time, its peak memory and its answer.

#![allow(dead_code, reason = "each benchmark uses its own part")]

use std::fmt;
use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

pub struct Program {
    pub name: &'static str,
    path: PathBuf,
    args: Vec<&'static str>,
}

#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub time: Duration,
    /// Linux starts a child's peak at its parent's, so measure it before holding much memory.
    pub peak_bytes: u64,
}

impl Program {
    pub fn knights(args: &[&'static str]) -> Self {
        Self { name: "knights", path: env!("CARGO_BIN_EXE_knights").into(), args: args.into() }
    }

    /// The program that `variable` names, if it is set.
    pub fn peer(name: &'static str, variable: &str) -> Option<Self> {
        Some(Self { name, path: path_from(variable)?, args: Vec::new() })
    }

    /// The cost of one run, and a digest of its answer.
    fn run(&self, input: &Path) -> Result<(Cost, u64)> {
        let output = scratch_file("answer.txt");
        let mut command = Command::new(&self.path);
        command.args(&self.args).stdin(File::open(input)?).stdout(File::create(&output)?);
        let start = Instant::now();
        let child = command.spawn();
        let used = child.with_context(|| format!("cannot run {}", self.path.display()))?.wait4()?;
        let cost = Cost { time: start.elapsed(), peak_bytes: used.rusage.maxrss };
        ensure!(used.status.success(), "{} fails on {}", self.name, input.display());
        Ok((cost, digest(&output)?))
    }
}

/// Each program's median cost. They take turns, so that a busy moment slows them all alike.
///
/// All must give the same answer: the one in the `.out` file beside the input, if there is one.
pub fn measure(programs: &[Program], input: &Path, runs: usize) -> Result<Vec<Cost>> {
    let answer_file = input.with_extension("out");
    let mut expected = answer_file.exists().then(|| digest(&answer_file)).transpose()?;
    let mut costs = vec![Vec::new(); programs.len()];
    for _ in 0..runs {
        for (program, costs) in programs.iter().zip(&mut costs) {
            let (cost, answer) = program.run(input)?;
            let agrees = answer == *expected.get_or_insert(answer);
            ensure!(agrees, "{} gives another answer to {}", program.name, input.display());
            costs.push(cost);
        }
    }
    let median =
        |mut costs: Vec<Cost>| *costs.select_nth_unstable_by_key(runs / 2, |cost| cost.time).1;
    Ok(costs.into_iter().map(median).collect())
}

pub fn path_from(variable: &str) -> Option<PathBuf> {
    std::env::var_os(variable).filter(|path| !path.is_empty()).map(PathBuf::from)
}

pub fn scratch_file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

fn digest(path: &Path) -> Result<u64> {
    let mut hasher = DefaultHasher::new();
    for line in BufReader::new(File::open(path)?).lines() {
        line?.split_whitespace().for_each(|word| word.hash(&mut hasher));
    }
    Ok(hasher.finish())
}

impl Cost {
    /// The cost of one run after another.
    pub fn then(self, next: Self) -> Self {
        Self { time: self.time + next.time, peak_bytes: self.peak_bytes.max(next.peak_bytes) }
    }

    pub fn time_over(self, other: Self) -> f64 {
        self.time.div_duration_f64(other.time)
    }

    pub fn memory_over(self, other: Self) -> f64 {
        self.peak_bytes as f64 / other.peak_bytes as f64
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1?}, {:.0} MB", self.time, self.peak_bytes as f64 / 1e6)
    }
}
