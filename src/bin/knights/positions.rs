//! Where `solve` and `analyse` get their positions, and the loop that answers them.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::anyhow;
use clap::ValueEnum;
use knight_spirit::Board;
use knight_spirit::formats::boards::{Error, Format};

use crate::input::Input;
use crate::status::Status;

#[derive(clap::Args)]
pub struct Positions {
    /// Rows from the top, 1 black, 0 white, * empty, as in '10110/01*11/10111/01001/00000'.
    /// Without any, the input is read
    #[arg(value_name = "POSITION", conflicts_with = "path")]
    arguments: Vec<String>,
    #[command(flatten)]
    input: Input,
    /// The layout of the input
    #[arg(long, short, value_enum, default_value_t)]
    pub format: Format,
}

type Groups<'a> = Box<dyn Iterator<Item = anyhow::Result<Vec<Board>>> + 'a>;

impl Positions {
    /// Works out the answers to up to `most` positions at a time, and prints them before it waits
    /// for more input.
    pub fn answer<T, W: Write>(
        &self,
        (status, out): (&Status, &mut W),
        most: usize,
        mut work: impl FnMut(&[Board]) -> Vec<T>,
        mut print: impl FnMut(&mut W, Board, T) -> io::Result<()>,
    ) -> anyhow::Result<()> {
        let is_typed = self.arguments.is_empty() && self.input.is_keyboard();
        let is_watched = io::stdout().is_terminal();
        if is_typed {
            let _ = writeln!(io::stderr(), "Reading positions from the keyboard; Ctrl-D ends.");
        }
        let mut groups = self.groups()?;
        while let Some(group) = status.make_way(is_typed, || groups.next()) {
            for boards in group?.chunks(most) {
                let mut answers = boards.iter().zip(work(boards));
                status.make_way(is_watched, || {
                    answers.try_for_each(|(&board, answer)| print(out, board, answer))?;
                    out.flush()
                })?;
                status.count_answers(boards.len());
            }
        }
        Ok(())
    }

    fn groups(&self) -> anyhow::Result<Groups<'_>> {
        if self.arguments.is_empty() {
            let groups = self.format.read(self.input.open()?);
            return Ok(Box::new(groups.map(|group| group.map_err(suggest_formats))));
        }
        let boards: Vec<_> = self.arguments.iter().map_while(|text| text.parse().ok()).collect();
        let bad = self.arguments.get(boards.len()).and_then(|text| parse_argument(text).err());
        Ok(Box::new([Ok(boards)].into_iter().chain(bad.map(Err))))
    }
}

/// Reads a position from the command line, where a bad one is bad input rather than bad usage.
pub fn parse_argument(text: &str) -> anyhow::Result<Board> {
    text.parse().map_err(|problem| {
        let hint = if Path::new(text).is_file() { "; to read a file, use --input" } else { "" };
        anyhow!("position `{}`: {problem}{hint}", text.escape_debug())
    })
}

fn suggest_formats(error: Error) -> anyhow::Error {
    let Error::Invalid { likely_formats: formats @ [_, ..], .. } = &error else {
        return error.into();
    };
    let values = formats.iter().filter_map(Format::to_possible_value);
    let flags: Vec<_> = values.map(|value| format!("--format {}", value.get_name())).collect();
    anyhow!("{error}; try {}", flags.join(" or "))
}
