//! Every position of a par, in an order that a seed picks.

use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::board::Board;
use crate::solver::{OutOfMemory, levels};

/// Every position of exactly this `par`, once each, in a uniformly random order. A `seed` gives the
/// same order on every platform. Above [`Board::MAX_PAR`] there are none.
///
/// It first searches from the goal to that depth, which costs up to as much as the exact table. To
/// get one puzzle quickly, see [`random_puzzle`](super::random_puzzle).
///
/// ```
/// use knight_spirit::{Solver, puzzles::generate};
///
/// let mut solver = Solver::new();
/// assert!(generate(12, 7).take(5).all(|board| solver.solve(board).len() == 12));
/// assert_eq!(generate(39, 7).count(), 62);
/// ```
///
/// # Panics
/// If the system refuses the memory for the search.
pub fn generate(par: u8, seed: u64) -> impl Iterator<Item = Board> {
    generate_each(par..=par, seed).flat_map(|(_, boards)| boards)
}

/// Each of `pars` with what [`generate`] gives for it, for the cost of one search.
///
/// ```
/// use knight_spirit::puzzles::generate_each;
///
/// let counts: Vec<_> = generate_each(1..=3, 7).map(|(par, boards)| (par, boards.count())).collect();
/// assert_eq!(counts, [(1, 8), (2, 14), (3, 38)]);
/// ```
///
/// # Panics
/// If the system refuses the memory for the search, which [`try_generate_each`] gives as an error.
pub fn generate_each(
    pars: RangeInclusive<u8>,
    seed: u64,
) -> impl Iterator<Item = (u8, impl ExactSizeIterator<Item = Board>)> {
    try_generate_each(pars, seed).map(|level| level.expect("the search needs up to 130 MB"))
}

/// [`generate_each`], with an error for each par whose memory the system refuses.
pub fn try_generate_each(
    pars: RangeInclusive<u8>,
    seed: u64,
) -> impl Iterator<Item = Result<(u8, impl ExactSizeIterator<Item = Board>), OutOfMemory>> {
    levels(pars).map(move |level| {
        let ((par, mut level), mut rng) = (level?, Rng::with_seed(seed));
        // Drawn as `u32`, since `usize` would draw differently on 32-bit platforms.
        let last_indices = (0..level.len() as u32).rev();
        Ok((par, last_indices.map(move |last| level.take(rng.u32(..=last) as usize))))
    })
}
