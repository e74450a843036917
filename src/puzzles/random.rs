//! A random puzzle of any par, made quickly and without the exact table.

use fastrand::Rng;

use super::list::{List, Rated};
use crate::board::Board;
use crate::solver::{Limits, Outcome, PatternDatabase, ida_star};

/// Beyond this par, checking a scramble could take long enough to drop a frame.
const DEEPEST_SCRAMBLE: u8 = 23;

/// Boards of each deeper par, sorted by par. No board's twin is listed.
static POOL: List<991> = List::read(include_str!("lists/pool.tsv"));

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
pub fn random_puzzle(par: u8, seed: u64) -> Option<Rated> {
    let mut rng = Rng::with_seed(seed);
    let board = match par {
        0 => return None,
        1..=DEEPEST_SCRAMBLE => scramble(par, &mut rng),
        _ => {
            let first = POOL.pars.iter().position(|&it| it == par)?;
            let count = POOL.pars[first..].iter().take_while(|&&it| it == par).count();
            let board = POOL.get(first + rng.u32(..count as u32) as usize).board;
            if rng.bool() { board.twin() } else { board }
        }
    };
    Some(Rated { board, par })
}

/// Walks at random until it is `target` moves from the goal. Each move changes par by one, so one
/// shallow search tells which way it went.
fn scramble(target: u8, rng: &mut Rng) -> Board {
    let (mut board, mut par, mut last_landing) = (Board::GOAL, 0, Board::GOAL.gap());
    while par < target {
        let mut choices = board.gap().neighbours().without(last_landing);
        let choice = rng.u8(..choices.len() as u8).into();
        let from = choices.nth(choice).expect("every square has two jumps or more");
        (board, last_landing) = (board.jump_from(from), board.gap());
        let closer = Limits { moves: par.saturating_sub(1), ..Limits::default() };
        par = match ida_star(board, &PatternDatabase, closer).outcome {
            Outcome::Solved(moves) => moves.len() as u8,
            _ => par + 1,
        };
    }
    board
}
