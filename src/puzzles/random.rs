//! A puzzle of any par at once, without the exact table.

use fastrand::Rng;

use super::Puzzle;
use crate::board::{Board, Move};
use crate::solver::{Dive, PatternDatabase};

/// Beyond this par, checking a scramble could take long enough to drop a frame.
const DEEPEST_SCRAMBLE: u8 = 23;

/// For each deeper par, packed boards, none of which is another's twin.
static POOL: &[&[u32]] = include!(concat!(env!("OUT_DIR"), "/pool.rs"));

/// A random puzzle of exactly this `par`, or `None` unless that is from 1 to [`Board::MAX_PAR`].
/// A `seed` gives the same puzzle on every platform.
///
/// ```
/// use knight_spirit::{Solver, puzzles::random_puzzle};
///
/// let puzzle = random_puzzle(14, 7).unwrap();
/// assert_eq!(Solver::new().solve(puzzle.board).len(), 14);
/// assert_eq!(random_puzzle(40, 7), None);
/// ```
pub fn random_puzzle(par: u8, seed: u64) -> Option<Puzzle> {
    let mut rng = Rng::with_seed(seed);
    let board = match par {
        0 => return None,
        1..=DEEPEST_SCRAMBLE => scramble(par, &mut rng),
        _ => {
            let pool = POOL.get(usize::from(par - DEEPEST_SCRAMBLE - 1))?;
            let board = Board::unpack(pool[rng.u32(..pool.len() as u32) as usize]);
            if rng.bool() { board.twin() } else { board }
        }
    };
    Some(Puzzle { board, par })
}

/// Walks at random until it is `target` moves from the goal. Each move changes par by one, so one
/// shallow search tells which way it went.
fn scramble(target: u8, rng: &mut Rng) -> Board {
    let (mut board, mut par, mut last_landing) = (Board::GOAL, 0, Board::GOAL.gap());
    while par < target {
        let mut choices = board.gap().jumps().without(last_landing);
        let choice = rng.u8(..choices.len() as u8).into();
        let from = choices.nth(choice).expect("every square has two jumps or more");
        let jump = Move { from, to: board.gap() };
        let is_best = Dive::new(&PatternDatabase, u64::MAX).is_best(board, jump, par);
        par = if matches!(is_best, Ok(true)) { par - 1 } else { par + 1 };
        (board, last_landing) = (board.jump_from(from), jump.to);
    }
    board
}
