//! Which moves of a game were optimal. Each move changes par by one, so only the start's par takes
//! a full search.

use crate::board::{Move, Puzzle};
use crate::solver::tiers::Workload;
use crate::solver::{SolveError, Solver};

impl Solver {
    /// The par of `start`, and the optimal moves before each of `moves`, which have to be legal.
    pub(crate) fn best_moves_along(
        &mut self,
        start: Puzzle,
        moves: &[Move],
    ) -> Result<(usize, Vec<Vec<Move>>), SolveError> {
        let start_par = self.try_solve(start)?.len();
        let (mut position, mut par, mut all) = (start.position(), start_par, Vec::new());
        for &jump in moves {
            let best = self.ask(start.goal(), Workload::Bulk, |it| it.best_moves(position, par))?;
            par = if best.contains(&jump) { par - 1 } else { par + 1 };
            position = position.after(jump);
            all.push(best);
        }
        Ok((start_par, all))
    }

    /// How many of `moves`, which have to be legal, come before the first that is not optimal.
    pub(crate) fn first_mistake(
        &mut self,
        start: Puzzle,
        moves: &[Move],
    ) -> Result<Option<usize>, SolveError> {
        let (mut position, mut par) = (start.position(), self.try_solve(start)?.len());
        for (played, &jump) in moves.iter().enumerate() {
            if !self.ask(start.goal(), Workload::Single, |it| it.is_best(position, par, jump))? {
                return Ok(Some(played));
            }
            (position, par) = (position.after(jump), par - 1);
        }
        Ok(None)
    }
}
