//! `Solver`.

use js_sys::Function;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Thrown;
use super::analysis::{Analysis, Solution};
use super::arguments::Whole;
use super::board::Board;
use super::board_view::written;
use crate::solver::Activity;

/// Answers any puzzle optimally. Its calls block, so a page should make them in a worker. They throw
/// an `Error` whose `code` is `unreachable` if no solution exists, or `too-large` if the board has
/// too many arrangements to search.
#[wasm_bindgen]
#[derive(Default)]
pub struct Solver(pub(super) crate::Solver);

#[wasm_bindgen]
impl Solver {
    /// During long work, `onProgress` is called with the share done, from 0 to 1. It is called with
    /// `null` if memory for a table was refused, and a slower search continues without it.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(
            js_name = onProgress,
            unchecked_optional_param_type = "(share: number | null) => void"
        )]
        on_progress: Option<Function>,
    ) -> Result<Solver, Thrown> {
        let Some(listener) = on_progress else { return Ok(Self::default()) };
        if !listener.is_function() {
            return Err(Thrown::plain("expected a function"));
        }
        Ok(Self(crate::Solver::with_progress(Box::new(move |activity| {
            let share = match activity {
                Activity::BuildingTable(share) => share.into(),
                Activity::SearchingWithoutTable => JsValue::NULL,
            };
            // The search continues even if the listener throws.
            let _ = listener.call1(&JsValue::UNDEFINED, &share);
        }))))
    }

    /// A shortest solution, always the same one for a position. Its length is the par.
    pub fn solve(&mut self, board: &Board) -> Result<Vec<String>, Thrown> {
        Ok(written(self.0.try_solve(board.0)?))
    }

    /// Every optimal first move; none at the goal.
    #[wasm_bindgen(js_name = bestMoves)]
    pub fn best_moves(&mut self, board: &Board) -> Result<Vec<String>, Thrown> {
        Ok(written(self.0.try_best_moves(board.0)?))
    }

    /// The par, the par after each legal move, and the number of optimal solutions.
    pub fn analyse(&mut self, board: &Board) -> Result<Ts<Analysis>, Thrown> {
        Ok(Analysis::from(self.0.try_analyse(board.0)?).into_ts()?)
    }

    /// The optimal solution with this index, from 0, and its positions. Throws if there is none.
    pub fn solution(&mut self, board: &Board, rank: &Whole) -> Result<Ts<Solution>, Thrown> {
        let moves = match rank.within("the rank", 0, usize::MAX)? {
            0 => Some(self.0.try_solve(board.0)?),
            rank => self.0.try_analyse(board.0)?.solution(rank as u64),
        };
        let moves =
            moves.ok_or_else(|| Thrown::plain("there are not that many optimal solutions"))?;
        Ok(Solution::of(board.0, &moves)?.into_ts()?)
    }
}
