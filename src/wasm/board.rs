//! `Board` and `randomPuzzle`.

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Thrown;
use super::arguments::{Flag, Text, Whole, optional_text, orientation};
use super::board_view::{BoardView, written};
use crate::board::Puzzle;
use crate::game::{Layout, untangle};
use crate::puzzles;

/// A position with its goal. It never changes: `play` gives a new one.
#[wasm_bindgen]
pub struct Board(pub(super) Puzzle);

#[wasm_bindgen]
impl Board {
    /// Reads a position such as `10110/01*11/10111/01001/00000`, or the `letters` of a link. With a
    /// `goal`, which is another position or `swap`, it may be on any board of up to 8×8. Throws an
    /// `Error` that says what is wrong.
    pub fn parse(text: &Text, goal: Option<Text>) -> Result<Board, Thrown> {
        Ok(Self(Puzzle::parse(&text.read()?, optional_text(goal)?.as_deref())?))
    }

    /// The standard puzzle, solved.
    pub fn goal() -> Board {
        Self(crate::Board::GOAL.into())
    }

    /// Every jump into an empty square, such as `a5-c4`.
    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(&self) -> Vec<String> {
        written(self.0.legal_moves())
    }

    /// The position after `e5-c4`, `e5c4` or, if that knight has one destination, `e5`. Throws if
    /// the move is illegal.
    pub fn play(&self, jump: &Text) -> Result<Board, Thrown> {
        Ok(Self(self.0.play(jump.jump(self.0)?)?))
    }

    /// Whether this is the goal.
    #[wasm_bindgen(js_name = isSolved)]
    pub fn is_solved(&self) -> bool {
        self.0.is_solved()
    }

    /// What stands on each square that the board has, row by row from the top left. An empty one is
    /// `null`.
    #[wasm_bindgen(unchecked_return_type = "(Colour | null)[]")]
    pub fn cells(&self) -> Result<Vec<JsValue>, Thrown> {
        let cells = self.0.shape().squares().map(|square| self.0.position().cell(square));
        cells.map(|cell| cell.map_or(Ok(JsValue::NULL), |it| Ok(it.into_ts()?.into()))).collect()
    }

    /// The form that links use: 25 letters for the standard puzzle, and else as in
    /// `beb-eee-wew/to/wew-eee-beb`.
    pub fn letters(&self) -> String {
        self.0.link()
    }

    /// The position in slash notation.
    #[wasm_bindgen(js_name = toString)]
    pub fn notation(&self) -> String {
        self.0.position().to_string()
    }
}

#[cfg(feature = "js-game")]
#[wasm_bindgen]
impl Board {
    /// The data for drawing the board. `turned` shows it as The 7th Guest does.
    pub fn view(&self, turned: Option<Flag>) -> Result<Ts<BoardView>, Thrown> {
        Ok(BoardView::of(self.0.into(), orientation(turned)?).into_ts()?)
    }

    /// The squares of a small board, laid out as the graph of their jumps. It takes some milliseconds.
    pub fn untangle(&self) -> Result<Option<Ts<Layout>>, Thrown> {
        Ok(untangle(self.0.shape()).map(|layout| layout.into_ts()).transpose()?)
    }
}

impl Board {
    pub(super) fn standard(&self) -> Result<crate::Board, Thrown> {
        self.0.standard().ok_or_else(|| Thrown::plain("expected the standard puzzle"))
    }
}

/// A standard position of exactly this par, from 1 to 39. The same `seed` gives the same position.
#[wasm_bindgen(js_name = randomPuzzle)]
pub fn random_puzzle(par: &Whole, seed: Option<Whole>) -> Result<Board, Thrown> {
    dealt(par, seed, |par, seed| puzzles::random_puzzle(par, seed).map(|puzzle| puzzle.board))
}

pub(super) fn dealt(
    par: &Whole,
    seed: Option<Whole>,
    deal: impl FnOnce(u8, u64) -> Option<crate::Board>,
) -> Result<Board, Thrown> {
    let par = par.within("par", 1, crate::Board::MAX_PAR.into())?;
    let seed = match seed {
        Some(seed) => seed.within("the seed", 0, usize::MAX)? as u64,
        None => js_sys::Math::random().to_bits(),
    };
    let board = deal(par as u8, seed).ok_or_else(|| Thrown::plain("no position has that par"))?;
    Ok(Board(board.into()))
}
