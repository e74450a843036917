//! Where `solve` and `analyse` get their positions, and the loop that answers them.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::{Context, anyhow};
use clap::ValueEnum;
use knight_spirit::board::Goal;
use knight_spirit::formats::boards::{Error, Format};
use knight_spirit::{Board, BoardError, Puzzle, SolveError};

use crate::input::Input;
use crate::status::Status;

#[derive(clap::Args)]
pub struct Positions {
    /// Rows from the top, 1 black, 0 white, * empty, as in '10110/01*11/10111/01001/00000'.
    /// Without any, the input is read
    #[arg(value_name = "POSITION", conflicts_with = "path")]
    arguments: Vec<String>,
    /// Reach this position, on any board of up to 8×8, or `swap` the colours. # is a missing square
    #[arg(long, short, value_name = "POSITION|swap")]
    goal: Option<String>,
    #[command(flatten)]
    input: Input,
    /// The layout of the input
    #[arg(long, short, value_enum, default_value_t)]
    pub format: Format,
}

type Groups = Box<dyn Iterator<Item = anyhow::Result<Vec<Puzzle>>>>;

impl Positions {
    /// Reads the puzzles, has `work` answer up to `most` at a time, and prints the answers before it
    /// waits for more input. `print` gets no answer for a puzzle whose goal is unreachable.
    pub fn answer<T, W: Write>(
        &self,
        status: &Status,
        out: &mut W,
        most: usize,
        mut work: impl FnMut(&[Puzzle]) -> anyhow::Result<Vec<Result<T, SolveError>>>,
        mut print: impl FnMut(&mut W, Puzzle, Option<T>) -> io::Result<()>,
    ) -> anyhow::Result<()> {
        let goal = self.goal.as_deref().map(parse_goal).transpose()?;
        let mut groups = self.groups(goal)?;
        let is_typed = self.arguments.is_empty() && self.input.is_keyboard();
        if is_typed {
            status.say("Reading positions from the keyboard; Ctrl-D ends.");
            if goal == Some(Goal::Swap) {
                status.say("After a position in rows, leave a line blank.");
            }
        }
        let (is_watched, mut stated_goal) = (io::stdout().is_terminal(), Board::GOAL.into());
        while let Some(group) = status.make_way(is_typed, || groups.next()) {
            for puzzles in group?.chunks(most) {
                let mut answers = puzzles.iter().zip(work(puzzles)?);
                status.make_way(is_watched, || {
                    let printed = answers.try_for_each(|(&puzzle, answer)| {
                        // An answer's line has no room for a goal that the user did not give.
                        if goal.is_none() && puzzle.goal() != stated_goal {
                            stated_goal = puzzle.goal();
                            out.flush()?;
                            writeln!(io::stderr(), "note: solving to {stated_goal}")?;
                        }
                        anyhow::Ok(print(out, puzzle, if_reachable(puzzle, answer)?)?)
                    });
                    out.flush()?;
                    printed
                })?;
                status.count_answers(puzzles.len());
            }
        }
        Ok(())
    }

    /// The puzzles up to the first bad one, and then its error.
    fn groups(&self, goal: Option<Goal>) -> anyhow::Result<Groups> {
        if self.arguments.is_empty() {
            let groups = self.format.read(self.input.open()?, goal);
            return Ok(Box::new(groups.map(|group| group.map_err(suggest_formats))));
        }
        let parse = |text: &String| {
            Puzzle::parse_towards(text, goal).map_err(|problem| bad_argument(text, problem))
        };
        let good: Vec<_> = self.arguments.iter().map_while(|text| parse(text).ok()).collect();
        let bad = self.arguments.get(good.len()).and_then(|text| parse(text).err());
        Ok(Box::new([Ok(good)].into_iter().chain(bad.map(Err))))
    }
}

fn parse_goal(text: &str) -> anyhow::Result<Goal> {
    text.parse().map_err(|problem| {
        anyhow!("goal `{}`: {problem}; a goal is a position or `swap`", text.escape_debug())
    })
}

/// Reads a standard position from the command line, where a bad one is bad input, not bad usage.
pub fn parse_argument(text: &str) -> anyhow::Result<Board> {
    text.parse().map_err(|problem| bad_argument(text, problem))
}

fn bad_argument(text: &str, problem: BoardError) -> anyhow::Error {
    let hint = match problem {
        _ if Path::new(text).is_file() => "; to read a file, use --input",
        BoardError::Rows { .. } | BoardError::MissingSquare | BoardError::EmptySquares { .. } => {
            "; `solve` and `analyse` take other boards with --goal"
        }
        _ => "",
    };
    anyhow!("position `{}`: {problem}{hint}", text.escape_debug())
}

/// An unreachable goal is an answer, whereas a refusal to search ends the run.
fn if_reachable<T>(puzzle: Puzzle, answer: Result<T, SolveError>) -> anyhow::Result<Option<T>> {
    match answer {
        Err(SolveError::Unreachable) => Ok(None),
        answer => answer.map(Some).with_context(|| format!("position `{}`", puzzle.position())),
    }
}

fn suggest_formats(error: Error) -> anyhow::Error {
    let Error::Invalid { likely_formats: formats @ [_, ..], .. } = &error else {
        return error.into();
    };
    let values = formats.iter().filter_map(Format::to_possible_value);
    let flags: Vec<_> = values.map(|value| format!("--format {}", value.get_name())).collect();
    anyhow!("{error}; try {}", flags.join(" or "))
}
