//! `knights walks`.

use std::io::{self, IsTerminal, Write};

use anyhow::anyhow;
use clap::ValueEnum;
use knight_spirit::formats::graph::{Cases, Error, Format, Line};
use knight_spirit::walks::Ties;

use crate::input::Input;
use crate::status::Status;

const EXAMPLES: &str = r"Examples:
  printf '2 2 3\n1 2 5\n2 1 4\n' | knights walks --paths
  knights walks -f poj -i graph.txt
  knights walks --format library-checker --ties skip < graph.txt";

/// Find the k shortest walks in a weighted directed graph. Walks may repeat vertices
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// The format of the input, in which an edge is `from to weight`
    #[arg(long, short, value_enum, default_value_t)]
    format: Format,
    /// What to do with walks of equal length [default: skip in nmk, otherwise count]
    #[arg(long, value_enum)]
    ties: Option<Ties>,
    /// Follow each length with a tab and the vertices of its walk
    #[arg(long)]
    paths: bool,
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<()> {
    let (is_typed, is_terminal) = (args.input.is_keyboard(), io::stdout().is_terminal());
    let status = Status::new("Finding the k shortest");
    if is_typed {
        status.say(&format!("Type {}; Ctrl-D ends.", args.format.layout()));
    }
    let mut cases = Cases::new(args.input.open()?, args.format).typed(is_typed);
    while let Some(problem) = status.make_way(is_typed, || cases.next()) {
        let mut problem = problem.map_err(suggest_format)?;
        problem.options.ties = args.ties.unwrap_or(problem.options.ties);
        let print = |line: Line| {
            status.make_way(is_terminal, || {
                line.write(out)?;
                if is_terminal || is_typed { out.flush().map_err(Error::Write) } else { Ok(()) }
            })
        };
        problem.search(args.paths, |count| status.count_answers(count), print)?;
    }
    Ok(())
}

fn suggest_format(error: Error) -> anyhow::Error {
    if let Error::Unexpected { likely_format: Some(format), .. } = &error
        && let Some(value) = format.to_possible_value()
    {
        return anyhow!("{error}; try --format {}", value.get_name());
    }
    error.into()
}
