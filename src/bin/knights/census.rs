//! `knights census`.

use std::io::Write;

use knight_spirit::solver::census;

use crate::status::Status;

const EXAMPLES: &str = "Examples:
  knights census";

const LONGEST_BAR: u64 = 50;
const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

/// Search all positions, and draw how many have each par
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args;

pub fn run(out: &mut impl Write) -> anyhow::Result<()> {
    let status = Status::new("Searching all positions");
    let counts: Vec<u64> = census()?.into_iter().map(u64::from).collect();
    drop(status);

    let most = counts.iter().copied().max().unwrap_or(1);
    writeln!(out, "par  positions")?;
    for (par, count) in counts.iter().enumerate() {
        let eighths = (8 * LONGEST_BAR * count).div_ceil(most) as usize;
        writeln!(out, "{par:3}  {count:9}  {}{}", "█".repeat(eighths / 8), EIGHTHS[eighths % 8])?;
    }
    Ok(writeln!(out, "all  {:9}", counts.iter().sum::<u64>())?)
}
