//! `knights analyse`.

use std::io::Write;

use knight_spirit::Puzzle;
use knight_spirit::solver::Batch;

use crate::json;
use crate::positions::Positions;
use crate::report::Report;
use crate::status::Status;

const EXAMPLES: &str = "Examples:
  knights analyse '10110/01*11/10111/01001/00000'
  knights analyse '00000/10000/11*00/11110/11111' --solutions 3
  knights analyse '1*1/***/0*0' --goal swap
  knights generate --par 20 --count 5 | knights analyse --json";

/// Rate every legal move, count the optimal solutions, and compare lower bounds with the distance
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    positions: Positions,
    /// List the first K optimal solutions
    #[arg(long, short, value_name = "K", default_value_t = 0)]
    solutions: usize,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

pub fn run<W: Write>(args: &Args, out: &mut W) -> anyhow::Result<()> {
    let status = Status::new("Analysing");
    let mut batch = Batch::new(status.solver());
    let analyse = |puzzles: &[Puzzle]| {
        Ok(batch.try_analyse(puzzles, |analysis| Report::new(analysis, args.solutions)))
    };
    let mut separator = "";
    let print = |out: &mut W, puzzle, report: Option<Report>| {
        let report = report.unwrap_or_else(|| Report::unreachable(puzzle));
        if args.json {
            return json::write_line(out, &report);
        }
        write!(out, "{}", std::mem::replace(&mut separator, "\n"))?;
        report.write(out)
    };
    // A report that lists solutions holds its analysis, which may take megabytes.
    let most = if args.solutions > 0 { 2 } else { usize::MAX };
    args.positions.answer(&status, out, most, analyse, print)
}
