//! The plain objects that `Solver.analyse` and `Solver.solution` return.

use serde::Serialize;
use tsify::Tsify;

use super::board_view::written;
use crate::board::{Move, MoveError, MoveKind, Puzzle};

/// A solution to step through.
#[derive(Serialize, Tsify)]
pub struct Solution {
    moves: Vec<String>,
    /// The start and the position after each move, in slash notation.
    positions: Vec<String>,
}

impl Solution {
    pub fn of(start: Puzzle, moves: &[Move]) -> Result<Self, MoveError> {
        let positions = start.replay(moves)?.iter().map(|it| it.position().to_string()).collect();
        Ok(Self { moves: written(moves.iter().copied()), positions })
    }
}

/// A position's par and the par after each move.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Analysis {
    par: usize,
    /// How many solutions are optimal.
    solution_count: u64,
    /// False if there are more than `solutionCount`, which is then the largest safe integer.
    is_count_exact: bool,
    moves: Vec<MoveValue>,
}

/// A legal move and where it leads.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MoveValue {
    r#move: String,
    kind: MoveKind,
    par_after: usize,
    best: bool,
}

impl From<crate::solver::Analysis> for Analysis {
    fn from(analysis: crate::solver::Analysis) -> Self {
        const MAX_SAFE_INTEGER: u64 = (1 << f64::MANTISSA_DIGITS) - 1;

        let (puzzle, par) = (analysis.puzzle(), analysis.par());
        let value = |jump: Move| {
            let (kind, par_after) = (puzzle.kind_of(jump), analysis.par_after(jump));
            MoveValue { r#move: jump.to_string(), kind, par_after, best: par_after < par }
        };
        Self {
            par,
            solution_count: analysis.solution_count().min(MAX_SAFE_INTEGER),
            is_count_exact: analysis.solution_count() <= MAX_SAFE_INTEGER,
            moves: puzzle.legal_moves().map(value).collect(),
        }
    }
}
