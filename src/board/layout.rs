//! How a board's text divides into rows, in each layout that people use.
//!
//! Nothing here fails or drops a square. What is wrong stays in its row, for
//! [`notation`](super::notation) to report.

use super::symbol::{EMPTY, has, is_square, split, squares, symbols, words};
use super::{Position, Shape};

/// The side of the standard board.
pub(crate) const SIDE: usize = 5;
/// The most squares in a row, and the most rows.
pub(crate) const MAX_SIDE: usize = Shape::MAX_SIDE as usize;

/// The rows of a board.
pub(crate) struct Layout {
    pub rows: Vec<Row>,
    /// Whether they are separated in several ways, as when two boards stand on two lines.
    pub is_mixed: bool,
}

pub(crate) struct Row {
    /// Its symbols, with the spaces between and around them.
    pub text: String,
    /// Whether its indentation can be compared with that of the other rows.
    pub is_aligned: bool,
}

impl Layout {
    pub fn of(text: &str) -> Self {
        let lines: Vec<&str> = split(text, &['\n', '\r']).into_iter().map(board_part).collect();
        let mut text = with_plain_cells(&symbols(&lines.join("\n")));
        // Links have `-` between rows. It is an empty square unless something else is.
        let word = text.trim_matches(|it| !is_square(it));
        if word.chars().all(is_square) && has(word, &['*']) {
            text = text.replace('-', "/");
        }

        let (segments, has_empty) = (segments(&text), has(&text, &EMPTY));
        let lines = segments.iter().filter(|segment| segment.opener != '/').count();
        let mut layout = Self { rows: Vec::new(), is_mixed: 1 < lines && lines < segments.len() };
        for segment in &segments {
            let before = layout.rows.len();
            layout.add(segment, has_empty, segments.len() == 1);
            layout.is_mixed |= segments.len() > 1 && layout.rows.len() > before + 1;
        }
        layout
    }

    /// Adds the row or rows of a segment, in which commas may separate either squares or rows.
    fn add(&mut self, segment: &Segment, has_empty: bool, is_only: bool) {
        let Segment { text, opener, closer } = *segment;
        if !has(text, &[',']) {
            let is_aligned = opener == '/' || (opener, closer) == ('\n', '\n');
            return self.add_words(text, is_aligned, is_only);
        }
        let mut fields: Vec<&str> = split(text, &[',']);
        let are_rows = fields.iter().any(|field| squares(field) > 1);
        // A last comma is punctuation, unless empty squares are written as blank cells.
        fields.pop_if(|last| last.trim().is_empty() && (has_empty || are_rows));
        if !are_rows {
            self.add_words(&fields.into_iter().map(cell).collect::<String>(), false, is_only);
        } else if fields.iter().any(|field| squares(field) == 1) {
            self.push(text, false);
        } else {
            fields.iter().enumerate().for_each(|(index, row)| self.push(row, index > 0));
        }
    }

    /// Adds the row or rows of `text`, in which spaces may separate either squares or rows.
    fn add_words(&mut self, text: &str, is_aligned: bool, is_only: bool) {
        let count = squares(text);
        let longest = words(text).into_iter().map(squares).max().unwrap_or(0);
        if count == SIDE * SIDE || (count + 1 == SIDE * SIDE && longest == SIDE) {
            rows_of_five(text).for_each(|row| self.push(row, false));
        } else if 1 < longest && longest < count && (is_only || count > MAX_SIDE) {
            for row in words(text) {
                self.push(row, false);
            }
        } else {
            self.push(text, is_aligned);
        }
    }

    fn push(&mut self, text: &str, is_aligned: bool) {
        self.rows.push(Row { text: text.to_owned(), is_aligned });
    }
}

/// `line` without what programs print around a board: a declaration before an initialiser, the
/// other fields of a FEN record, or the answer of `knights solve` in words or JSON.
fn board_part(line: &str) -> &str {
    if let Some(object) = line.trim_start().strip_prefix(r#"{"position":""#) {
        return split(object, &['"'])[0];
    }
    if let Some((name, value)) = line.split_once('=')
        && name.trim_start().starts_with(|it: char| it.is_ascii_alphabetic())
        && value.trim_start().chars().next().is_none_or(|it| "[{(".contains(it))
    {
        return value;
    }
    let words = words(line);
    let is_followed = match words[..] {
        [first, "w" | "b", "-", ..] => has(first, &['n', 'N']),
        [first, ..] if !has(first, &['/']) || Position::plain(first).is_none() => false,
        [_, "-1" | "gave" | "unreachable", ..] => true,
        [_, par, ref moves @ ..] => {
            let has_move = moves.first().is_some_and(|it| it.len() == 5 && has(it, &['-']));
            par.bytes().all(|it| it.is_ascii_digit()) && (has_move || has(line, &['\t']))
        }
        _ => false,
    };
    if is_followed { words[0] } else { line }
}

