//! Groups the lines of a file into boards, and parses each with `Puzzle::parse_towards`.

use super::{Error, Format};
use crate::board::layout::{Layout, MAX_SIDE, SIDE, rows_of_five};
use crate::board::notation::{MAX_TEXT, is_plain_row};
use crate::board::symbol::{squares, symbol};
use crate::board::{BoardError, Goal, Puzzle};
use crate::formats::text::quoted;

/// A count misread as a row shifts every board. This many valid boards make that unlikely.
const BOARDS_TO_CONFIRM: u64 = 8;

/// The state of reading a file's boards, which may follow a line that says how many there are.
#[derive(Default)]
pub struct Parser {
    pub format: Format,
    pub goal: Option<Goal>,
    pub count: Option<u64>,
    /// Whether the first row might have been meant as a count.
    pub may_be_shifted: bool,
    /// The lines of the board being read, and the number of the line that each of its rows is on.
    text: String,
    rows: Vec<u64>,
    last_line: u64,
    /// How many puzzles have been read, and those that the caller has not yet taken.
    total: u64,
    pub puzzles: Vec<Puzzle>,
}

impl Parser {
    pub fn new(format: Format, goal: Option<Goal>) -> Self {
        Self { format, goal, ..Self::default() }
    }

    /// Rows per board. `None` with [`Goal::Swap`], where a blank line ends a board.
    fn height(&self) -> Option<usize> {
        match (self.format, self.goal) {
            (Format::Lines, Some(Goal::Swap)) => None,
            (Format::Lines, Some(Goal::Position(goal))) => Some(goal.shape().height().into()),
            _ => Some(SIDE),
        }
    }

    /// Reads the line with this number, or the next part of it.
    pub fn read_line(&mut self, line: u64, text: &str) -> Result<(), Error> {
        let is_same_line = std::mem::replace(&mut self.last_line, line) == line;
        match self.format {
            Format::Lines => self.read_board_or_row(line, text),
            Format::Scoi | Format::Uva => self.read_rows_of_five(line, text, is_same_line),
        }
    }

    fn read_board_or_row(&mut self, line: u64, text: &str) -> Result<(), Error> {
        if !self.is_whole_board(text) {
            return self.add_rows(line, text);
        }
        self.end_board()?;
        let puzzle = Puzzle::parse_towards(text, self.goal);
        self.check_count(line, text)?;
        self.add(puzzle.map_err(|problem| Error::at(line, problem))?);
        Ok(())
    }

    /// Whether a line holds a whole board, rather than one row or a part of a nested list.
    fn is_whole_board(&self, line: &str) -> bool {
        if line.bytes().position(|it| it == b'/').is_some_and(|at| at + 1 < line.trim_end().len()) {
            true
        } else if is_plain_row(line) || is_open(&self.text) || is_open(line) {
            false
        } else {
            let rows = Layout::of(line).rows.len();
            (rows > 0 && squares(line) > MAX_SIDE)
                || (rows > 1 && line.contains([']', '}', ')', '、', '／']))
        }
    }

    fn read_rows_of_five(
        &mut self,
        line: u64,
        text: &str,
        is_same_line: bool,
    ) -> Result<(), Error> {
        let count = squares(text);
        let is_below_bare_row = self.text.as_bytes().get(SIDE) == Some(&b'\n');
        let is_scoi = self.format == Format::Scoi;
        // SCOI writes the empty square as `*`, so a space must not count as the fifth square.
        let unspaced = |row: &str| row.replace(|it| is_scoi && symbol(it) == Some(' '), "");
        if count > MAX_SIDE && text.contains(['/', ',', '|', '+', '[', '{', '"']) {
            self.read_board_or_row(line, text)
        } else if count > MAX_SIDE || is_same_line {
            rows_of_five(text).try_for_each(|row| self.add_rows(line, &unspaced(row)))
        } else if count != SIDE - 1 {
            self.add_rows(line, text)
        } else if is_scoi {
            self.add_rows(line, &unspaced(text))
        } else if text.len() <= SIDE && (text.trim().len() == SIDE || is_below_bare_row) {
            // The space can't be indentation, so use the plain notation, which is read far faster.
            self.add_rows(line, &format!("{text:<SIDE$}").replace(' ', "*"))
        } else {
            // An editor may have trimmed the empty square off the end of the line. The padding is
            // longer than the trailing spaces of other rows, so that it is read as a square.
            self.add_rows(line, &format!("{:<40}", text.trim_end_matches(' ')))
        }
    }

