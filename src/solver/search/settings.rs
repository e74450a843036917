//! Variations of the depth-first search, to study how many nodes each saves.

use super::named_enum;
use super::order::Order;
use super::state::SearchState;
use crate::board::{Board, Move, Square};
use crate::solver::{Estimate, Limits, LowerBound, Misplaced, Observer, PatternDatabase, Search};

/// The switches of a depth-first search. The default is [`Method::Misplaced`](crate::solver::Method).
///
/// ```
/// use std::ops::ControlFlow;
///
/// use knight_spirit::solver::{Limits, Node, Settings};
///
/// let board = "10110/01*11/10111/01001/00000".parse()?;
/// let mut moves_played = 0;
/// Settings::FIRST_ARTICLE.watch(board, Limits::default(), |node: Node| {
///     moves_played += u32::from(node.jump.is_some());
///     ControlFlow::Continue(())
/// });
/// assert_eq!(moves_played, 196);
///
/// let nodes = |settings: Settings| settings.run(board, Limits::default()).nodes;
/// assert!(nodes(Settings::default()) < nodes(Settings { parity: false, ..Settings::default() }));
/// # Ok::<(), knight_spirit::BoardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[cfg_attr(js, derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
#[cfg_attr(js, tsify(rename = "Switches"))]
pub struct Settings {
    /// Whether the threshold rises or falls.
    pub strategy: Strategy,
    /// What `h` is.
    pub bound: Bound,
    /// Whether thresholds step by two, leaving out the lengths that the gap's colour rules out.
    pub parity: bool,
    /// Whether the knight that has just jumped is kept from jumping straight back.
    pub never_back: bool,
    /// Whether the bound applies to the start too. If not, thresholds begin at 1, and the start is
    /// expanded under each.
    pub bounds_start: bool,
    /// The order in which a node's moves are tried.
    pub order: Order,
}

named_enum! {
    /// Which way the threshold moves.
    Strategy {
        /// It rises until a solution fits.
        IdaStar = "ida-star",
        /// It falls below each solution found, until none fits.
        BranchAndBound = "branch-and-bound",
    }
}

named_enum! {
    /// A choice of `h`.
    Bound {
        /// Always 0.
        None = "none",
        /// The count of strays.
        Strays = "strays",
        /// The [`PatternDatabase`].
        Patterns = "patterns",
        /// The bound of the articles in `docs/learning.md`: the squares that differ from the
        /// goal, the gap's too, minus 1 because the last move fixes two.
        Squares = "squares",
        /// The classic bug: the same, but not less one. It cuts the position before the goal, so a
        /// solution fits only under a threshold above its length. A program that prints its
        /// threshold is one too high, and one that stops at 15 finds nothing for a par of 15.
        Uncorrected = "uncorrected",
        /// Twice the strays. That is far too high, so the solution found can be longer than par.
        Doubled = "doubled",
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            strategy: Strategy::IdaStar,
            bound: Bound::Strays,
            parity: true,
            never_back: true,
            bounds_start: true,
            order: Order::READING,
        }
    }
}

impl Settings {
    /// The IDA* of the first article, node for node. Its program sets the limit at 15 moves.
    pub const FIRST_ARTICLE: Self = Self {
        strategy: Strategy::IdaStar,
        bound: Bound::Squares,
        parity: false,
        never_back: false,
        bounds_start: false,
        order: Order::FIRST_ARTICLE,
    };

    /// The branch and bound of the second article, with the same limit. Its program generates the
    /// same nodes, and eight more each time that it reaches the goal, where it does not turn back.
    pub const SECOND_ARTICLE: Self = Self {
        strategy: Strategy::BranchAndBound,
        bounds_start: true,
        order: Order::SECOND_ARTICLE,
        ..Self::FIRST_ARTICLE
    };

    /// Searches `board` with these settings.
    pub fn run(self, board: Board, limits: Limits) -> Search {
        self.search(board, limits, None)
    }

    /// [`Self::run`], which shows `observer` each node.
    pub fn watch(self, board: Board, limits: Limits, mut observer: impl Observer) -> Search {
        self.search(board, limits, Some(&mut observer))
    }

    /// [`Self::watch`] with the caller's own bound in place of [`Self::bound`]. A bound that can be
    /// too high may give a solution that is not the shortest, or none within the limit.
    pub fn watch_with(
        self,
        bound: &impl LowerBound,
        board: Board,
        limits: Limits,
        mut observer: impl Observer,
    ) -> Search {
        self.search_with(bound, board, limits, Some(&mut observer))
    }

    fn search(self, board: Board, limits: Limits, observer: Option<&mut dyn Observer>) -> Search {
        match self.bound {
            Bound::Patterns => self.search_with(&PatternDatabase, board, limits, observer),
            bound => self.search_with(&Estimate(|it| bound.of(it)), board, limits, observer),
        }
    }

    fn search_with(
        self,
        bound: &impl LowerBound,
        board: Board,
        limits: Limits,
        observer: Option<&mut dyn Observer>,
    ) -> Search {
        let mut state = SearchState::new(bound, limits.nodes);
        (state.settings, state.observer) = (self, observer.map(|it| it as _));
        match self.strategy {
            Strategy::IdaStar => state.ida_star(board, limits.moves),
            Strategy::BranchAndBound => state.branch_and_bound(board, limits.moves),
        }
    }

    /// The moves to try from `board`, which `last` has reached.
    #[inline]
    pub(in crate::solver) fn moves(
        self,
        board: Board,
        last: Option<Move>,
    ) -> impl Iterator<Item = Move> {
        let (to, back) = (board.gap(), last.filter(|_| self.never_back));
        let mut untried = to.neighbours().without(back.map_or(to, |last| last.to));
        std::iter::from_fn(move || {
            let from = self.order.first(untried, to)?;
            untried = untried.without(from);
            Some(Move { from, to })
        })
    }
}

impl Bound {
    /// Its value for `board`.
    #[inline]
    pub fn of(self, board: Board) -> u8 {
        let squares = || Misplaced.of(board) + u8::from(board.gap() != Square::CENTRE);
        match self {
            Self::None => 0,
            Self::Strays => Misplaced.of(board),
            Self::Patterns => PatternDatabase.of(board),
            Self::Squares => squares().saturating_sub(1),
            Self::Uncorrected => squares(),
            Self::Doubled => 2 * Misplaced.of(board),
        }
    }
}
