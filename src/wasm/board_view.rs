//! A plain object that describes a board, which needs no `free()`.

use serde::Serialize;
use tsify::Tsify;

use crate::board::{Colour, Move, Square};
use crate::game::{Draft, Link, Orientation, links};

/// The data for drawing a board.
#[derive(Serialize, Tsify)]
pub struct BoardView {
    /// The slash notation.
    position: String,
    /// The goal, the same way.
    goal: String,
    /// The position and the goal in the form that links use.
    letters: String,
    solved: bool,
    /// Whether it is a position of the standard puzzle.
    standard: bool,
    /// The number of rows and of columns, as drawn.
    size: [u8; 2],
    /// Row by row from the top left, as drawn.
    squares: Vec<SquareView>,
    /// The jumps that would bring a stray home.
    links: Vec<Link>,
}

/// One square of a `BoardView`.
#[derive(Serialize, Tsify)]
pub struct SquareView {
    name: Square,
    /// Its row and column, from the top left.
    place: [u8; 2],
    /// Missing on an empty square.
    knight: Option<Colour>,
    /// The colour that belongs here; missing where the goal is empty.
    side: Option<Colour>,
    /// Whether its knight is misplaced.
    astray: bool,
    /// Where its knight can jump.
    destinations: Vec<Square>,
}

impl BoardView {
    pub fn of(draft: Draft, orientation: Orientation) -> Self {
        let (position, puzzle) = (draft.position(), draft.puzzle().ok());
        let view = |name| SquareView {
            name,
            place: orientation.place(position.shape(), name),
            knight: position.cell(name),
            side: draft.goal().cell(name),
            astray: puzzle.is_some_and(|puzzle| puzzle.strays().contains(name)),
            destinations: position.destinations(name).collect(),
        };
        Self {
            position: position.to_string(),
            goal: draft.goal().to_string(),
            letters: draft.link(),
            solved: position == draft.goal(),
            standard: puzzle.is_some_and(|puzzle| puzzle.standard().is_some()),
            size: orientation.size(position.shape()),
            squares: orientation.squares(position.shape()).map(view).collect(),
            links: puzzle.into_iter().flat_map(links).collect(),
        }
    }
}

pub fn written(moves: impl IntoIterator<Item = Move>) -> Vec<String> {
    moves.into_iter().map(|jump| jump.to_string()).collect()
}
