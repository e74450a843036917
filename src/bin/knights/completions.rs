//! `knights completions`.

use std::io::Write;

use clap::CommandFactory;

const EXAMPLES: &str = "Examples:
  knights completions bash > knights.bash
  knights completions zsh > _knights
  knights completions fish > knights.fish";

/// Print a script that makes a shell complete this command
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The shell that will load the script
    shell: clap_complete::Shell,
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<()> {
    // Written to a buffer first, since the generator panics if it can't write.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut crate::Cli::command(), "knights", &mut script);
    Ok(out.write_all(&script)?)
}
