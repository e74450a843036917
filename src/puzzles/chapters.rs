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
    let mut chapters = [Chapter { levels: [Level { puzzle: list.get(0) }; 10] }; 6];
    let mut index = 0;
    while index < list.pars.len() {
        chapters[index / 10].levels[index % 10] = Level { puzzle: list.get(index) };
        index += 1;
    }
    chapters
};
