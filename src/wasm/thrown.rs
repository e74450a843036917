//! Converts the crate's errors to JavaScript errors.

use std::fmt::Display;

use js_sys::Object;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::board::{BoardError, MoveError};
use crate::game::{DateError, PlayError, ReviewError, SaveError};
use crate::solver::SolveError;

#[wasm_bindgen(typescript_custom_section)]
const PROBLEM: &str = "/** The `code` and fields of an `Error` about a position, a move, a search, a date or a save. */
export type Problem = BoardError | MoveError | PlayError | SolveError | SaveError | DailyError;";

/// An `Error`. Its message is in English, and a `Problem`'s fields let a caller translate it.
#[derive(Debug)]
pub struct Thrown(JsValue);

/// Why a daily can't be opened.
#[derive(Debug, thiserror::Error, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum DailyError {
    #[error("no daily is out for {date}")]
    NoDaily { date: String },
}

impl Thrown {
    /// An error with no code, for a programmer's mistake.
    pub fn plain(message: impl Display) -> Self {
        Self(JsError::new(&message.to_string()).into())
    }

    fn coded(problem: &(impl Display + Serialize)) -> Self {
        let error = Self::plain(problem);
        if let Ok(fields) = tsify::serde_wasm_bindgen::to_value(problem) {
            Object::assign(error.0.unchecked_ref::<Object>(), fields.unchecked_ref());
        }
        error
    }
}

/// What a caller's own function threw.
impl From<JsValue> for Thrown {
    fn from(value: JsValue) -> Self {
        Self(value)
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0
    }
}

macro_rules! thrown_as {
    ($make:ident: $($error:ty),*) => {$(
        impl From<$error> for Thrown {
            fn from(error: $error) -> Self {
                Self::$make(&error)
            }
        }
    )*};
}

thrown_as!(coded: BoardError, MoveError, PlayError, SolveError, ReviewError, SaveError, DailyError);
thrown_as!(plain: DateError, tsify::Error);
