//! `Board` and `randomPuzzle`.

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::arguments::{Text, facing, whole};
use super::views::{BoardView, Colour, written};
use crate::puzzles;

/// A position. It never changes: `play` gives a new one.
#[wasm_bindgen]
pub struct Board(pub(super) crate::Board);

#[wasm_bindgen]
impl Board {
    /// Reads a position such as `10110/01*11/10111/01001/00000`, or throws an `Error` that says
    /// what is wrong with it.
    pub fn parse(text: &Text) -> Result<Board, JsError> {
        text.board().map(Self)
    }

    /// The solved position.
    pub fn goal() -> Board {
        Self(crate::Board::GOAL)
    }

    /// Every jump into the gap, such as `a5-c4`.
    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(&self) -> Vec<String> {
        written(self.0.legal_moves())
    }

    /// The position after `e5-c4`, `e5c4` or `e5`. Throws if the move is illegal.
    pub fn play(&self, jump: &Text) -> Result<Board, JsError> {
        Ok(Self(self.0.play(jump.jump(self.0)?)?))
    }

    /// Whether this is the goal.
    #[wasm_bindgen(js_name = isSolved)]
    pub fn is_solved(&self) -> bool {
        self.0.is_solved()
    }

    /// What stands on each square, in reading order: a5, b5 … e1. The gap is `null`.
    #[wasm_bindgen(unchecked_return_type = "(Colour | null)[]")]
    pub fn cells(&self) -> Result<Vec<JsValue>, JsError> {
        let knight = |colour| Ok(Colour::from(colour).into_ts()?.into());
        self.0.cells().map(|cell| cell.map_or(Ok(JsValue::NULL), knight)).collect()
    }

    /// All that a drawing of the board needs. `turned` shows it as The 7th Guest does.
    pub fn view(&self, turned: Option<bool>) -> Result<Ts<BoardView>, JsError> {
        Ok(BoardView::of(self.0.into(), facing(turned)).into_ts()?)
    }

    /// The 25 letters that links use.
    pub fn letters(&self) -> String {
        self.0.letters()
    }

    /// The slash notation.
    #[wasm_bindgen(js_name = toString)]
    pub fn notation(&self) -> String {
        self.0.to_string()
    }
}

/// A position of exactly this par, from 1 to 39. The same `seed` gives the same position.
#[wasm_bindgen(js_name = randomPuzzle)]
pub fn random_puzzle(par: f64, seed: Option<f64>) -> Result<Board, JsError> {
    let par = whole("par", par, 1, crate::Board::MAX_PAR.into())?;
    let seed = match seed {
        Some(seed) => whole("the seed", seed, 0, u32::MAX)?.into(),
        None => js_sys::Math::random().to_bits(),
    };
    let puzzle = puzzles::random_puzzle(par as u8, seed);
    puzzle.map(|puzzle| Board(puzzle.board)).ok_or_else(|| JsError::new("no position has that par"))
}
