//! Reduces what surrounds a board's squares, such as code, rules and quotes, to a few separators.

use super::Position;
use super::layout::MAX_SIDE;
use super::symbol::{EMPTY, has, is_square, split, squares, symbols, words};

pub(super) fn without_markup(text: &str) -> String {
    let lines = text.lines().flat_map(|line| split(line, &['\r']));
    with_plain_cells(&symbols(&lines.map(board_part).collect::<Vec<_>>().join("\n")))
}

/// `line` without what programs print around a board: a declaration before an initialiser, the
/// other fields of a FEN record, or the answer of `knights solve` in words or JSON.
fn board_part(line: &str) -> &str {
    if let Some(position) = json_field(line, "position") {
        return position;
    }
    if let Some((name, value)) = line.split_once('=')
        && name.trim_start().starts_with(|it: char| it.is_ascii_alphabetic())
        && value.trim_start().chars().next().is_none_or(|it| "[{(".contains(it))
    {
        return value;
    }
    let words = words(line);
    let is_followed = match words[..] {
        [first, "w" | "b", ..] => has(first, &['n', 'N']) && has(first, &['/']),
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

/// The text of a field, if `line` is an answer of `knights solve --json`.
pub(super) fn json_field<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let pieces = split(line.trim_start().strip_prefix("{\"")?, &['"']);
    pieces.get(pieces.iter().position(|&piece| piece == key)? + 2).copied()
}

/// Rewrites ruled grids and tab-separated cells with commas, rules with `/`, and quoted rows with
/// brackets. The result ends in `\n`.
fn with_plain_cells(text: &str) -> String {
    let lines = split(text, &['\n']);
    let is_framed = lines.iter().all(|line| {
        !has(line, &['|', '+']) || line.trim().starts_with('+') || within_frame(line).is_some()
    });
    let is_tabbed = !has(text, &EMPTY)
        && lines.iter().filter(|line| !line.is_empty()).all(|line| {
            has(line, &['\t']) && split(line, &['\t']).into_iter().all(|it| squares(it) <= 1)
        });

    let (mut plain, is_list) = (String::new(), has(text, &['[']));
    for line in lines.into_iter().map(unquoted) {
        let is_rule = has(&line, &['-']) && line.chars().all(|it| "+-|: \t".contains(it));
        let is_begun = !plain.trim().is_empty();
        // The blank header of a Markdown table may or may not be a row, so its rule is left to fail.
        let is_under_blank = has(&plain, &['␣']) && !has(&plain, &['1', '0']);
        // A list may be printed with each square on a line of its own.
        let is_item = is_list && line.trim().trim_end_matches(',').chars().count() == 1;
        match within_frame(&line) {
            _ if is_rule && has(&line, &['+']) => plain.extend(is_begun.then_some('/')),
            Some(it) if is_rule && it.contains("--") && has(it, &['|']) && !is_under_blank => {}
            Some(cells) if is_framed => {
                let cells: Vec<&str> = split(cells, &['|']).into_iter().map(cell).collect();
                plain.extend([indent(&line), &cells.join(","), "\n"]);
            }
            _ if is_item => plain += &line,
            _ => plain += &(line.replace(['|', if is_tabbed { '\t' } else { '|' }], ",") + "\n"),
        }
    }
    plain + "\n"
}

/// The cells between a line's outer bars, unless a square stands outside them.
fn within_frame(line: &str) -> Option<&str> {
    line.trim_matches(|it| it != '|' && !is_square(it)).strip_prefix('|')?.strip_suffix('|')
}

/// Removes the quotes. Within those of one square or one row, a space is an empty square.
fn unquoted(line: &str) -> String {
    let (mut plain, mut pieces) =
        (String::new(), split(line, &['"']).into_iter().enumerate().peekable());
    while let Some((index, piece)) = pieces.next() {
        let is_quoted = index % 2 == 1 && pieces.peek().is_some();
        match piece.chars().count() {
            0 if is_quoted && (has(line, &[',', '\t']) || line.trim().len() == 2) => plain += "␣",
            1 if is_quoted => plain += cell(piece),
            2..=MAX_SIDE if is_quoted && !has(piece, &['/', ',']) => {
                plain.extend(["[", &piece.replace(' ', "␣"), "]"]);
            }
            2.. if is_quoted => plain.extend(["[", piece, "]"]),
            _ => plain += piece,
        }
    }
    plain
}

/// The symbol in a cell, which is an empty square if it is blank.
pub(super) fn cell(text: &str) -> &str {
    Some(text.trim()).filter(|symbol| !symbol.is_empty()).unwrap_or("␣")
}

pub(super) fn indent(text: &str) -> &str {
    text.strip_suffix(text.trim_start()).unwrap_or_default()
}
