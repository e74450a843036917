//! What each character of the notation means.
//!
//! Every spelling of one thing maps to one symbol, so the rest of the reader knows only these:
//!
//! | Symbols | Meaning |
//! | --- | --- |
//! | `1` `0` `#` | a black knight, a white knight, a missing square |
//! | `*` `-` `_` `␣` | an empty square. They stay apart, as a board that mixes them means something else |
//! | `/` `\n` `]` | the end of a row |
//! | `,` `\|` tab, space | what may separate squares or rows |
//! | `[` `"` | what encloses a row or a square |

/// The ways to write an empty square. A blank cell becomes `␣`.
pub(super) const EMPTY: [char; 4] = ['*', '-', '_', '␣'];

/// The ASCII character that `wide` is the full-width form of, or else `wide` itself.
pub(crate) const fn narrow(wide: char) -> char {
    match wide {
        '！'..='～' => ((wide as u32 - '！' as u32) as u8 + b'!') as char,
        _ => wide,
    }
}

/// The symbol for `character`, or `None` if it means nothing. An unknown character is returned as
/// it is, and takes the place of a square.
pub(crate) const fn symbol(character: char) -> Option<char> {
    Some(match narrow(character) {
        'b' | 'B' | '♞' => '1',
        'w' | 'W' | '♘' => '0',
        'x' | 'X' => '#',
        '.' | 'e' | 'E' | '∗' | '。' => '*',
        '、' => '/',
        '\n' | '\r' => '\n',
        ';' => ',',
        '\t' => '\t',
        '{' | '(' => '[',
        '}' | ')' => ']',
        '\'' | '‘'..='‟' | '「'..='』' => '"',
        // Markdown's marks, zero-width characters and variation selectors.
        '`'
        | '\\'
        | '\u{200b}'..='\u{200f}'
        | '\u{2060}'
        | '\u{feff}'
        | '\u{fe00}'..='\u{fe0f}' => {
            return None;
        }
        other if other.is_whitespace() => ' ',
        other => other,
    })
}

/// `text` as symbols. In FEN, which is told by its `n` or `N`, a digit counts empty squares. Where
/// commas separate the squares, a semicolon ends a row.
pub(super) fn symbols(text: &str) -> String {
    let is_fen = has(text, &['n', 'N']) && !text.chars().any(|it| symbol(it) == Some('0'));
    let has_commas = text.chars().map(narrow).find(|it| matches!(it, ',' | ';')) == Some(',');
    let mut symbols = String::new();
    for character in text.chars() {
        match narrow(character) {
            ';' if has_commas => symbols.push('/'),
            'n' if is_fen => symbols.push('1'),
            'N' if is_fen => symbols.push('0'),
            bishop @ ('b' | 'B') if is_fen => symbols.push(bishop),
            digit @ '1'..='8' if is_fen => ('1'..=digit).for_each(|_| symbols.push('*')),
            _ => symbols.extend(symbol(character)),
        }
    }
    symbols
}

/// Whether `character` takes the place of a square, known or not.
#[cfg_attr(target_arch = "wasm32", inline(never))]
pub(crate) fn is_square(character: char) -> bool {
    let separates = |it| matches!(it, '/' | '\n' | ']' | ',' | '|' | '\t' | ' ' | '[' | '"');
    character.is_ascii_alphanumeric() || symbol(character).is_some_and(|it| !separates(it))
}

/// How many squares `text` has.
pub(crate) fn squares(text: &str) -> usize {
    text.chars().filter(|&it| is_square(it)).count()
}

// The standard library inlines its text search into each caller. The reader has dozens of them, so
// it shares one copy of each function, which keeps the WebAssembly module small.

/// The parts of `text` between any of the `separators`.
#[inline(never)]
pub(crate) fn split<'a>(text: &'a str, separators: &[char]) -> Vec<&'a str> {
    text.split(separators).collect()
}

/// The parts of `text` between spaces.
#[inline(never)]
pub(crate) fn words(text: &str) -> Vec<&str> {
    text.split_whitespace().collect()
}

/// Whether `text` has any of the `characters`.
#[inline(never)]
pub(crate) fn has(text: &str, characters: &[char]) -> bool {
    text.contains(characters)
}
