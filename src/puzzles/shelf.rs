//! Puzzles beyond the standard one: classics, small boards and pictures.

use std::sync::LazyLock;

use crate::board::Puzzle;

/// A part of the [`SHELF`].
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[cfg_attr(js, derive(serde::Serialize, tsify::Tsify), serde(rename_all = "lowercase"))]
pub enum Group {
    /// A puzzle with a history.
    Classic,
    /// A small board with one gap, which can be planned in the head.
    Small,
    /// The 5×5 board, to a goal that makes a pattern.
    Picture,
}

/// A puzzle with a name.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Featured {
    /// A word that stands for it, such as `guarini`. The page has its title in each language.
    pub name: &'static str,
    /// Where it belongs.
    pub group: Group,
    /// Its start and its goal.
    pub puzzle: Puzzle,
    /// The fewest moves that solve it.
    pub par: u8,
}

/// The rows of `lists/shelf.tsv`, group by group.
///
/// ```
/// use knight_spirit::puzzles::SHELF;
///
/// assert_eq!((SHELF[0].name, SHELF[0].par), ("guarini", 16));
/// ```
pub static SHELF: LazyLock<Vec<Featured>> = LazyLock::new(|| {
    let rows = include_str!("lists/shelf.tsv").lines().skip(1);
    rows.map(|row| read(row).expect("the list is well formed")).collect()
});

fn read(row: &'static str) -> Option<Featured> {
    let mut columns = row.split('\t');
    let mut column = || columns.next();
    let name = column()?;
    let group = match column()? {
        "classic" => Group::Classic,
        "small" => Group::Small,
        "picture" => Group::Picture,
        _ => return None,
    };
    let puzzle = Puzzle::parse(column()?, Some(column()?)).ok()?;
    Some(Featured { name, group, puzzle, par: column()?.parse().ok()? })
}