    fn add_rows(&mut self, line: u64, text: &str) -> Result<(), Error> {
        let before = self.rows.len();
        self.text.extend([text, "\n"]);
        // Skip `Layout::of` for a plain row, as a file may hold millions of rows.
        let is_plain = is_plain_row(text) && self.text.is_ascii() && !self.text.contains('\t');
        let rows = if is_plain { before + 1 } else { Layout::of(&self.text).rows.len() };
        self.rows.resize(rows, line);
        if rows == before && text.trim().is_empty() {
            self.text.truncate(self.text.len() - text.len() - 1);
            let is_classic = rows > 2 && Puzzle::parse_towards(&self.text, self.goal).is_ok();
            return if is_classic || self.height().is_none() { self.end_board() } else { Ok(()) };
        }

        if rows > 0 {
            self.check_count(line, text)?;
        }
        let is_row_open = !is_plain && squares(text) <= 1 && is_open(&self.text);
        if self.height().is_some_and(|height| rows >= height) && !is_row_open {
            self.end_board()
        } else if rows > MAX_SIDE {
            let problem = format!("{}; put a blank line between boards", BoardError::Oversized);
            Err(Error::at(line, problem))
        } else if self.text.len() > MAX_TEXT {
            Err(Error::at(line, BoardError::LongText))
        } else {
            Ok(())
        }
    }

    /// Fails if `text` starts another board after all `count` boards have been read.
    fn check_count(&self, line: u64, text: &str) -> Result<(), Error> {
        if self.count != Some(self.total) {
            return Ok(());
        }
        let (found, count) = (quoted(text.trim()), self.total);
        let problem = format!("{found}, expected the end of the input: the count is {count}");
        Err(Error::at(line, problem))
    }

    fn end_board(&mut self) -> Result<(), Error> {
        if !self.rows.is_empty() {
            let puzzle = Puzzle::parse_towards(&self.text, self.goal);
            let puzzle = puzzle.map_err(|problem| self.locate(problem))?;
            self.add(puzzle);
        }
        self.text.clear();
        self.rows.clear();
        Ok(())
    }

    fn add(&mut self, puzzle: Puzzle) {
        self.puzzles.push(puzzle);
        self.total += 1;
    }

    /// The error for a fault in the board being read, with the line that has it.
    fn locate(&mut self, problem: BoardError) -> Error {
        let Some(row) = problem.row() else {
            if self.may_be_shifted && self.total < BOARDS_TO_CONFIRM {
                self.puzzles.clear();
            }
            return Error::at(self.rows[0], format!("board {}: {problem}", self.total + 1));
        };
        let line = self.rows[(row as usize).min(self.rows.len()) - 1];
        let may_be_uva = matches!(problem, BoardError::RowLength { found: 4, expected: 5, .. })
            && self.text.lines().all(|row| row.trim().len() <= SIDE && !row.contains('*'));
        let likely_formats: &[_] =
            if may_be_uva && self.format != Format::Uva { &[Format::Uva] } else { &[] };
        Error::Invalid { line, problem: problem.to_string(), likely_formats }
    }

    /// Reads the end of the input, which is on this line.
    pub fn finish(&mut self, line: u64) -> Result<(), Error> {
        let (board, row) = (self.total + 1, self.rows.len() + 1);
        let fault = Puzzle::parse_towards(&self.text, self.goal).err();
        let is_damaged =
            |it| matches!(it, BoardError::Squares { found: 6.. }) || it.row().is_some();
        if self.format == Format::Lines || fault.is_some_and(is_damaged) {
            return self.end_board();
        } else if row == 1 && self.count.is_none_or(|count| count == self.total) {
            return Ok(());
        }
        let row = if row > 1 { format!("row {row} of ") } else { String::new() };
        let count = self.count.map_or(String::new(), |count| format!(" of {count}"));
        Err(Error::at(line, format!("the input ends, expected {row}board {board}{count}")))
    }
}

/// Whether `text` leaves a bracket open.
pub fn is_open(text: &str) -> bool {
    text.matches(['[', '{', '(']).count() > text.matches([']', '}', ')']).count()
}
