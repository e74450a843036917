//! All the positions of a par, as the search from the goal finds them.

use std::ops::RangeInclusive;

use super::bfs::Bfs;
use super::layout::Place;
use crate::board::{Board, Square};
use crate::solver::OutOfMemory;

/// The positions of one par. There may be millions, so each becomes a board only when taken.
pub struct Level(Vec<(Square, Place)>);

impl Level {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Removes a position, and puts the last in its place.
    pub fn take(&mut self, index: usize) -> Board {
        let (gap, place) = self.0.swap_remove(index);
        place.board(gap)
    }
}

/// Each of `pars` with its positions, from one search that goes no deeper than it is asked to.
pub fn levels(pars: RangeInclusive<u8>) -> impl Iterator<Item = Result<(u8, Level), OutOfMemory>> {
    let mut bfs = Bfs::new();
    pars.map(move |par| {
        if par == 0 {
            return Ok((par, Level(vec![(Board::GOAL.gap(), Place::GOAL)])));
        }
        let bfs = bfs.as_mut().map_err(|error| *error)?;
        while bfs.par() < par - 1 {
            bfs.advance();
        }
        Ok((par, Level(bfs.list_next()?)))
    })
}
