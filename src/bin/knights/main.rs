//! The `knights` command: parse, call the library, print.

// `wasm-pack test` builds every target, and the command has no place in a browser.
#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

mod analyse;
mod census;
mod compare;
mod completions;
mod generate;
mod input;
mod json;
mod memory;
mod methods;
mod positions;
mod report;
mod solve;
mod status;
mod steps;
mod trace;
mod walks;

use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

const EXAMPLES: &str = "Examples:
  knights solve '10110/01*11/10111/01001/00000' --show
  knights solve '1*1/***/0*0' --goal swap
  knights compare '10110/01*11/10111/01001/00000'
  knights trace '10110/01*11/10111/01001/00000'
  knights generate --par 39 | knights analyse

Exit status: 0 on success, 1 for bad input, 2 for bad usage.";

/// Solve the 5×5 knights puzzle and its small relatives, and find k shortest walks.
#[derive(Parser)]
#[command(name = "knights", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    #[command(alias = "analyze")]
    Analyse(analyse::Args),
    Compare(compare::Args),
    Trace(trace::Args),
    Census(census::Args),
    Generate(generate::Args),
    Walks(walks::Args),
    Completions(completions::Args),
}

fn main() -> ExitCode {
    match run(Cli::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // `eprintln!` would panic if standard error were closed too.
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command) -> anyhow::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    if !matches!(command, Command::Walks(_)) {
        memory::use_one_thread_if_short();
    }
    match command {
        Command::Solve(args) => solve::run(&args, &mut out)?,
        Command::Analyse(args) => analyse::run(&args, &mut out)?,
        Command::Compare(args) => compare::run(&args, &mut out)?,
        Command::Trace(args) => trace::run(&args, &mut out)?,
        Command::Census(_) => census::run(&mut out)?,
        Command::Generate(args) => generate::run(&args, &mut out)?,
        Command::Walks(args) => walks::run(&args, &mut out)?,
        Command::Completions(args) => completions::run(&args, &mut out)?,
    }
    Ok(out.flush()?)
}

/// Whether the reader of our output has closed it, as in `knights … | head`.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == ErrorKind::BrokenPipe)
}
