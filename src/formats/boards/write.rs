//! Test files and answers.

use std::io::{self, Write};

use super::Format;
use crate::board::{Board, Move, Position, Puzzle};
use crate::solver::Outcome;

impl Format {
    /// Writes a file that [`Self::read`] and the format's judge can read.
    ///
    /// ```
    /// use knight_spirit::{Board, formats::boards::Format};
    ///
    /// let mut file = Vec::new();
    /// Format::Uva.write_boards(&mut file, &[Board::GOAL])?;
    /// assert_eq!(file, b"1\n11111\n01111\n00 11\n00001\n00000\n");
    /// # Ok::<(), std::io::Error>(())
    /// ```
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_boards(self, out: &mut impl Write, boards: &[Board]) -> io::Result<()> {
        if self != Self::Lines {
            writeln!(out, "{}", boards.len())?;
        }
        boards.iter().try_for_each(|board| {
            let symbols = Position::from(*board).ascii().into_iter();
            let symbols = symbols.map(|symbol| match (self, symbol) {
                (Self::Scoi | Self::Uva, b'/') => b'\n',
                (Self::Uva, b'*') => b' ',
                _ => symbol,
            });
            out.write_all(&symbols.collect::<Vec<_>>())?;
            writeln!(out)
        })
    }

    /// Writes the answer for `puzzle`, searched up to `limit` moves. There is no `outcome` if the
    /// goal is unreachable. The judges have no word for that or for giving up, so every format
    /// spells those out.
    ///
    /// ```
    /// use knight_spirit::{Puzzle, formats::boards::Format, solver::Outcome};
    ///
    /// let (puzzle, mut line) = (Puzzle::parse("10110/01*11/10111/01001/00000", None)?, Vec::new());
    /// Format::Uva.write_answer(&mut line, puzzle, 6, Some(&Outcome::OverLimit))?;
    /// assert_eq!(line, b"Unsolvable in less than 7 move(s).\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_answer(
        self,
        out: &mut impl Write,
        puzzle: Puzzle,
        limit: usize,
        outcome: Option<&Outcome>,
    ) -> io::Result<()> {
        if self == Self::Lines {
            out.write_all(&puzzle.position().ascii())?;
        }
        let word = match (self, outcome) {
            (Self::Lines, Some(Outcome::Solved(moves))) => return write_solution(out, moves),
            (Self::Scoi, Some(Outcome::Solved(moves))) => return writeln!(out, "{}", moves.len()),
            (Self::Uva, Some(Outcome::Solved(moves))) => {
                return writeln!(out, "Solvable in {} move(s).", moves.len());
            }
            (Self::Uva, Some(Outcome::OverLimit)) => {
                return writeln!(
                    out,
                    "Unsolvable in less than {} move(s).",
                    limit.saturating_add(1)
                );
            }
            (_, Some(Outcome::OverLimit)) => "-1",
            (_, Some(Outcome::GaveUp)) => "gave up",
            (_, None) => "unreachable",
        };
        if self == Self::Lines { writeln!(out, "\t{word}\t") } else { writeln!(out, "{word}") }
    }
}

/// Writes bytes directly, since formatting each move would take longer than finding it.
fn write_solution(out: &mut impl Write, moves: &[Move]) -> io::Result<()> {
    let mut words = vec![[b' '; 6]; moves.len()];
    for (word, jump) in words.iter_mut().zip(moves) {
        word[1..].copy_from_slice(&jump.ascii());
    }
    let (mut par, words) = (itoa::Buffer::new(), words.as_flattened().trim_ascii_start());
    let parts = [b"\t", par.format(moves.len()).as_bytes(), b"\t", words, b"\n"];
    parts.into_iter().try_for_each(|part| out.write_all(part))
}
