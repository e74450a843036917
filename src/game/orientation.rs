//! Which way up a board is shown.

use crate::board::{Position, Shape, Square};

/// Which way up a board is shown. Squares keep their names.
///
/// ```
/// use knight_spirit::{Shape, Square, game::Orientation};
///
/// let a1 = Square::named("a1").unwrap();
/// assert_eq!(Orientation::Upright.place(Shape::STANDARD, a1), [4, 0]);
/// assert_eq!(Orientation::Turned.place(Shape::STANDARD, a1), [0, 0]);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Orientation {
    /// a1 is at the bottom left.
    Upright,
    /// A quarter turn clockwise, as in The 7th Guest.
    Turned,
}

impl Orientation {
    /// The row and the column, from the top left, in which `square` is seen.
    pub const fn place(self, shape: Shape, square: Square) -> [u8; 2] {
        match self {
            Self::Upright => [shape.height() - 1 - square.rank(), square.file()],
            Self::Turned => [square.file(), square.rank()],
        }
    }

    /// How many rows and columns are seen.
    pub const fn size(self, shape: Shape) -> [u8; 2] {
        match self {
            Self::Upright => [shape.height(), shape.width()],
            Self::Turned => [shape.width(), shape.height()],
        }
    }

    /// The squares in the order that they are seen: row by row from the top left.
    pub fn squares(self, shape: Shape) -> impl Iterator<Item = Square> {
        let [rows, columns] = self.size(shape);
        let seen_at = move |index: u8| match (self, index / columns, index % columns) {
            (Self::Upright, row, column) => Square::on(column, rows - 1 - row),
            (Self::Turned, row, column) => Square::on(row, column),
        };
        (0..rows * columns).map(seen_at).filter(move |&square| shape.squares().contains(square))
    }

    /// The position that looks like `seen` when it is shown this way. Only the 5×5 board is turned.
    pub(super) fn upright(self, seen: Position) -> Position {
        if seen.shape() != Shape::STANDARD {
            return seen;
        }
        let cells = Shape::STANDARD.squares().map(|square| seen.cell(square));
        self.squares(Shape::STANDARD)
            .zip(cells)
            .fold(seen, |it, (square, cell)| it.with(square, cell))
    }
}
