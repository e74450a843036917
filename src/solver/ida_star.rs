//! Iterative-deepening A*: depth-first searches to a growing depth, cut short by a lower bound.

use super::LowerBound;
use super::search::{Iteration, Limits, NodeCounter, OutOfNodes, Outcome, Search};
use crate::board::{Board, Move, Square};

/// Finds the first shortest solution, with moves ordered by square.
///
/// ```
/// use knight_spirit::solver::{Limits, Misplaced, Outcome, ida_star};
///
/// let board = "10110/01*11/10111/01001/00000".parse()?;
/// let search = ida_star(board, &Misplaced, Limits::default());
/// assert!(matches!(search.outcome, Outcome::Solved(moves) if moves.len() == 7));
///
/// let short = ida_star(board, &Misplaced, Limits { moves: 6, ..Limits::default() });
/// assert_eq!(short.outcome, Outcome::OverLimit);
/// # Ok::<(), knight_spirit::BoardError>(())
/// ```
pub fn ida_star(board: Board, bound: &impl LowerBound, limits: Limits) -> Search {
    // Every move changes the colour of the gap's square, so only every other depth can succeed.
    let parity = u8::from(!board.gap().is_light());
    let least = bound.of(board);
    let depths = (parity..=limits.moves).step_by(2).filter(|&depth| depth >= least);

    let mut dive = Dive::new(bound, limits.nodes);
    let mut iterations = Vec::new();
    let mut outcome = Outcome::OverLimit;
    for depth in depths {
        let before = dive.nodes.spent;
        let found = dive.solves_in(board, depth);
        iterations.push(Iteration { depth, nodes: dive.nodes.spent - before });
        outcome = match found {
            Ok(false) => continue,
            Ok(true) => Outcome::Solved(dive.moves_from_goal.drain(..).rev().collect()),
            Err(OutOfNodes) => Outcome::GaveUp,
        };
        break;
    }
    Search { outcome, nodes: dive.nodes.spent, iterations }
}

/// Whether `board`, whose par is `depth` or more, is solved in that many moves: one iteration.
pub(crate) fn is_within(board: Board, bound: &impl LowerBound, depth: u8) -> bool {
    matches!(Dive::new(bound, u64::MAX).solves_in(board, depth), Ok(true))
}

/// One iteration of IDA*: a depth-first search to a fixed depth.
pub(super) struct Dive<'a, B> {
    bound: &'a B,
    pub nodes: NodeCounter,
    /// Filled on the way back up from the goal, so that no node pays for it.
    moves_from_goal: Vec<Move>,
}

impl<'a, B: LowerBound> Dive<'a, B> {
    pub fn new(bound: &'a B, budget: u64) -> Self {
        Self { bound, nodes: NodeCounter::new(budget), moves_from_goal: Vec::new() }
    }

    /// Whether `board` is solved in exactly `depth` moves, given that it is not in fewer.
    pub fn solves_in(&mut self, board: Board, depth: u8) -> Result<bool, OutOfNodes> {
        self.nodes.count()?;
        self.explore(board, self.bound.summarise(board), board.gap(), depth)
    }

    fn explore(
        &mut self,
        board: Board,
        summary: B::Summary,
        last_landing: Square,
        moves_left: u8,
    ) -> Result<bool, OutOfNodes> {
        if moves_left == 0 {
            return Ok(board.is_solved());
        }
        // A shortest solution never jumps the last knight straight back.
        for from in board.gap().jumps().without(last_landing) {
            self.nodes.count()?;
            let summary = self.bound.after(summary, board, from);
            if self.bound.moves_needed(summary) < moves_left
                && self.explore(board.jump_from(from), summary, board.gap(), moves_left - 1)?
            {
                self.moves_from_goal.push(Move { from, to: board.gap() });
                return Ok(true);
            }
        }
        Ok(false)
    }
}
