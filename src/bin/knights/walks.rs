//! `knights walks`.

use std::io::Write;

use anyhow::anyhow;
use clap::ValueEnum;
use knight_spirit::formats::graph::{Error, Format, Problem};
use knight_spirit::walks::Ties;

use crate::input::Input;

const EXAMPLES: &str = r"Examples:
  printf '2 2 3\n1 2 5\n2 1 4\n' | knights walks --paths
  knights walks --format poj --input graph.txt
  knights walks --format library-checker --ties skip < graph.txt";

/// Find the k shortest walks in a weighted directed graph
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// The layout of the input, in which an edge is a line `from to weight`
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// What to do with walks of equal length [default: skip in nmk, otherwise count]
    #[arg(long, value_enum)]
    ties: Option<Ties>,
    /// Follow each length with a tab and the vertices of its walk
    #[arg(long)]
    paths: bool,
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<()> {
    let mut problem = Problem::read(args.input.open()?, args.format).map_err(suggest_format)?;
    if let Some(ties) = args.ties {
        problem.options.ties = ties;
    }
    Ok(problem.answer(args.paths, out)?)
}

fn suggest_format(error: Error) -> anyhow::Error {
    if let Error::Unexpected { likely_format: Some(format), .. } = &error
        && let Some(value) = format.to_possible_value()
    {
        return anyhow!("{error}; try --format {}", value.get_name());
    }
    error.into()
}
