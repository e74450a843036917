//! `knights solve`.

use std::io::Write;

use anyhow::Context;
use knight_spirit::Puzzle;
use knight_spirit::solver::{Batch, Method, Outcome};

use crate::json;
use crate::methods::{self, DEFAULT_NODES};
use crate::positions::Positions;
use crate::status::Status;
use crate::steps::{draw, steps};

const EXAMPLES: &str = "Examples:
  knights solve '10110/01*11/10111/01001/00000' --show
  knights solve '1*1/***/0*0' --goal swap
  knights generate --par 14..16 --format scoi | knights solve --format scoi
  knights generate --par 12 | knights solve --method misplaced --json";

/// Find a shortest solution of each position
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    positions: Positions,
    /// Look for solutions of at most N moves [default: 15 in scoi, 10 in uva, otherwise none]
    #[arg(long, short, value_name = "N")]
    limit: Option<usize>,
    /// How to search for the standard goal
    #[arg(long, short, value_name = "NAME", value_parser = methods::parser(|_| true))]
    #[arg(default_value = Method::Auto.name(), conflicts_with = "goal")]
    method: Method,
    /// Give up on a position after N nodes. The auto method never gives up
    #[arg(long, value_name = "N", default_value_t = DEFAULT_NODES, requires = "method")]
    nodes: u64,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    /// Draw each step as a board
    #[arg(long, conflicts_with = "json")]
    show: bool,
}

pub fn run<W: Write>(args: &Args, out: &mut W) -> anyhow::Result<()> {
    let status = Status::new("Solving");
    let format = args.positions.format;
    let limit = args.limit.unwrap_or(format.limit());
    let mut batch = Batch::new(status.solver());

    let solve = |puzzles: &[Puzzle]| {
        if args.method != Method::Auto {
            let board =
                puzzles[0].standard().context("--method is for the standard puzzle only")?;
            let search = args.method.run(board, methods::limits(limit, args.nodes));
            return Ok(vec![Ok(search.outcome)]);
        }
        let outcome = |moves: Option<_>| moves.map_or(Outcome::OverLimit, Outcome::Solved);
        Ok(batch.try_solve_within(puzzles, limit).into_iter().map(|it| it.map(outcome)).collect())
    };
    let print = |out: &mut W, puzzle, outcome: Option<Outcome>| {
        if args.json {
            return json::write_line(out, &json::Answer::new(puzzle, outcome.as_ref()));
        }
        format.write_answer(out, puzzle, limit, outcome.as_ref())?;
        match outcome {
            Some(Outcome::Solved(moves)) if args.show => draw(out, &steps(puzzle, &moves)),
            _ => Ok(()),
        }
    };
    // The other methods answer one position at a time, since each may take seconds.
    let most = if args.method == Method::Auto { usize::MAX } else { 1 };
    args.positions.answer(&status, out, most, solve, print)
}
