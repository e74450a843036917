//! `Editor`: setting up a position.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::arguments::{Text, facing};
use super::board::Board;
use super::views::BoardView;
use crate::board::Colour;
use crate::game::{Draft, Facing};

/// A position being set up, whose colours need not add up yet.
#[wasm_bindgen]
pub struct Editor {
    draft: Draft,
    facing: Facing,
}

/// The state of an `Editor`.
#[derive(Serialize, Tsify)]
pub struct EditorView {
    board: BoardView,
    white: usize,
    black: usize,
    /// Why it is not a position yet.
    problem: Option<String>,
}

#[wasm_bindgen]
impl Editor {
    /// Starts from a position in any notation, or throws. `turned` shows it, and reads what is
    /// pasted later, as The 7th Guest does.
    #[wasm_bindgen(constructor)]
    pub fn new(position: &Text, turned: Option<bool>) -> Result<Editor, JsError> {
        Ok(Self { draft: Draft::read(&position.read()?, Facing::Upright)?, facing: facing(turned) })
    }

    /// Gives the knight on `square` the other colour.
    pub fn flip(&mut self, square: &Text) -> Result<(), JsError> {
        square.square().map(|square| self.draft.flip(square))
    }

    /// Empties `square`, whose knight fills the old gap.
    #[wasm_bindgen(js_name = placeGap)]
    pub fn place_gap(&mut self, square: &Text) -> Result<(), JsError> {
        square.square().map(|square| self.draft.place_gap(square))
    }

    /// Takes a position in any notation, or throws and stays as it was.
    pub fn paste(&mut self, text: &Text) -> Result<(), JsError> {
        self.draft = Draft::read(&text.read()?, self.facing)?;
        Ok(())
    }

    /// Plays a move, or throws if it is illegal.
    pub fn play(&mut self, jump: &Text) -> Result<(), JsError> {
        self.draft = Board(self.draft.board()?).play(jump)?.0.into();
        Ok(())
    }

    /// What to draw.
    pub fn view(&self) -> Result<Ts<EditorView>, JsError> {
        let view = EditorView {
            board: BoardView::of(self.draft, self.facing),
            white: self.draft.count(Colour::White),
            black: self.draft.count(Colour::Black),
            problem: self.draft.board().err().map(|error| error.to_string()),
        };
        Ok(view.into_ts()?)
    }
}
