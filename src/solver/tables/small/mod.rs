//! Any board with few enough arrangements, searched breadth first from the goal.

mod numbering;
mod subsets;

use numbering::Numbering;
use subsets::choose;

use super::ones;
use crate::board::{Colour, Move, Position};
use crate::memory::Array;
use crate::solver::SolveError;
use crate::solver::error::Unanswered;

/// The most arrangements that are searched, which take 10 MB and a few seconds at worst.
const LIMIT: u32 = 20_000_000;
/// How many arrangements are expanded between two reports of progress.
const REPORT_EVERY: usize = 1 << 18;

/// A breadth-first search from the goal, paused at the greatest depth needed so far.
pub struct SmallTable {
    pub goal: Position,
    numbering: Numbering,
    /// The knights' colours in each column.
    colours: Array<u64>,
    /// The par of the frontier, or `None` once all that can reach the goal is seen.
    par: Option<u32>,
    expanded: usize,
    // Each of these has a bit for each arrangement.
    seen: Array<u64>,
    frontier: Array<u64>,
    reached: Array<u64>,
    /// Bit 1 of its par.
    par_bits: Array<u64>,
}

impl SmallTable {
    pub fn check_size(position: Position) -> Result<(), SolveError> {
        let knights = position.taken().len();
        let arrangements = choose(position.shape().squares().len(), knights)
            * choose(knights, position.knights(Colour::Black).len());
        let error = SolveError::TooLarge { arrangements, limit: LIMIT };
        if arrangements <= LIMIT.into() { Ok(()) } else { Err(error) }
    }

    /// Starts with the goal alone.
    pub fn new(goal: Position) -> Result<Self, SolveError> {
        Self::check_size(goal)?;
        let numbering = Numbering::new(goal);
        let par = goal.legal_moves().next().map(|_| 0);
        // A board with no gap has the most columns by far, and no use for them.
        let mut colours = Array::zeroed(par.map_or(0, |_| numbering.columns.count))?;
        for (column, colours) in colours.iter_mut().enumerate() {
            *colours = numbering.columns.word(column);
        }
        let set = || Array::zeroed(numbering.count().div_ceil(64));
        let (mut seen, mut frontier, reached, par_bits) = (set()?, set()?, set()?, set()?);
        insert(&mut seen, numbering.number(goal));
        insert(&mut frontier, numbering.number(goal));
        Ok(Self { goal, numbering, colours, par, expanded: 0, seen, frontier, reached, par_bits })
    }

    /// Reaches the arrangements of the next par, and tells `progress` the share expanded so far.
    pub fn advance(&mut self, progress: &mut dyn FnMut(f32)) {
        let Some(par) = self.par.map(|par| par + 1) else { return };
        self.expand_frontier(progress);
        let (par_bit, mut any_new) = (if par & 2 == 0 { 0 } else { u64::MAX }, 0);
        let sets = self.seen.iter_mut().zip(&mut *self.frontier).zip(&mut *self.par_bits);
        for (((seen, frontier), par_bits), reached) in sets.zip(&*self.reached) {
            *frontier = reached & !*seen;
            *seen |= *frontier;
            *par_bits |= *frontier & par_bit;
            any_new |= *frontier;
        }
        self.par = (any_new != 0).then_some(par);
    }

    /// Plays every move of the frontier, a row at a time.
    fn expand_frontier(&mut self, progress: &mut dyn FnMut(f32)) {
        let (numbering, reached) = (&self.numbering, &mut *self.reached);
        let width = numbering.columns.count;
        let mut frontier = ones(self.frontier.iter().copied()).peekable();
        let (mut row, mut taken, mut colourings) = (0, numbering.rows.word(0), Vec::new());
        while let Some(next_row) = frontier.peek().map(|number| number / width) {
            (row, taken) = (next_row, numbering.rows.word_after((row, taken), next_row));
            colourings.clear();
            while let Some(number) = frontier.next_if(|&number| number < (row + 1) * width) {
                colourings.push(self.colours[number - row * width]);
                self.expanded += 1;
                if self.expanded.is_multiple_of(REPORT_EVERY) {
                    progress(self.expanded as f32 / numbering.count() as f32);
                }
            }
            numbering.successors((row, taken), &colourings, |number| insert(reached, number));
        }
    }

    /// Every optimal first move, in order.
    pub fn best_moves(&self, position: Position) -> Result<impl Iterator<Item = Move>, Unanswered> {
        let par_bit = self.par_bit(position).ok_or(match self.par {
            Some(_) => Unanswered::NeedsLargerTable,
            None => Unanswered::Failed(SolveError::Unreachable),
        })?;
        // Every move changes by one how many knights are on light squares, so that tells whether par
        // is even. Counting down flips bit 1 when it leaves an even number.
        let on_light = |it: Position| it.taken().filter(|square| square.is_light()).count();
        let wanted = par_bit ^ (on_light(position) % 2 == on_light(self.goal) % 2);
        let is_closer = move |&jump: &Move| self.par_bit(position.after(jump)) == Some(wanted);
        Ok(position.legal_moves().filter(is_closer))
    }

    /// The first shortest solution.
    pub fn descent(&self, mut position: Position) -> Result<Vec<Move>, Unanswered> {
        let mut moves = Vec::new();
        while let Some(jump) = self.best_moves(position)?.next() {
            moves.push(jump);
            position = position.after(jump);
        }
        Ok(moves)
    }

    /// Bit 1 of the par of `position`, if the search has reached it.
    fn par_bit(&self, position: Position) -> Option<bool> {
        let number = self.numbering.number(position);
        (self.seen.bit(number) == 1).then(|| self.par_bits.bit(number) == 1)
    }
}

#[inline]
fn insert(set: &mut [u64], number: usize) {
    set[number / 64] |= 1 << (number % 64);
}
