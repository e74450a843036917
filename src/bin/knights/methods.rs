//! The options that choose a method, and say where it stops.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use knight_spirit::Board;
use knight_spirit::solver::{Limits, Method};

/// The default node budget, which a search uses up within seconds.
pub const DEFAULT_NODES: u64 = 100_000_000;

/// Reads the name of one of the methods that are `offered`.
pub fn parser(offered: fn(Method) -> bool) -> impl TypedValueParser<Value = Method> {
    let methods = Method::ALL.into_iter().filter(|&method| offered(method));
    let values = methods.map(|method| PossibleValue::new(method.name()).help(method.title()));
    PossibleValuesParser::new(values).try_map(|name| Method::named(&name).ok_or("no such method"))
}

/// Where a search stops, in `compare` and `trace`.
#[derive(clap::Args)]
pub struct Budget {
    /// Look for solutions of at most N moves
    #[arg(long, short, value_name = "N", default_value_t = Board::MAX_PAR.into())]
    limit: usize,
    /// A search gives up after N nodes
    #[arg(long, value_name = "N", default_value_t = DEFAULT_NODES)]
    nodes: u64,
}

impl Budget {
    pub fn limits(&self) -> Limits {
        limits(self.limit, self.nodes)
    }
}

/// The methods count moves in a byte, which is ample for the standard puzzle.
pub fn limits(moves: usize, nodes: u64) -> Limits {
    Limits { moves: moves.try_into().unwrap_or(u8::MAX), nodes }
}
