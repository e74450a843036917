//! The textbook methods, to study and compare. Most are [`Settings`] of the one depth-first search.

mod auto;
mod bidirectional;
mod branch_and_bound;

use std::ops::ControlFlow;

use super::search::named_enum;
use super::{Bound, Limits, Observer, Search, Settings, Strategy};
use crate::board::Board;

named_enum! {
    /// A way to search. With enough nodes, each finds the first shortest solution in its order of
    /// moves. That order is by square for all but [`Self::Article`].
    ///
    /// ```
    /// use knight_spirit::solver::{Limits, Method, Outcome};
    ///
    /// let board = "10110/01*11/10111/01001/00000".parse()?;
    /// for method in Method::ALL {
    ///     let search = method.run(board, Limits { nodes: 1_000_000, ..Limits::default() });
    ///     println!("{} ({}): {} nodes", method.title(), method.name(), search.nodes);
    ///     assert!(matches!(search.outcome, Outcome::Solved(moves) if moves.len() == 7));
    /// }
    /// # Ok::<(), knight_spirit::BoardError>(())
    /// ```
    Method {
        /// Iterative deepening with no lower bound.
        Deepening = "deepening",
        /// The first article's IDA*, [node for node](Settings::FIRST_ARTICLE).
        Article = "article",
        /// IDA* with the count of misplaced knights.
        Misplaced = "misplaced",
        /// Depth-first branch and bound, which cuts where `g + h − 1` reaches the best length so far.
        BranchAndBound = "branch-and-bound",
        /// Breadth-first search from both ends. It holds at most 8 bytes for each node of the budget,
        /// and also gives up if that memory is refused.
        Bidirectional = "bidirectional",
        /// IDA* with the pattern database.
        Patterns = "patterns",
        /// What a fresh [`Solver`](super::Solver) does: IDA* with the count of strays, which starts
        /// again with ever larger pattern databases and a transposition table while that takes long.
        Auto = "auto",
    }
}

impl Method {
    /// A short label for people.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Deepening => "Iterative deepening",
            Self::Article => "IDA*, as in the first article",
            Self::Misplaced => "IDA*, misplaced knights",
            Self::BranchAndBound => "Branch and bound",
            Self::Bidirectional => "Bidirectional search",
            Self::Patterns => "IDA*, pattern database",
            Self::Auto => "IDA*, growing database",
        }
    }

    /// Its switches. [`Self::Bidirectional`] and [`Self::Auto`] have none.
    pub fn settings(self) -> Option<Settings> {
        let with = |bound| Settings { bound, ..Settings::default() };
        let strategy = Strategy::BranchAndBound;
        match self {
            Self::Deepening => Some(with(Bound::None)),
            Self::Article => Some(Settings::FIRST_ARTICLE),
            Self::Misplaced => Some(with(Bound::Strays)),
            Self::BranchAndBound => {
                Some(Settings { strategy, parity: false, ..with(Bound::Squares) })
            }
            Self::Patterns => Some(with(Bound::Patterns)),
            Self::Bidirectional | Self::Auto => None,
        }
    }

    /// Searches from scratch for a shortest solution of `board`.
    pub fn run(self, board: Board, limits: Limits) -> Search {
        match self.settings() {
            Some(settings) => settings.run(board, limits),
            None if self == Self::Bidirectional => bidirectional::search(board, limits),
            None => auto::search(board, limits, &mut |_| ControlFlow::Continue(())),
        }
    }

    /// [`Self::run`], which shows `observer` each node. [`Self::Bidirectional`] is not depth first,
    /// and gives `None`.
    pub fn watch(
        self,
        board: Board,
        limits: Limits,
        mut observer: impl Observer,
    ) -> Option<Search> {
        match self {
            Self::Auto => Some(auto::search(board, limits, &mut observer)),
            _ => Some(self.settings()?.watch(board, limits, observer)),
        }
    }
}
