//! Stars, and how hard a puzzle is.

/// A number of moves against par.
///
/// ```
/// use knight_spirit::game::Score;
///
/// let stars = |moves| Score { moves, par: 10 }.stars();
/// assert_eq!([stars(10), stars(12), stars(16), stars(18)], [3, 2, 2, 1]);
/// assert!(Score { moves: 16, par: 10 }.is_far_over_par());
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Score {
    /// The length of the line played.
    pub moves: usize,
    /// The fewest moves that solve the puzzle.
    pub par: usize,
}

/// Each mistake costs two moves, so two stars allow three mistakes.
const TWO_STAR_MARGIN: usize = 6;

impl Score {
    /// For a finished game: three at par, two within par + 6, and else one.
    pub fn stars(self) -> u8 {
        match self.over_par() {
            0 => 3,
            1..=TWO_STAR_MARGIN => 2,
            _ => 1,
        }
    }

    /// For an unfinished game: whether to offer going back to the first mistake.
    pub fn is_far_over_par(self) -> bool {
        self.over_par() >= TWO_STAR_MARGIN
    }

    /// For a finished game: how many of its moves led away from the goal.
    pub fn mistakes(self) -> usize {
        self.over_par() / 2
    }

    fn over_par(self) -> usize {
        self.moves.saturating_sub(self.par)
    }
}

/// A name for a range of pars.
///
/// ```
/// use knight_spirit::game::Grade;
///
/// assert!(Grade::ALL.into_iter().all(|grade| Grade::of(grade.par()) == grade));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[cfg_attr(js, derive(serde::Serialize, tsify::Tsify), serde(rename_all = "lowercase"))]
#[allow(missing_docs, reason = "the names say it")]
pub enum Grade {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Grade {
    /// Easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The grade of a standard puzzle.
    pub const fn of(par: u8) -> Self {
        match par {
            ..=7 => Self::Easy,
            8..=10 => Self::Medium,
            11..=13 => Self::Hard,
            14.. => Self::Expert,
        }
    }

    /// The par that free play deals for it.
    pub const fn par(self) -> u8 {
        [6, 9, 12, 16][self as usize]
    }
}
