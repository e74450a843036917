//! Checks on what JavaScript passes in. The generated glue trusts the types, and would coerce a
//! wrong one or trap on it.

use js_sys::{Array, JsString};
use wasm_bindgen::prelude::*;

use super::Thrown;
use crate::board::{Move, Puzzle, Square};
use crate::game::{Attempt, Day, Orientation, Progress, SaveError};

#[wasm_bindgen]
extern "C" {
    /// A value that should be a string.
    #[wasm_bindgen(typescript_type = "string")]
    pub type Text;

    /// A value that should be a whole number.
    #[wasm_bindgen(typescript_type = "number")]
    pub type Whole;

    /// A value that should be true or false.
    #[wasm_bindgen(typescript_type = "boolean")]
    pub type Flag;

    /// A value that should be a list of moves.
    #[wasm_bindgen(typescript_type = "readonly string[]")]
    pub type Moves;
}

impl Text {
    pub fn read(&self) -> Result<String, Thrown> {
        let limit = Progress::MAX_SAVE_BYTES >> 20;
        self.bounded()?.ok_or_else(|| Thrown::plain(format!("the text is longer than {limit} MB")))
    }

    pub fn save(&self) -> Result<Progress, Thrown> {
        Ok(Progress::from_save(&self.bounded()?.ok_or(SaveError::TooLarge)?)?)
    }

    /// The text, unless it is longer than a save may be. Its length is checked before it is copied
    /// into the module, because a failed allocation would trap.
    fn bounded(&self) -> Result<Option<String>, Thrown> {
        let text = self.dyn_ref::<JsString>().ok_or_else(|| Thrown::plain("expected a string"))?;
        Ok((text.length() as usize <= Progress::MAX_SAVE_BYTES).then(|| text.into()))
    }

    pub fn day(&self) -> Result<Day, Thrown> {
        Ok(self.read()?.parse()?)
    }

    pub fn jump(&self, puzzle: Puzzle) -> Result<Move, Thrown> {
        Ok(puzzle.parse_move(&self.read()?)?)
    }

    pub fn square(&self) -> Result<Square, Thrown> {
        Square::named(&self.read()?).ok_or_else(|| Thrown::plain("expected a square from a1 to h8"))
    }
}

impl Whole {
    /// The number, if it is in a range. `what` names it in the error.
    #[expect(clippy::cast_sign_loss, clippy::float_cmp, reason = "the round trip is the check")]
    pub fn within(&self, what: &str, least: usize, most: usize) -> Result<usize, Thrown> {
        let number = self.as_f64().unwrap_or(f64::NAN);
        Some(number as usize)
            .filter(|&whole| whole as f64 == number && (least..=most).contains(&whole))
            .ok_or_else(|| {
                Thrown::plain(format!("{what} must be a whole number from {least} to {most}"))
            })
    }
}

impl Flag {
    pub fn read(&self) -> Result<bool, Thrown> {
        self.as_bool().ok_or_else(|| Thrown::plain("expected true or false"))
    }
}

impl Moves {
    /// The moves, each of which must be legal in its turn.
    pub fn from(&self, mut puzzle: Puzzle) -> Result<Vec<Move>, Thrown> {
        let list = self.dyn_ref::<Array>().filter(|it| it.length() as usize <= Attempt::MAX_MOVES);
        let expected =
            || Thrown::plain(format!("expected a list of up to {} moves", Attempt::MAX_MOVES));
        let read = |text: JsValue| {
            let jump = text.unchecked_ref::<Text>().jump(puzzle)?;
            puzzle = puzzle.play(jump)?;
            Ok(jump)
        };
        list.ok_or_else(expected)?.iter().map(read).collect()
    }
}

pub fn optional_text(text: Option<Text>) -> Result<Option<String>, Thrown> {
    text.map(|text| text.read()).transpose()
}

pub fn orientation(turned: Option<Flag>) -> Result<Orientation, Thrown> {
    let is_turned = turned.map_or(Ok(false), |flag| flag.read())?;
    Ok(if is_turned { Orientation::Turned } else { Orientation::Upright })
}
