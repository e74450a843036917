//! What `knights analyse` says of one position, in words or JSON.

use std::io::{self, Write};

use knight_spirit::solver::{Analysis, LowerBound, PatternDatabase};
use knight_spirit::{Move, MoveKind, Puzzle};
use serde::{Serialize, Serializer};

use crate::json::{Question, Text, texts};
use crate::steps::steps;

/// A count of solutions that is not exact is greater than this.
const INEXACT_COUNT: u64 = 10_u64.pow(19);

#[derive(Serialize)]
pub struct Report {
    #[serde(flatten)]
    question: Question,
    par: Option<usize>,
    solutions: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions_more_than: Option<u64>,
    best: Vec<Text<Move>>,
    legal: Vec<Choice>,
    steps: Vec<Estimates>,
    #[serde(skip_serializing_if = "Option::is_none")]
    listed: Option<Listing>,
}

/// A legal move and the par after it.
#[derive(Serialize)]
struct Choice {
    r#move: Text<Move>,
    par: Option<usize>,
    kind: Text<MoveKind>,
}

/// The lower bounds and the true distance, after a move of the first solution or at its start.
#[derive(Serialize)]
struct Estimates {
    r#move: Option<Text<Move>>,
    misplaced: usize,
    /// Only the standard goal has this bound.
    patterns: Option<u8>,
    distance: usize,
    kind: Option<Text<MoveKind>>,
}

/// The first solutions, made as they are printed, since there may be billions.
struct Listing {
    analysis: Analysis,
    most: usize,
}

impl Listing {
    fn solutions(&self) -> impl Iterator<Item = Vec<Move>> {
        self.analysis.solutions().take(self.most)
    }
}

impl Serialize for Listing {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.solutions().map(texts))
    }
}

fn choices(puzzle: Puzzle, par_after: impl Fn(Move) -> Option<usize>) -> Vec<Choice> {
    let choice = |jump| Choice {
        r#move: Text(jump),
        par: par_after(jump),
        kind: Text(puzzle.kind_of(jump)),
    };
    puzzle.legal_moves().map(choice).collect()
}

impl Report {
    pub fn new(analysis: Analysis, listed: usize) -> Self {
        let (puzzle, par) = (analysis.puzzle(), analysis.par());
        let steps = steps(puzzle, &analysis.solution(0).unwrap_or_default());
        let estimates = steps.iter().map(|step| Estimates {
            r#move: step.jump.map(Text),
            misplaced: step.puzzle.strays().len(),
            patterns: step.puzzle.standard().map(|board| PatternDatabase.of(board)),
            distance: par - step.number,
            kind: step.jump.map(|jump| Text(steps[step.number - 1].puzzle.kind_of(jump))),
        });
        let is_exact = analysis.is_count_exact();
        Self {
            question: Question::new(puzzle),
            par: Some(par),
            solutions: is_exact.then(|| analysis.solution_count()),
            solutions_more_than: (!is_exact).then_some(INEXACT_COUNT),
            best: texts(analysis.best_moves()),
            legal: choices(puzzle, |jump| Some(analysis.par_after(jump))),
            steps: estimates.collect(),
            listed: (listed > 0).then_some(Listing { analysis, most: listed }),
        }
    }

    pub fn unreachable(puzzle: Puzzle) -> Self {
        Self {
            question: Question::new(puzzle),
            par: None,
            solutions: Some(0),
            solutions_more_than: None,
            best: Vec::new(),
            legal: choices(puzzle, |_| None),
            steps: Vec::new(),
            listed: None,
        }
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let Question { position: Text(position), goal } = &self.question;
        write!(out, "{position}")?;
        goal.iter().try_for_each(|Text(goal)| write!(out, " to {goal}"))?;
        let Some(par) = self.par else { return writeln!(out, ": unreachable") };
        match self.solutions {
            Some(1) => writeln!(out, ": par {par}, 1 optimal solution")?,
            Some(count) => writeln!(out, ": par {par}, {count} optimal solutions")?,
            None => writeln!(out, ": par {par}, more than {INEXACT_COUNT} optimal solutions")?,
        }

        writeln!(out, "\n  move   par after        kind")?;
        for Choice { r#move: Text(jump), par: after, kind: Text(kind) } in &self.legal {
            let verdict = if *after < self.par { "best" } else { "" };
            writeln!(out, "  {jump}  {:9}  {verdict:4}  {kind}", after.unwrap_or_default())?;
        }

        let patterns = if goal.is_none() { "  patterns" } else { "" };
        writeln!(out, "\n  after  misplaced{patterns}  distance  kind")?;
        self.steps.iter().try_for_each(|step| step.write(out))?;
        self.listed.iter().try_for_each(|listing| listing.write(out))
    }
}

impl Estimates {
    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let after = self.r#move.as_ref().map_or("start".into(), |Text(jump)| jump.to_string());
        write!(out, "  {after}  {:9}", self.misplaced)?;
        self.patterns.iter().try_for_each(|bound| write!(out, "  {bound:8}"))?;
        write!(out, "  {:8}", self.distance)?;
        self.kind.iter().try_for_each(|Text(kind)| write!(out, "  {kind}"))?;
        writeln!(out)
    }
}

impl Listing {
    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let width = self.analysis.solution_count().min(self.most as u64).to_string().len();
        writeln!(out)?;
        for (moves, number) in self.solutions().zip(1_u64..) {
            write!(out, "  {number:width$}.")?;
            moves.iter().try_for_each(|jump| write!(out, " {jump}"))?;
            writeln!(out)?;
        }
        Ok(())
    }
}
