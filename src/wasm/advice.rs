//! `Solver`'s methods for the game, and the plain objects that they return.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::analysis::Solution;
use super::arguments::{Moves, Text};
use super::board_view::written;
use super::{Board, Solver, Thrown};
use crate::board::{MoveError, MoveKind, Square};
use crate::game::{self, Cost, Prospect, Tally};

/// The first best move, and what it is for.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Explanation {
    r#move: String,
    kind: MoveKind,
    prospect: Prospect,
    /// The optimal moves from this one up to the next homecoming.
    route: Vec<String>,
    /// Of the knights that are astray now, the one that comes home first.
    stray: Square,
    moves_left: usize,
}

impl From<game::Explanation> for Explanation {
    fn from(explanation: game::Explanation) -> Self {
        let game::Explanation { jump, kind, prospect, route, stray, moves_left } = explanation;
        Self { r#move: jump.to_string(), kind, prospect, route: written(route), stray, moves_left }
    }
}

/// The way on from a game in play.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Hint {
    solution: Solution,
    /// Missing at the goal.
    explanation: Option<Explanation>,
    /// Whether the best move sends the last knight straight back, which counts as an undo.
    takes_back: bool,
    /// By how much the moves so far and the solution together exceed par.
    over_par: usize,
    /// How many moves came before the first mistake, if there was one.
    first_mistake: Option<usize>,
}

impl Hint {
    pub fn of(hint: game::Hint) -> Result<Self, MoveError> {
        Ok(Self {
            solution: Solution::of(hint.board, &hint.solution)?,
            explanation: hint.explanation.map(Explanation::from),
            takes_back: hint.takes_back,
            over_par: hint.over_par,
            first_mistake: hint.first_mistake,
        })
    }
}

/// A move that leads away from the goal, beside the best way.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Mistake {
    kind: MoveKind,
    /// Whether another stray can come home right after it, that could not before.
    opens_homecoming: bool,
    cost: Cost,
    better: Explanation,
    /// The shortest way on after it, up to the next homecoming.
    forced: Vec<String>,
}

impl From<game::Mistake> for Mistake {
    fn from(mistake: game::Mistake) -> Self {
        let game::Mistake { kind, opens_homecoming, cost, better, forced } = mistake;
        Self { kind, opens_homecoming, cost, better: better.into(), forced: written(forced) }
    }
}

/// A game with each move judged.
#[derive(Serialize, Tsify)]
pub struct Review {
    par: usize,
    /// What makes up par.
    tally: Tally,
    moves: Vec<ReviewedMove>,
    /// A square for each move, to share: it gives no move away.
    grid: String,
}

/// One move of a `Review`.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReviewedMove {
    /// The position that it was played in.
    position: String,
    played: String,
    kind: MoveKind,
    is_best: bool,
    /// Every optimal move there.
    best: Vec<String>,
}

impl From<game::Review> for Review {
    fn from(review: game::Review) -> Self {
        let view = |judged: &game::ReviewedMove| ReviewedMove {
            position: judged.board.position().to_string(),
            played: judged.played.to_string(),
            kind: judged.board.kind_of(judged.played),
            is_best: judged.is_best(),
            best: written(judged.best.iter().copied()),
        };
        let moves = review.moves.iter().map(view).collect();
        Self { par: review.par, tally: review.tally, moves, grid: review.grid() }
    }
}

#[wasm_bindgen]
impl Solver {
    /// The first move of `solve`, and what it is for; nothing at the goal.
    pub fn explain(&mut self, board: &Board) -> Result<Option<Ts<Explanation>>, Thrown> {
        let explanation = game::Explanation::of(board.0, &mut self.0)?;
        Ok(explanation.map(|it| Explanation::from(it).into_ts()).transpose()?)
    }

    /// Why a legal move is a mistake; nothing if it is not one.
    #[wasm_bindgen(js_name = explainMistake)]
    pub fn explain_mistake(
        &mut self,
        board: &Board,
        jump: &Text,
    ) -> Result<Option<Ts<Mistake>>, Thrown> {
        let mistake = game::Mistake::of(board.0, jump.jump(board.0)?, &mut self.0)?;
        Ok(mistake.map(|it| Mistake::from(it).into_ts()).transpose()?)
    }

    /// The way on once `moves` have been played from `start`. Throws if one is illegal.
    pub fn hint(&mut self, start: &Board, moves: &Moves) -> Result<Ts<Hint>, Thrown> {
        Ok(Hint::of(game::Hint::after(start.0, &moves.from(start.0)?, &mut self.0)?)?.into_ts()?)
    }

    /// Judges each of `moves`, played from `start`. Throws if one is illegal.
    pub fn review(&mut self, start: &Board, moves: &Moves) -> Result<Ts<Review>, Thrown> {
        Ok(Review::from(game::Review::of(start.0, &moves.from(start.0)?, &mut self.0)?)
            .into_ts()?)
    }
}
