//! `Editor`: setting up a puzzle.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::{Board, BoardError, Puzzle};
use crate::game::{Draft, Orientation};
use crate::puzzles::{Group, SHELF};
use crate::wasm::Thrown;
use crate::wasm::arguments::{Flag, Text, optional_text, orientation};
use crate::wasm::board_view::BoardView;

/// A puzzle being set up, which may still lack a goal or the knights of its goal.
#[wasm_bindgen]
pub struct Editor {
    draft: Draft,
    earlier: Vec<Draft>,
    orientation: Orientation,
}

/// The state of an `Editor`.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct EditorView {
    board: BoardView,
    can_undo: bool,
    /// Why it is not a puzzle yet.
    problem: Option<BoardError>,
    /// Which goal it has. Missing if it needs one.
    goal: Option<GoalView>,
    /// Whether it has as many black knights as white ones, so that `swap` can be its goal.
    can_swap: bool,
}

/// What the goal of an `Editor` is called.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum GoalView {
    Standard,
    Classic { name: &'static str },
    Swap,
    Other,
}

impl GoalView {
    fn of(draft: Draft) -> Self {
        let goal = draft.goal();
        let classic =
            SHELF.iter().find(|it| it.group == Group::Classic && it.puzzle.goal() == goal);
        match classic {
            _ if goal == Board::GOAL.into() => Self::Standard,
            Some(classic) => Self::Classic { name: classic.name },
            None if goal == draft.position().swapped() => Self::Swap,
            None => Self::Other,
        }
    }
}

#[wasm_bindgen]
impl Editor {
    /// Starts from a position in any notation or from the letters of a link, or throws. `turned`
    /// shows it, and reads what is pasted later, as The 7th Guest does.
    #[wasm_bindgen(constructor)]
    pub fn new(position: &Text, turned: Option<Flag>) -> Result<Editor, Thrown> {
        let draft = Draft::parse(&position.read()?, None, Orientation::Upright)?;
        Ok(Self { draft, earlier: Vec::new(), orientation: orientation(turned)? })
    }

    /// Gives the knight on `square` the other colour.
    pub fn flip(&mut self, square: &Text) -> Result<(), Thrown> {
        self.change(self.draft.flipped(square.square()?));
        Ok(())
    }

    /// Exchanges the contents of two squares, either of which may be empty.
    pub fn exchange(&mut self, one: &Text, other: &Text) -> Result<(), Thrown> {
        self.change(self.draft.exchanged(one.square()?, other.square()?));
        Ok(())
    }

    /// Replaces the position and the goal, or throws and changes nothing. With no `goal`, only the
    /// standard puzzle and the classics have one.
    pub fn paste(&mut self, text: &Text, goal: Option<Text>) -> Result<(), Thrown> {
        let goal = optional_text(goal)?;
        self.change(Draft::parse(&text.read()?, goal.as_deref(), self.orientation)?);
        Ok(())
    }

    /// As `paste`, for the letters of a link, which are never turned.
    pub fn open(&mut self, letters: &Text, goal: Option<Text>) -> Result<(), Thrown> {
        let goal = optional_text(goal)?;
        self.change(Draft::parse(&letters.read()?, goal.as_deref(), Orientation::Upright)?);
        Ok(())
    }

    /// Replaces only the goal, or throws and changes nothing.
    #[wasm_bindgen(js_name = setGoal)]
    pub fn set_goal(&mut self, goal: Option<Text>) -> Result<(), Thrown> {
        self.change(self.draft.with_goal(optional_text(goal)?.as_deref(), self.orientation)?);
        Ok(())
    }

    /// Takes back the last change.
    pub fn undo(&mut self) {
        self.draft = self.earlier.pop().unwrap_or(self.draft);
    }

    /// What to draw.
    pub fn view(&self) -> Result<Ts<EditorView>, Thrown> {
        let position = self.draft.position();
        let view = EditorView {
            board: BoardView::of(self.draft, self.orientation),
            can_undo: !self.earlier.is_empty(),
            problem: self.draft.puzzle().err(),
            goal: self.draft.has_goal().then(|| GoalView::of(self.draft)),
            can_swap: Puzzle::new(position, position.swapped()).is_ok(),
        };
        Ok(view.into_ts()?)
    }

    fn change(&mut self, draft: Draft) {
        if draft != self.draft {
            self.earlier.push(std::mem::replace(&mut self.draft, draft));
        }
    }
}
