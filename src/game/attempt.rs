//! One attempt at a position: a list of moves and a cursor.

use crate::board::{Move, MoveError, Puzzle};

/// A game in play, with its undo history.
///
/// ```
/// use knight_spirit::{Puzzle, game::Attempt};
///
/// let mut attempt = Attempt::new(Puzzle::parse("10110/01*11/10111/01001/00000", None)?);
/// let jump = attempt.board().parse_move("e5")?;
/// attempt.play(jump)?;
/// attempt.play(jump.reversed())?;
/// assert!(attempt.moves().is_empty(), "jumping straight back is an undo");
/// attempt.redo();
/// assert_eq!(attempt.moves(), [jump]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub struct Attempt {
    /// The moves played, and after them those that Redo would play.
    line: Vec<Move>,
    played: usize,
    /// How many moves at the end of `line` are left from an assisted game that was restarted.
    assisted_tail: usize,
    board: Puzzle,
    assisted: bool,
}

/// Why an [`Attempt`] refuses a move.
#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
#[cfg_attr(js, derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(js, serde(tag = "code", rename_all = "kebab-case"))]
#[allow(missing_docs, reason = "the messages say it")]
pub enum PlayError {
    #[error("the puzzle is already solved")]
    Solved,
    #[error("a game holds at most {} moves", Attempt::MAX_MOVES)]
    TooLong,
    #[error(transparent)]
    #[cfg_attr(js, serde(untagged))]
    Illegal(#[from] MoveError),
}

impl Attempt {
    /// The longest line of moves.
    pub const MAX_MOVES: usize = 100_000;

    /// An attempt with no moves yet.
    pub fn new(start: Puzzle) -> Self {
        Self { line: Vec::new(), played: 0, assisted_tail: 0, board: start, assisted: false }
    }

    /// The position after [`Self::moves`].
    pub fn board(&self) -> Puzzle {
        self.board
    }

    /// The current line.
    pub fn moves(&self) -> &[Move] {
        &self.line[..self.played]
    }

    /// The moves that Redo would play, in order.
    pub fn undone(&self) -> &[Move] {
        &self.line[self.played..]
    }

    /// [`Self::undone`] in two parts: the player's own moves, and those that count as help to redo.
    pub(super) fn undone_parts(&self) -> (&[Move], &[Move]) {
        self.undone().split_at(self.undone().len() - self.assisted_tail)
    }

    /// Whether the player has had help, even if its moves were undone.
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// Whether it was begun and has not reached the goal.
    pub fn is_unfinished(&self) -> bool {
        self.played > 0 && !self.board.is_solved()
    }

    /// Whether `jump` would send the last knight straight back.
    pub fn is_undone_by(&self, jump: Move) -> bool {
        self.moves().last() == Some(&jump.reversed())
    }

    /// Whether this attempt starts with all the moves of `other`, and has had no more help.
    pub(super) fn covers(&self, other: &Self) -> bool {
        self.moves().starts_with(other.moves()) && self.assisted <= other.assisted
    }

    /// Plays `jump`. Jumping the last knight straight back is an undo.
    ///
    /// # Errors
    /// If the move is illegal, or the game is over or too long.
    pub fn play(&mut self, jump: Move) -> Result<(), PlayError> {
        let next = self.board.play(jump)?;
        if self.is_undone_by(jump) {
            self.played -= 1;
        } else if self.board.is_solved() {
            return Err(PlayError::Solved);
        } else if self.played == Self::MAX_MOVES {
            return Err(PlayError::TooLong);
        } else {
            if self.undone().first() != Some(&jump) {
                self.line.truncate(self.played);
                self.line.push(jump);
            }
            self.played += 1;
            self.assisted_tail = self.assisted_tail.min(self.undone().len());
        }
        self.board = next;
        Ok(())
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) {
        self.go_to(self.played.saturating_sub(1));
    }

    /// Plays the last move taken back, if there is one. Redoing an assisted game counts as help.
    pub fn redo(&mut self) {
        if matches!(self.undone_parts(), ([], [_, ..])) {
            self.assist();
        }
        self.go_to(self.played + 1);
    }

    /// Undoes or redoes until `played` moves are on the board, or the history ends.
    fn go_to(&mut self, played: usize) {
        while self.played != played.min(self.line.len()) {
            let back = self.played > played;
            self.played = if back { self.played - 1 } else { self.played + 1 };
            let jump =
                if back { self.line[self.played].reversed() } else { self.line[self.played - 1] };
            self.board = self.board.after(jump);
        }
    }

    /// Starts a new, unassisted attempt. Redo brings the old moves back, with any help they had.
    pub fn restart(&mut self) {
        self.go_to(0);
        if std::mem::take(&mut self.assisted) {
            self.assisted_tail = self.line.len();
        }
    }

    /// Restores a saved Redo list: `own` moves, and then `assisted` ones.
    pub(super) fn take_back(&mut self, own: usize, assisted: usize) {
        self.go_to(self.played.saturating_sub(own + assisted));
        self.assisted_tail = assisted.min(self.undone().len());
    }

    /// Goes back to the position after `line`. The solver chose it, so this counts as help.
    ///
    /// # Errors
    /// If `line` can't be played from the start. The attempt then stays as it was.
    pub fn retry(&mut self, line: &[Move]) -> Result<(), PlayError> {
        let mut retried = self.clone();
        retried.rewind(0);
        line.iter().try_for_each(|&jump| retried.play(jump))?;
        *self = retried;
        Ok(())
    }

    /// Undoes all but the first `played` moves. The solver chose them, so this counts as help.
    pub fn rewind(&mut self, played: usize) {
        self.go_to(played.min(self.played));
        self.assist();
    }

    /// Notes that the player has had help.
    pub fn assist(&mut self) {
        self.assisted = true;
        self.assisted_tail = 0;
    }
}
