//! `knights trace`.

use std::io::{self, Write};
use std::ops::ControlFlow;

use clap::builder::{BoolishValueParser, PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use indicatif::HumanCount;
use knight_spirit::solver::{
    Bound, Limits, Method, Node, Order, Outcome, Search, Settings, Strategy,
};
use knight_spirit::{Board, Move};
use serde::Serialize;

use crate::json::{self, Text};
use crate::methods::{self, Budget};
use crate::positions::parse_argument;

const EXAMPLES: &str = "Examples:
  knights trace '10110/01*11/10111/01001/00000'
  knights trace '10110/01*11/10111/01001/00000' --method article --json
  knights trace '10110/01*11/10111/01001/00000' --bound none --never-back no | wc -l

A line gives the move, then g + h against the threshold, then what became of the node.";

/// Print each node of a depth-first search, as an indented tree
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Rows from the top, 1 black, 0 white, * empty
    position: String,
    /// The search to watch
    #[arg(long, short, value_name = "NAME", default_value = Method::Misplaced.name())]
    #[arg(value_parser = methods::parser(|method| method != Method::Bidirectional))]
    method: Method,
    #[command(flatten)]
    budget: Budget,
    /// Print one JSON object a node
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    switches: Switches,
}

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Switches, each of which changes one thing in the method")]
struct Switches {
    /// What h is. `uncorrected` and `doubled` are too high, on purpose
    #[arg(long, value_name = "NAME", value_parser = one_of(Bound::ALL.map(Bound::name), Bound::named))]
    bound: Option<Bound>,
    /// Step the threshold by two, past the lengths that the gap's colour rules out
    #[arg(long, value_name = "yes|no", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    parity: Option<bool>,
    /// Keep a knight from jumping straight back
    #[arg(long, value_name = "yes|no", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    never_back: Option<bool>,
    /// Apply the bound to the start too. If not, thresholds begin at 1
    #[arg(long, value_name = "yes|no", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    bounds_start: Option<bool>,
    /// The order in which moves are tried: reading, first-article, second-article, or the eight
    /// steps from the empty square to the knight, as rows down and columns right: '-1,-2;-1,2;…'
    #[arg(long, value_name = "NAME|STEPS", allow_hyphen_values = true)]
    order: Option<Order>,
    /// Whether the threshold rises, or falls below each solution found
    #[arg(long, value_name = "NAME")]
    #[arg(value_parser = one_of(Strategy::ALL.map(Strategy::name), Strategy::named))]
    strategy: Option<Strategy>,
}

fn one_of<T: Clone + Send + Sync + 'static>(
    words: impl Into<PossibleValuesParser>,
    named: fn(&str) -> Option<T>,
) -> impl TypedValueParser<Value = T> {
    words.into().try_map(move |name| named(&name).ok_or("no such value"))
}

impl Switches {
    fn change(&self, method: Settings) -> Settings {
        Settings {
            strategy: self.strategy.unwrap_or(method.strategy),
            bound: self.bound.unwrap_or(method.bound),
            parity: self.parity.unwrap_or(method.parity),
            never_back: self.never_back.unwrap_or(method.never_back),
            bounds_start: self.bounds_start.unwrap_or(method.bounds_start),
            order: self.order.unwrap_or(method.order),
        }
    }
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<()> {
    let settings = args.method.settings().map(|settings| args.switches.change(settings));
    if settings.is_none() && args.switches != Switches::default() {
        let problem = format!("the method '{}' has no switches\n", args.method.name());
        clap::Error::raw(ErrorKind::ArgumentConflict, problem).exit();
    }
    let (board, limits) = (parse_argument(&args.position)?, args.budget.limits());

    let mut written = Ok(());
    let observer = |node| {
        written = if args.json { write_json(out, node) } else { write_branch(out, node) };
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let search = match settings {
        Some(settings) => settings.watch(board, limits, observer),
        None => args.method.watch(board, limits, observer).expect("the method is depth first"),
    };
    written?;
    out.flush()?;
    // On standard error, so that the output has exactly one line a node.
    let _ = writeln!(io::stderr(), "{}", summary(&search, limits));
    Ok(())
}

fn write_branch(out: &mut impl Write, node: Node) -> io::Result<()> {
    let Node { threshold, g, h, jump, verdict, .. } = node;
    match jump {
        Some(jump) => write!(out, "{:1$}{jump}", "", 2 * usize::from(g))?,
        None => write!(out, "start")?,
    }
    let relation = if g.saturating_add(h) > threshold { ">" } else { "<=" };
    writeln!(out, "  {g} + {h} {relation} {threshold}  {}", verdict.name())
}

fn write_json(out: &mut impl Write, node: Node) -> io::Result<()> {
    #[derive(Serialize)]
    struct Object {
        threshold: u8,
        g: u8,
        h: u8,
        r#move: Option<Text<Move>>,
        verdict: &'static str,
        position: Text<Board>,
    }
    let Node { threshold, g, h, jump, board, verdict } = node;
    let (r#move, verdict, position) = (jump.map(Text), verdict.name(), Text(board));
    json::write_line(out, &Object { threshold, g, h, r#move, verdict, position })
}

fn summary(search: &Search, limits: Limits) -> String {
    let result = match &search.outcome {
        Outcome::Solved(moves) => format!("a solution of length {}", moves.len()),
        Outcome::OverLimit => format!("no solution found up to length {}", limits.moves),
        Outcome::GaveUp => "gave up".to_owned(),
    };
    let plural = if search.nodes == 1 { "" } else { "s" };
    format!("{} node{plural}: {result}", HumanCount(search.nodes))
}
