//! Iterative-deepening A*: depth-first searches to a growing threshold, cut short by a lower bound.
//!
//! `g` is the number of moves from the start to a node, and `h` is a lower bound on the moves from
//! there to the goal. No solution through the node is shorter than `g + h`.

use super::Stopped;
use super::state::SearchState;
use crate::board::{Board, Move};
use crate::solver::{Limits, LowerBound, Node, Outcome, Search, Verdict};

/// Finds the first shortest solution, with moves ordered by square. To watch the search or to vary
/// it, see [`Settings`](crate::solver::Settings).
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
    SearchState::new(bound, limits.nodes).ida_star(board, limits.moves)
}

impl<B: LowerBound> SearchState<'_, B> {
    /// Raises the threshold until a solution fits under it.
    pub fn ida_star(mut self, start: Board, limit: u8) -> Search {
        let summary = self.bound.summarise(start);
        for threshold in self.thresholds(start, self.bound.moves_needed(summary), limit) {
            match self.iterate(threshold, |state| state.visit(start, summary, None, 0)) {
                Ok(false) => {}
                Ok(true) => return self.solved(),
                Err(Stopped) => return self.finish(Outcome::GaveUp),
            }
        }
        self.finish(Outcome::OverLimit)
    }

    /// Whether a solution within the threshold leads through `board`, which `jump` has reached.
    #[expect(clippy::inline_always, reason = "most nodes are cut, and then cost no call")]
    #[inline(always)]
    pub(in crate::solver) fn visit(
        &mut self,
        board: Board,
        summary: B::Summary,
        jump: Option<Move>,
        g: u8,
    ) -> Result<bool, Stopped> {
        let (threshold, h) = (self.threshold, self.bound.moves_needed(summary));
        let verdict = self.verdict(board, g, h);
        self.count(Node { threshold, g, h, jump, board, verdict })?;
        match verdict {
            Verdict::Expanded => self.expand(board, summary, jump, g),
            _ => Ok(verdict == Verdict::Solved),
        }
    }

    /// What to do with a node.
    #[inline]
    pub fn verdict(&self, board: Board, g: u8, h: u8) -> Verdict {
        let moves_left = self.threshold - g;
        if h > moves_left && (g > 0 || self.settings.bounds_start) {
            Verdict::Cut
        } else if board == self.goal {
            Verdict::Solved
        } else if moves_left == 0 {
            Verdict::OutOfMoves
        } else if self.transpositions.has_failed(board, moves_left) {
            Verdict::Known
        } else {
            Verdict::Expanded
        }
    }

    /// Visits the children of a node, up to the first that leads to a solution.
    fn expand(
        &mut self,
        board: Board,
        summary: B::Summary,
        last: Option<Move>,
        g: u8,
    ) -> Result<bool, Stopped> {
        for jump in self.settings.moves(board, last) {
            let summary = self.bound.after(summary, board, jump.from);
            if self.visit(board.jump_from(jump.from), summary, Some(jump), g + 1)? {
                self.solution.push(jump);
                return Ok(true);
            }
        }
        self.transpositions.insert(board, self.threshold - g);
        Ok(false)
    }
}
