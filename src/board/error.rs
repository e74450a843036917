//! Why a position or a move is refused. JavaScript gets each as a code with fields.

use super::notation::MAX_TEXT;
use super::{Shape, Square};

/// Why some text is not a position, or two positions are not a puzzle.
#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
#[cfg_attr(js, derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(js, serde(tag = "code", rename_all = "kebab-case"))]
#[allow(missing_docs, reason = "each message describes its variant")]
pub enum BoardError {
    #[error("row {row} has the unknown character {found:?}, expected 1, 0 or * (or b, w, e)")]
    Character { row: u32, found: char },
    #[error("row {row} has {found} square{}, expected {expected}", plural(*.found))]
    RowLength { row: u32, found: u32, expected: u32 },
    #[error("row {row} has a cell with more than one character")]
    CrowdedCell { row: u32 },
    #[error("row {row} is spaced unevenly; write * for an empty square and # for a missing one")]
    Misaligned { row: u32 },
    #[error("the rows are separated by a blank line or in several ways, expected one board")]
    MixedSeparators,
    #[error("empty squares are written in several ways; write * for them and # for a missing one")]
    MixedEmpties,
    #[error("{found} square{}, expected 25, or rows with / between them", plural(*.found))]
    Squares { found: u32 },
    #[error("the board is larger than {0}×{0}", Shape::MAX_SIDE)]
    Oversized,
    #[error("the text is longer than {MAX_TEXT} bytes, expected one board")]
    LongText,
    #[error("the link is cut short, expected /to/ and a whole goal")]
    CutLink,
    #[error("the link has its own goal, and another one is given")]
    TwoGoals,
    #[error(
        "no square is empty, so no knight can move{}",
        if *.has_zeros { "; 0 is a white knight, and * an empty square" } else { "" }
    )]
    #[cfg_attr(js, serde(rename_all = "camelCase"))]
    NoEmptySquare { has_zeros: bool },
    #[error("{found} rows of {columns}, expected 5 rows of 5 unless a goal is given")]
    Rows { found: u32, columns: u32 },
    #[error("a square is missing, expected the full 5×5 board unless a goal is given")]
    MissingSquare,
    #[error("{found} empty squares, expected 1")]
    EmptySquares { found: u32 },
    #[error("{found} black knight{}, expected 12", plural(*.found))]
    BlackKnights { found: u32 },
    #[error("the goal has other squares than the start")]
    OtherSquares,
    #[error(
        "the goal has other knights than the start: {} black and {} white, against {} and {}",
        goal[0], goal[1], start[0], start[1]
    )]
    OtherKnights {
        /// How many are black and how many white.
        start: [u32; 2],
        goal: [u32; 2],
    },
}

#[cfg(not(target_arch = "wasm32"))]
impl BoardError {
    /// The row that has the fault, counted from 1, unless it is the whole board's.
    pub(crate) const fn row(self) -> Option<u32> {
        match self {
            Self::Character { row, .. }
            | Self::RowLength { row, .. }
            | Self::CrowdedCell { row }
            | Self::Misaligned { row } => Some(row),
            _ => None,
        }
    }
}

fn plural(count: u32) -> &'static str {
    if count == 1 { "" } else { "s" }
}

/// Why a move can't be read or played.
#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
#[cfg_attr(js, derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(js, serde(tag = "code", rename_all = "kebab-case"))]
#[allow(missing_docs, reason = "each message describes its variant")]
pub enum MoveError {
    #[error("not a move, expected squares as in e5-c4, e5c4 or e5")]
    Unreadable,
    #[error("the board has no square {square}")]
    OffBoard { square: Square },
    #[error("{square} is empty, there is no knight to move")]
    NoKnight { square: Square },
    #[error("{square} is taken")]
    Occupied { square: Square },
    #[error("{from} is not a knight's jump from the empty square, {to}")]
    OutOfReach { from: Square, to: Square },
    #[error("no empty square is a knight's jump from {square}")]
    Stuck { square: Square },
    #[error("the knight on {square} has several destinations, so name one")]
    Ambiguous { square: Square },
}
