//! How a board's text divides into rows, in each layout that people use.
//!
//! Nothing here fails or drops a square. What is wrong stays in its row, for
//! [`notation`](super::notation) to report.

use std::mem::take;

use super::Shape;
use super::markup::{cell, indent, without_markup};
use super::symbol::{EMPTY, has, is_square, split, squares, words};

/// The side of the standard board.
pub(crate) const SIDE: usize = 5;
/// The most squares in a row, and the most rows.
pub(crate) const MAX_SIDE: usize = Shape::MAX_SIDE as usize;

/// The rows of a board.
pub(crate) struct Layout {
    pub rows: Vec<Row>,
    /// Whether a blank line or a change of separator suggests that there are several boards.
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
        let mut text = without_markup(text);
        // Links have `-` between rows. It is an empty square unless something else is.
        let word = text.trim_matches(|it| !is_square(it));
        if word.chars().all(is_square) && has(word, &['*']) {
            text = text.replace('-', "/");
        }

        let (segments, has_empty) = (segments(&text), has(&text, &EMPTY));
        let separator = |it: &Segment| (it.opener == '/', it.brackets_closed);
        let is_mixed = segments.iter().skip(2).any(|it| separator(it) != separator(&segments[1]))
            || split(text.trim(), &['\n']).iter().any(|line| line.trim().is_empty());
        let mut layout = Self { rows: Vec::new(), is_mixed };
        for segment in &segments {
            let before = layout.rows.len();
            layout.add(segment, has_empty, segments.len() == 1);
            layout.is_mixed |= segments.len() > 1 && layout.rows.len() > before + 1;
        }
        layout
    }

    /// Adds the row or rows of a segment, in which commas may separate either squares or rows.
    fn add(&mut self, segment: &Segment, has_empty: bool, is_only: bool) {
        let Segment { text, opener, closer, .. } = *segment;
        let is_aligned = opener == '/' || (opener, closer) == ('\n', '\n');
        if !has(text, &[',']) {
            return self.add_words(text, is_aligned, is_only);
        }
        let mut fields: Vec<&str> = split(text, &[',']);
        let are_rows = fields.iter().any(|field| squares(field) > 1);
        // A last comma is punctuation, unless empty squares are written as blank cells.
        fields.pop_if(|last| last.trim().is_empty() && (has_empty || are_rows));
        if !are_rows {
            // The spaces of a blank first cell are not indentation.
            let is_aligned = is_aligned && !text.trim_start().starts_with(',');
            let row = [indent(text)].into_iter().chain(fields.into_iter().map(cell));
            self.add_words(&row.collect::<String>(), is_aligned, is_only);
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

/// The text between two ends of rows, and the symbols before and after it.
struct Segment<'a> {
    text: &'a str,
    opener: char,
    closer: char,
    /// How many brackets were closed between the previous segment and this one.
    brackets_closed: usize,
}

fn segments(text: &str) -> Vec<Segment<'_>> {
    let (mut segments, mut opener, mut brackets) = (Vec::new(), '\n', 0);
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
            segments.push(Segment { text, opener, closer, brackets_closed: take(&mut brackets) });
        }
        brackets += usize::from(closer == ']');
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
