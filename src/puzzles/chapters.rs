//! The sixty levels, in six chapters. Saves and links refer to them, so none may change or move.

use super::list::{List, Rated};

/// Ten levels that share an idea, easiest first.
#[derive(Clone, Copy, Debug)]
pub struct Chapter {
    /// Its levels.
    pub levels: [Level; 10],
}

/// A puzzle of a chapter.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Level {
    /// The position and its par.
    pub puzzle: Rated,
    /// If it is taught step by step, the squares that the knights of its solution leave.
    pub lesson: Option<&'static str>,
}

/// The levels, from a one-move lesson to swapping all the colours.
///
/// ```
/// use knight_spirit::puzzles::CHAPTERS;
///
/// let (first, finale) = (CHAPTERS[0].levels[0].puzzle, CHAPTERS[5].levels[9].puzzle);
/// assert_eq!((first.par, finale.par), (1, 36));
/// assert_eq!(finale.board.misplaced().len(), 24);
/// ```
pub static CHAPTERS: [Chapter; 6] = {
    let list = List::<60>::read(include_str!("lists/levels.tsv"));
    let mut chapters = [Chapter { levels: [Level { puzzle: list.get(0), lesson: None }; 10] }; 6];
    let mut index = 0;
    while index < list.pars.len() {
        chapters[index / 10].levels[index % 10] =
            Level { puzzle: list.get(index), lesson: lesson(index + 1) };
        index += 1;
    }
    chapters
};

/// The first seven levels, and the first of each later chapter.
const fn lesson(level: usize) -> Option<&'static str> {
    Some(match level {
        1 => "c3",
        2 => "d1 c3",
        3 => "d3 c1 e2 c3",
        4 => "c4 a3 b5 c3",
        5 => "c3 a2 c1 e2 c3",
        6 => "b4 c2 e3 d1 c3",
        7 => "b5 d4 e2 c1 a2 c3",
        11 => "c2 b4 a2 c1 e2 c3",
        21 => "d1 b2 d3 c1 a2 c3",
        31 => "b3 a5 c4 d2 e4 c3",
        41 => "a4 b2 d1 e3 d5 c3",
        51 => "a4 c5 d3 b2 c4 d2 b3 d4 c2 b4 d3 c1 e2 c3",
        _ => return None,
    })
}
