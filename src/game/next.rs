//! What a player plays next.

use super::{Day, Progress, PuzzleId};
use crate::board::Board;
use crate::puzzles::{Featured, Group, SHELF, random_puzzle};

/// Where a puzzle leads, whether it was solved or skipped.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Next {
    /// The next of its chapter, or of its part of the shelf.
    Puzzle(PuzzleId),
    /// The end of the chapter with this number, from 1.
    ChapterEnd(usize),
    /// The archive, at this date.
    Archive(Day),
    /// Another random puzzle of the same par.
    Deal,
    /// The list of levels, since no particular puzzle follows.
    Levels,
}

impl PuzzleId {
    /// What comes after it.
    pub fn next(self) -> Next {
        if let Some(day) = self.day {
            Next::Archive(day)
        } else if let Some((number, _)) = self.as_level() {
            let next = Self::level(number + 1).filter(|next| next.chapter() == self.chapter());
            next.map_or(Next::ChapterEnd(number / Self::LEVELS_A_CHAPTER), Next::Puzzle)
        } else if let Some(featured) = self.as_featured() {
            let next = featured.group.puzzles().skip_while(|&it| it != featured).nth(1);
            next.map_or(Next::Levels, |next| Next::Puzzle(next.puzzle.into()))
        } else if self.start.standard().is_some() && !self.start.is_solved() {
            Next::Deal
        } else {
            Next::Levels
        }
    }
}

impl Group {
    fn puzzles(self) -> impl Iterator<Item = &'static Featured> {
        SHELF.iter().filter(move |featured| featured.group == self)
    }
}

impl Featured {
    /// What the end of a chapter, from 1, offers: two small boards, two pictures and a classic.
    pub fn offered_after(chapter: usize) -> impl Iterator<Item = &'static Self> {
        let index = chapter.saturating_sub(1);
        let pair = move |group: Group| group.puzzles().skip(2 * index).take(2);
        pair(Group::Small)
            .chain(pair(Group::Picture))
            .chain(Group::Classic.puzzles().nth(index / 2))
    }
}

impl Progress {
    /// Where a returning player carries on: the last game if it is unfinished, and else the next level.
    pub fn resume(&self) -> Option<PuzzleId> {
        let unfinished = self.latest().filter(|&it| self.attempt(it).is_unfinished());
        unfinished.or_else(|| self.next_level())
    }

    /// The first level without a result, counting on from the level played last, if there is one.
    pub fn next_level(&self) -> Option<PuzzleId> {
        let reached = self.latest().and_then(PuzzleId::as_level).map_or(1, |(number, _)| number);
        let open = |number| PuzzleId::level(number).filter(|&level| self.best(level).is_none());
        (reached..=PuzzleId::LEVELS).chain(1..reached).find_map(open)
    }

    fn latest(&self) -> Option<PuzzleId> {
        self.records.iter().max_by_key(|(_, record)| record.touched).map(|(&puzzle, _)| puzzle)
    }

    /// A random puzzle of this `par` that is not a level and is new to the player. The lowest and
    /// highest pars have few puzzles, so finished ones come again once the rest are used up.
    pub fn deal(&self, par: u8, seed: u64) -> Option<Board> {
        const DRAWS: u64 = 200;

        let staleness = |board: Board| {
            let puzzle = PuzzleId::from(board);
            let is_begun = self.unfinished_at(puzzle).next().is_some();
            [puzzle.as_level().is_some(), is_begun, self.records.contains_key(&puzzle)]
        };
        let mut freshest = random_puzzle(par, seed)?.board;
        for draw in 1..DRAWS {
            if staleness(freshest) == [false; 3] {
                break;
            }
            let drawn = random_puzzle(par, seed.wrapping_add(draw))?.board;
            freshest = std::cmp::min_by_key(freshest, drawn, |&board| staleness(board));
        }
        Some(freshest)
    }
}
