//! `knights solve`.

use std::io::Write;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use knight_spirit::Board;
use knight_spirit::solver::{Batch, Limits, Method, Outcome};

use crate::positions::Positions;
use crate::status::Status;
use crate::steps::{draw, steps};
use crate::{DEFAULT_NODES, json};

const EXAMPLES: &str = "Examples:
  knights solve '10110/01*11/10111/01001/00000' --show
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
    limit: Option<u8>,
    /// How to search
    #[arg(long, short, value_name = "NAME", value_parser = methods())]
    #[arg(default_value = Method::Auto.name())]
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

fn methods() -> impl TypedValueParser<Value = Method> {
    let values = Method::ALL.map(|method| PossibleValue::new(method.name()).help(method.title()));
    PossibleValuesParser::new(values).try_map(|name| Method::named(&name).ok_or("no such method"))
}

pub fn run<W: Write>(args: &Args, out: &mut W) -> anyhow::Result<()> {
    let format = args.positions.format;
    let limits = Limits { moves: args.limit.unwrap_or(format.limit()), nodes: args.nodes };
    let print = |out: &mut W, board, outcome: Outcome| {
        if args.json {
            return json::write_line(out, &json::Answer::new(board, &outcome));
        }
        format.write_answer(out, board, limits.moves, &outcome)?;
        match outcome {
            Outcome::Solved(moves) if args.show => draw(out, &steps(board, &moves)),
            _ => Ok(()),
        }
    };

    let status = Status::new("Solving");
    if args.method != Method::Auto {
        // One at a time, since each may take seconds.
        let search = |boards: &[Board]| vec![args.method.run(boards[0], limits).outcome];
        return args.positions.answer((&status, out), 1, search, print);
    }
    let mut batch = Batch::new(status.solver());
    let solve = |boards: &[Board]| {
        let solutions = batch.solve_within(boards, limits.moves).into_iter();
        solutions.map(|moves| moves.map_or(Outcome::OverLimit, Outcome::Solved)).collect()
    };
    args.positions.answer((&status, out), usize::MAX, solve, print)
}
