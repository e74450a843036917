//! What the `--json` outputs share.

use std::fmt::Display;
use std::io::{self, Write};

use knight_spirit::solver::Outcome;
use knight_spirit::{Move, Position, Puzzle};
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

/// The keys that say what was asked. The standard goal is left out.
#[derive(Serialize)]
pub struct Question {
    pub position: Text<Position>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<Text<Position>>,
}

impl Question {
    pub fn new(puzzle: Puzzle) -> Self {
        let goal = puzzle.standard().is_none().then_some(Text(puzzle.goal()));
        Self { position: Text(puzzle.position()), goal }
    }
}

/// How a search for one position ended.
#[derive(Serialize)]
pub struct Answer<'a> {
    #[serde(flatten)]
    question: Question,
    outcome: &'static str,
    par: Option<usize>,
    moves: Option<Vec<Text<&'a Move>>>,
}

impl<'a> Answer<'a> {
    /// There is no `outcome` if the goal is unreachable.
    pub fn new(puzzle: Puzzle, outcome: Option<&'a Outcome>) -> Self {
        let (outcome, moves) = match outcome {
            Some(Outcome::Solved(moves)) => ("solved", Some(moves)),
            Some(Outcome::OverLimit) => ("over limit", None),
            Some(Outcome::GaveUp) => ("gave up", None),
            None => ("unreachable", None),
        };
        let (par, moves) = (moves.map(Vec::len), moves.map(texts));
        Self { question: Question::new(puzzle), outcome, par, moves }
    }
}
