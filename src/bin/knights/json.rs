//! What the `--json` outputs share.

use std::fmt::Display;
use std::io::{self, Write};

use knight_spirit::solver::Outcome;
use knight_spirit::{Board, Move};
use serde::{Serialize, Serializer};

/// Writes one object on a line of its own.
pub fn write_line(out: &mut impl Write, object: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, object)?;
    writeln!(out)
}

/// A value that becomes a string in its usual notation.
pub struct Text<T>(pub T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

pub fn texts<T>(values: impl IntoIterator<Item = T>) -> Vec<Text<T>> {
    values.into_iter().map(Text).collect()
}

/// How a search for one position ended.
#[derive(Serialize)]
pub struct Answer<'a> {
    position: Text<Board>,
    outcome: &'static str,
    par: Option<usize>,
    moves: Option<Vec<Text<&'a Move>>>,
}

impl<'a> Answer<'a> {
    pub fn new(board: Board, outcome: &'a Outcome) -> Self {
        let (outcome, moves) = match outcome {
            Outcome::Solved(moves) => ("solved", Some(moves)),
            Outcome::OverLimit => ("over limit", None),
            Outcome::GaveUp => ("gave up", None),
        };
        Self { position: Text(board), outcome, par: moves.map(Vec::len), moves: moves.map(texts) }
    }
}
