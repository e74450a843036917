//! Lower bounds on par, which let IDA* cut a branch short.

use std::sync::LazyLock;

use crate::board::{Board, Puzzle, Square};
use crate::solver::OutOfMemory;
use crate::solver::tables::patterns::{Cursor, Patterns};

/// An estimate of par that is never too high.
///
/// A search carries a small summary of the position, which each move updates in constant time.
///
/// ```
/// use knight_spirit::Board;
/// use knight_spirit::solver::{LowerBound, Misplaced, PatternDatabase};
///
/// let par_7: Board = "10110/01*11/10111/01001/00000".parse()?;
/// assert_eq!(Misplaced.of(par_7), 5);
/// assert!((5..=7).contains(&PatternDatabase.of(par_7)));
/// # Ok::<(), knight_spirit::BoardError>(())
/// ```
pub trait LowerBound {
    /// What the bound needs to know of a position.
    type Summary: Copy;

    /// Summarises `board` from scratch.
    fn summarise(&self, board: Board) -> Self::Summary;

    /// Updates the summary of `board` for the jump of the knight on `from`.
    fn after(&self, summary: Self::Summary, board: Board, from: Square) -> Self::Summary;

    /// No solution is shorter than this.
    fn moves_needed(&self, summary: Self::Summary) -> u8;

    /// The bound for `board`.
    fn of(&self, board: Board) -> u8 {
        self.moves_needed(self.summarise(board))
    }
}

/// The count of strays, or misplaced knights, each of which has to move. Counting the gap as well
/// would overestimate by one.
#[derive(Clone, Copy, Debug)]
pub struct Misplaced;

impl LowerBound for Misplaced {
    type Summary = u8;

    fn summarise(&self, board: Board) -> u8 {
        board.misplaced().len() as u8
    }

    #[inline]
    fn after(&self, _: u8, board: Board, from: Square) -> u8 {
        self.summarise(board.jump_from(from))
    }

    #[inline]
    fn moves_needed(&self, count: u8) -> u8 {
        count
    }
}

/// Any function of the position, as a bound. It is called for each node.
///
/// ```
/// use knight_spirit::Board;
/// use knight_spirit::solver::{Estimate, Limits, Outcome, ida_star};
///
/// let half = Estimate(|board: Board| board.misplaced().len() as u8 / 2);
/// let search = ida_star("10110/01*11/10111/01001/00000".parse()?, &half, Limits::default());
/// assert!(matches!(search.outcome, Outcome::Solved(moves) if moves.len() == 7));
/// # Ok::<(), knight_spirit::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Estimate<F>(pub F);

impl<F: Fn(Board) -> u8> LowerBound for Estimate<F> {
    type Summary = u8;

    fn summarise(&self, board: Board) -> u8 {
        self.0(board)
    }

    #[inline]
    fn after(&self, _: u8, board: Board, from: Square) -> u8 {
        self.0(board.jump_from(from))
    }

    #[inline]
    fn moves_needed(&self, estimate: u8) -> u8 {
        estimate
    }
}

/// The exact par of an easier puzzle, which tracks 16 squares and forgets the colours on the rest.
///
/// It is looked up for the position and for its [twin](Board::twin), and the higher one counts. Its
/// first use builds it, in 200 KB. A [`Solver`](crate::Solver) builds its own, of the size it needs.
#[derive(Clone, Copy, Debug)]
pub struct PatternDatabase;

static PATTERNS: LazyLock<Patterns> =
    LazyLock::new(|| Patterns::build(Board::GOAL, 16).expect("it takes little memory"));

impl LowerBound for PatternDatabase {
    type Summary = Cursor;

    fn summarise(&self, board: Board) -> Cursor {
        PATTERNS.cursor(board)
    }

    #[inline]
    fn after(&self, cursor: Cursor, board: Board, from: Square) -> Cursor {
        PATTERNS.after(cursor, board, from)
    }

    #[inline]
    fn moves_needed(&self, cursor: Cursor) -> u8 {
        cursor.bound()
    }
}

/// The solver's own bound, for any goal: a pattern database, or without one the count of strays.
pub struct GoalBound {
    pub goal: Board,
    patterns: Option<Patterns>,
}

impl GoalBound {
    pub fn new(goal: Board, tracked: Option<u32>) -> Result<Self, OutOfMemory> {
        Ok(Self { goal, patterns: tracked.map(|it| Patterns::build(goal, it)).transpose()? })
    }

    #[inline(never)]
    fn strays(&self, board: Board) -> Cursor {
        Cursor::without_table(Puzzle::between(board.into(), self.goal.into()).strays().len() as u8)
    }
}

impl LowerBound for GoalBound {
    type Summary = Cursor;

    fn summarise(&self, board: Board) -> Cursor {
        self.patterns.as_ref().map_or_else(|| self.strays(board), |it| it.cursor(board))
    }

    #[expect(clippy::inline_always, reason = "it is half the work of a node")]
    #[inline(always)]
    fn after(&self, cursor: Cursor, board: Board, from: Square) -> Cursor {
        match &self.patterns {
            Some(patterns) => patterns.after(cursor, board, from),
            None => self.strays(board.jump_from(from)),
        }
    }

    #[inline]
    fn moves_needed(&self, cursor: Cursor) -> u8 {
        cursor.bound()
    }
}