/// Rewrites ruled grids and tab-separated cells with commas, and quoted rows with brackets. Each
/// line of the result ends in `\n`.
fn with_plain_cells(text: &str) -> String {
    const BORDER: [char; 2] = ['|', '+'];
    let mut lines = split(text, &['\n']);
    lines.retain(|line| !line.is_empty());
    let is_framed = (lines.iter().map(|line| line.trim()).filter(|line| has(line, &BORDER)))
        .all(|line| line.starts_with(BORDER) && line.ends_with(BORDER));
    let is_tabbed = !has(text, &EMPTY)
        && lines.iter().all(|line| {
            has(line, &['\t']) && split(line, &['\t']).into_iter().all(|it| squares(it) <= 1)
        });
    let is_rule = |line: &str| {
        has(line, &['+']) && has(line, &['-']) && line.chars().all(|it| "+-| \t".contains(it))
    };

    let mut plain = String::new();
    for line in lines.into_iter().filter(|line| !is_rule(line)) {
        let line = unquoted(line);
        match line.trim().strip_prefix('|').and_then(|line| line.strip_suffix('|')) {
            Some(cells) if is_framed => {
                plain += &split(cells, &['|']).into_iter().map(cell).collect::<Vec<_>>().join(",");
            }
            _ => plain += &line.replace(['|', if is_tabbed { '\t' } else { '|' }], ","),
        }
        plain.push('\n');
    }
    plain
}

/// Removes the quotes. Within those of one square or one row, a space is an empty square.
fn unquoted(line: &str) -> String {
    let (mut plain, mut pieces) =
        (String::new(), split(line, &['"']).into_iter().enumerate().peekable());
    while let Some((index, piece)) = pieces.next() {
        let is_quoted = index % 2 == 1 && pieces.peek().is_some();
        match piece.chars().count() {
            0 if is_quoted && has(line, &[',', '\t']) => plain.push('_'),
            1 if is_quoted => plain += cell(piece),
            2..=MAX_SIDE if is_quoted && !has(piece, &['/', ',']) => {
                plain.extend(["[", &piece.replace(' ', "_"), "]"]);
            }
            2.. if is_quoted => plain.extend(["[", piece, "]"]),
            _ => plain += piece,
        }
    }
    plain
}

/// The symbol in a cell, which is an empty square if it is blank.
fn cell(text: &str) -> &str {
    Some(text.trim()).filter(|symbol| !symbol.is_empty()).unwrap_or("_")
}

/// The text between two ends of rows, and the symbols before and after it.
struct Segment<'a> {
    text: &'a str,
    opener: char,
    closer: char,
}

fn segments(text: &str) -> Vec<Segment<'_>> {
    let (mut segments, mut opener) = (Vec::new(), '\n');
    for piece in text.split_inclusive(['\n', '/', ']']) {
        let mut symbols = piece.chars();
        let closer = symbols.next_back().unwrap_or('\n');
        let mut text = symbols.as_str();
        if opener == ']' {
            text = text.trim_start().strip_prefix(',').unwrap_or(text);
        }
        if let Some((_, inside)) = text.rsplit_once('[').filter(|it| squares(it.0) == 0) {
            (text, opener) = (inside, '[');
        }
        // A blank line is no row, but `[]` and `//` have lost one.
        if !text.trim().is_empty() || matches!((opener, closer), ('[', ']') | ('/', '/')) {
            segments.push(Segment { text, opener, closer });
        }
        opener = closer;
    }
    segments
}

/// Cuts a line into rows of five, as `scanf` would. A row may be one word, several words, or joined
/// to the next. A row of the wrong length stays whole, to be reported.
pub(crate) fn rows_of_five(mut line: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut taken = 0;
        for length in line.split_whitespace().map(squares) {
            let length = if length % SIDE == 0 { length.min(SIDE) } else { length };
            if taken > 0 && taken + length > SIDE {
                break;
            }
            taken += length;
        }
        let mut starts = line.char_indices().filter(|&(_, it)| is_square(it));
        let end = starts.nth(taken).map_or(line.len(), |(start, _)| start);
        let row;
        (row, line) = line.split_at_checked(end)?;
        (taken > 0).then(|| row.trim_matches(|it| !is_square(it)))
    })
}
