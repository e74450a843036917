//! When help counts against a game, and how long it stays on screen.

use super::Attempt;
use crate::board::{Move, Puzzle};

/// What a player can ask for.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[cfg_attr(js, derive(serde::Serialize, tsify::Tsify), serde(rename_all = "lowercase"))]
pub enum HelpKind {
    /// Which stray comes home next. It ends with the next move.
    Nudge,
    /// An optimal move and its route. It lasts while the route is followed.
    Hint,
    /// A whole solution. It lasts while that is followed.
    Solution,
    /// Going back to just before the first mistake.
    Rewind,
}

/// A request for help. The solver answers later, and by then the game may have moved on.
///
/// ```
/// use knight_spirit::game::{Attempt, Help, HelpKind};
/// use knight_spirit::{Puzzle, Solver};
///
/// let mut game = Attempt::new(Puzzle::parse("10110/01*11/10111/01001/00000", None)?);
/// let mut help = Help::new(HelpKind::Solution, &game);
/// assert!(!game.is_assisted(), "asking costs nothing until the answer is shown");
///
/// let solution = Solver::new().try_solve(game.board())?;
/// help.show(&mut game, &solution, None);
/// game.play(solution[0])?;
/// assert_eq!((game.is_assisted(), help.followed(&game)), (true, Some(1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Help {
    kind: HelpKind,
    /// The moves that had been played when it was asked for.
    asked_after: Vec<Move>,
    /// Once it is answered, the position before each move that it shows.
    positions: Option<Vec<Puzzle>>,
}

impl Help {
    /// A request about the current position of `game`.
    pub fn new(kind: HelpKind, game: &Attempt) -> Self {
        Self { kind, asked_after: game.moves().to_vec(), positions: None }
    }

    /// What was asked for.
    pub fn kind(&self) -> HelpKind {
        self.kind
    }

    /// Whether it has been answered.
    pub fn is_shown(&self) -> bool {
        self.positions.is_some()
    }

    /// Takes the solver's answer: the legal `moves` to show, and how many moves came before the
    /// first mistake. This marks `game` as assisted, unless it has moved on since the request.
    pub fn show(&mut self, game: &mut Attempt, moves: &[Move], first_mistake: Option<usize>) {
        if self.is_shown() || self.followed(game).is_none() {
            return;
        }
        let lasts_for = match self.kind {
            HelpKind::Nudge => 1,
            HelpKind::Hint | HelpKind::Solution => moves.len(),
            HelpKind::Rewind => 0,
        };
        let mut positions = game.board().replay(moves).unwrap_or_default();
        positions.truncate(lasts_for);
        self.positions = Some(positions);
        match first_mistake.filter(|_| self.kind == HelpKind::Rewind) {
            Some(played) => game.rewind(played),
            None => game.assist(),
        }
    }

    /// How many of its moves `game` has played, or `None` once the help has ended.
    pub fn followed(&self, game: &Attempt) -> Option<usize> {
        match &self.positions {
            None => (game.moves() == self.asked_after && !game.board().is_solved()).then_some(0),
            // A restart, or a switch to an unassisted game, ends it too.
            Some(_) if !game.is_assisted() => None,
            Some(positions) => positions.iter().position(|&it| it == game.board()),
        }
    }
}
