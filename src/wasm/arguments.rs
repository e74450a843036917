//! Checks on what JavaScript passes in. The generated glue trusts the types, and can trap if they lie.

use js_sys::{Array, JsString};
use wasm_bindgen::prelude::*;

use crate::board::{Board, Move, Square};
use crate::game::{Attempt, Day, Facing, Progress};

#[wasm_bindgen]
extern "C" {
    /// A value that should be a string.
    #[wasm_bindgen(typescript_type = "string")]
    pub type Text;

    /// A value that should be a list of moves.
    #[wasm_bindgen(typescript_type = "readonly string[]")]
    pub type Moves;
}

impl Text {
    pub fn read(&self) -> Result<String, JsError> {
        let text = self.dyn_ref::<JsString>().ok_or_else(|| JsError::new("expected a string"))?;
        // Measured before it is copied in, as a failed allocation traps. Saves are the longest text.
        if text.length() as usize > Progress::MAX_SAVE_BYTES {
            let limit = Progress::MAX_SAVE_BYTES >> 20;
            return Err(JsError::new(&format!("the text is longer than {limit} MB")));
        }
        Ok(text.into())
    }

    pub fn board(&self) -> Result<Board, JsError> {
        Ok(self.read()?.parse()?)
    }

    pub fn day(&self) -> Result<Day, JsError> {
        Ok(self.read()?.parse()?)
    }

    pub fn jump(&self, board: Board) -> Result<Move, JsError> {
        Ok(board.parse_move(&self.read()?)?)
    }

    pub fn square(&self) -> Result<Square, JsError> {
        Square::named(&self.read()?).ok_or_else(|| JsError::new("expected a square from a1 to e5"))
    }
}

impl Moves {
    /// The moves, each of which must be legal in its turn.
    pub fn from(&self, mut board: Board) -> Result<Vec<Move>, JsError> {
        let list =
            self.dyn_ref::<Array>().ok_or_else(|| JsError::new("expected a list of moves"))?;
        whole("the number of moves", list.length().into(), 0, Attempt::MAX_MOVES as u32)?;
        let read = |text: JsValue| {
            let jump = text.unchecked_ref::<Text>().jump(board)?;
            board = board.play(jump)?;
            Ok(jump)
        };
        list.iter().map(read).collect()
    }
}

/// A whole number in a range. Taking a `u32` would let JavaScript wrap any other number into one.
#[expect(clippy::cast_sign_loss, clippy::float_cmp, reason = "the round trip is the check")]
pub fn whole(what: &str, number: f64, least: u32, most: u32) -> Result<u32, JsError> {
    Some(number as u32)
        .filter(|&whole| f64::from(whole) == number && (least..=most).contains(&whole))
        .ok_or_else(|| {
            JsError::new(&format!("{what} must be a whole number from {least} to {most}"))
        })
}

pub fn facing(turned: Option<bool>) -> Facing {
    if turned == Some(true) { Facing::Turned } else { Facing::Upright }
}
