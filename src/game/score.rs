//! Stars.

/// A number of moves against par.
///
/// ```
/// use knight_spirit::game::Score;
///
/// let stars = |moves| Score { moves, par: 10 }.stars();
/// assert_eq!([stars(10), stars(12), stars(16), stars(18)], [3, 2, 2, 1]);
/// assert!(Score { moves: 16, par: 10 }.is_adrift());
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Score {
    /// The length of the line played.
    pub moves: usize,
    /// The fewest moves that solve the puzzle.
    pub par: u8,
}

/// Each mistake costs two moves, so this forgives three.
const SLACK: usize = 6;

impl Score {
    /// For a finished game: three at par, two within par + 6, and else one.
    pub fn stars(self) -> u8 {
        match self.over_par() {
            0 => 3,
            1..=SLACK => 2,
            _ => 1,
        }
    }

    /// For an unfinished game: whether it has run so long that a way back is worth offering.
    pub fn is_adrift(self) -> bool {
        self.over_par() >= SLACK
    }

    fn over_par(self) -> usize {
        self.moves.saturating_sub(self.par.into())
    }
}
