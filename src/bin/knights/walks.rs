//! `knights walks`.

use std::io::Write;

use crate::input::Input;

/// Find the k shortest walks in a weighted directed graph
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
}

pub fn run(args: &Args, _out: &mut impl Write) -> anyhow::Result<()> {
    args.input.open()?;
    anyhow::bail!("no graph format can be read yet")
}
