//! The jumps that a player plans a route with.

use crate::board::{Puzzle, Square};

/// A jump that would bring a stray home, now or once another stray has left the square.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[cfg_attr(js, derive(serde::Serialize, tsify::Tsify))]
pub struct Link {
    /// The stray's square, and the square where it would land.
    pub ends: [Square; 2],
}

/// More lines than this are hard to tell apart.
const MOST_LINES: usize = 10;

/// Every link if there are few. Otherwise, the next two homecomings from the gap, or just the next
/// if those are still too many. Links follow from the position alone, so they do not count as help.
///
/// ```
/// use knight_spirit::{Puzzle, Square, game::links};
///
/// let chain = Puzzle::parse("11111/01111/00101/00000/0010*", None)?;
/// assert!(links(chain).iter().any(|link| link.ends.map(Square::name) == ["d3", "e1"]));
/// # Ok::<(), knight_spirit::BoardError>(())
/// ```
pub fn links(puzzle: Puzzle) -> Vec<Link> {
    let (position, strays) = (puzzle.position(), puzzle.strays());
    let into = |home: Square| {
        let fits = move |&stray: &Square| position.cell(stray) == puzzle.goal().cell(home);
        (home.jumps() & strays).filter(fits).map(move |stray| Link { ends: [stray, home] })
    };
    let all: Vec<_> = (strays | position.gaps()).flat_map(into).collect();
    // Two strays that would swap squares share one line.
    let is_return = |link: &&Link| {
        link.ends[0] > link.ends[1] && all.contains(&Link { ends: [link.ends[1], link.ends[0]] })
    };
    if all.len() - all.iter().filter(is_return).count() <= MOST_LINES {
        return all;
    }
    let mut near: Vec<_> = position.gaps().flat_map(into).collect();
    let is_second = |link: &Link| near.iter().any(|first| first.ends[0] == link.ends[1]);
    let second: Vec<_> = all.into_iter().filter(is_second).collect();
    if near.len() + second.len() <= MOST_LINES {
        near.extend(second);
    }
    near
}
