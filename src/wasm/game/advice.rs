//! `Solver`'s methods for the game, and the plain objects that they return.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::{Move, MoveKind};
use crate::game::{self, Explanation, Mistake, Tally};
use crate::wasm::analysis::Solution;
use crate::wasm::arguments::{Moves, Text};
use crate::wasm::{Board, Solver, Thrown};

/// The hint for a game in play.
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

/// A game with each move rated.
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
    played: Move,
    kind: MoveKind,
    is_best: bool,
    /// Every optimal move there.
    best: Vec<Move>,
}

impl From<game::Review> for Review {
    fn from(review: game::Review) -> Self {
        let view = |rated: &game::ReviewedMove| ReviewedMove {
            position: rated.board.position().to_string(),
            played: rated.played,
            kind: rated.board.kind_of(rated.played),
            is_best: rated.is_best(),
            best: rated.best.clone(),
        };
        let moves = review.moves.iter().map(view).collect();
        Self { par: review.par, tally: review.tally, moves, grid: review.grid() }
    }
}

#[wasm_bindgen]
impl Solver {
    /// The first move of `solve`, and what it is for; nothing at the goal.
    pub fn explain(&mut self, board: &Board) -> Result<Option<Ts<Explanation>>, Thrown> {
        let explanation = Explanation::of(board.0, &mut self.0)?;
        Ok(explanation.map(|it| it.into_ts()).transpose()?)
    }

    /// Why a legal move is a mistake; nothing if it is not one.
    #[wasm_bindgen(js_name = explainMistake)]
    pub fn explain_mistake(
        &mut self,
        board: &Board,
        jump: &Text,
    ) -> Result<Option<Ts<Mistake>>, Thrown> {
        let mistake = Mistake::of(board.0, jump.jump(board.0)?, &mut self.0)?;
        Ok(mistake.map(|it| it.into_ts()).transpose()?)
    }

    /// The hint once `moves` have been played from `start`. Throws if one is illegal.
    pub fn hint(&mut self, start: &Board, moves: &Moves) -> Result<Ts<Hint>, Thrown> {
        let game::Hint { board, solution, explanation, takes_back, over_par, first_mistake } =
            game::Hint::after(start.0, &moves.from(start.0)?, &mut self.0)?;
        let solution = Solution::of(board, &solution)?;
        Ok(Hint { solution, explanation, takes_back, over_par, first_mistake }.into_ts()?)
    }

    /// Rates each of `moves`, played from `start`. Throws if one is illegal.
    pub fn review(&mut self, start: &Board, moves: &Moves) -> Result<Ts<Review>, Thrown> {
        Ok(Review::from(game::Review::of(start.0, &moves.from(start.0)?, &mut self.0)?)
            .into_ts()?)
    }
}
