//! The exact table: one bit for each position, which tells which moves lead closer to the goal.

mod bfs;
mod descent;
mod layout;
mod levels;
mod swap;

use bfs::Bfs;
use layout::{Place, Tile};
pub(crate) use levels::levels;

use crate::board::{Board, Move, Square};
use crate::memory::Array;
use crate::solver::OutOfMemory;

/// The gaps from a5 to the centre. Any other position is looked up as its twin.
const KEPT_GAPS: usize = 13;

/// Bit 1 of the par of every position. A long review or a large batch builds one.
///
/// ```
/// use knight_spirit::solver::ExactTable;
///
/// let table = ExactTable::build(|_share_done| {})?;
/// let deepest = "00000/10000/10101/11110/111*1".parse()?;
/// assert_eq!(table.descent(deepest).count(), 39);
/// assert_eq!(table.best_moves(deepest).count(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct ExactTable {
    /// By tile and then by gap.
    bits: Array<Tile>,
}

impl ExactTable {
    /// Searches all positions, and tells `progress` the share done after each par.
    ///
    /// # Errors
    /// If the system refuses the memory for the search.
    pub fn build(mut progress: impl FnMut(f32)) -> Result<Self, OutOfMemory> {
        let mut bfs = Bfs::new()?;
        for par in 1..=Board::MAX_PAR {
            bfs.advance();
            progress(f32::from(par) / f32::from(Board::MAX_PAR));
        }
        Ok(bfs.into_table())
    }

    /// Every optimal first move, in square order; none at the goal.
    pub fn best_moves(&self, board: Board) -> impl Iterator<Item = Move> {
        let here = Cursor::at(board);
        let wanted = self.bit_when_closer(here);
        board
            .legal_moves()
            .filter(move |jump| !board.is_solved() && self.bit(here.after(jump.from)) == wanted)
    }

    /// Counting down flips bit 1 when it leaves an even number, and par is even on a light gap.
    fn bit_when_closer(&self, cursor: Cursor) -> bool {
        self.bit(cursor) ^ cursor.gap.is_light()
    }

    #[inline]
    fn bit(&self, cursor: Cursor) -> bool {
        let (word, bit) = cursor.locate(&self.bits);
        word & bit != 0
    }
}

/// How many positions have each par, from 0 up, counted by searching them all.
///
/// ```
/// let census = knight_spirit::solver::census()?;
/// assert_eq!(census[..3], [1, 8, 14]);
/// assert_eq!(census.iter().sum::<u32>(), 67_603_900);
/// # Ok::<(), knight_spirit::solver::OutOfMemory>(())
/// ```
///
/// # Errors
/// If the system refuses the memory for the search.
pub fn census() -> Result<Vec<u32>, OutOfMemory> {
    let mut bfs = Bfs::new()?;
    let mut counts = vec![bfs.reached()];
    while bfs.advance() {
        let earlier: u32 = counts.iter().rev().skip(1).step_by(2).sum();
        counts.push(bfs.reached() - earlier);
    }
    Ok(counts)
}

/// The places of a position and of its twin, kept up to date move by move.
#[derive(Clone, Copy)]
struct Cursor {
    gap: Square,
    place: Place,
    twin_place: Place,
}

impl Cursor {
    fn at(board: Board) -> Self {
        Self { gap: board.gap(), place: Place::of(board), twin_place: Place::of(board.twin()) }
    }

    /// The word that holds the position's bit, and that bit.
    #[inline]
    fn locate(self, bits: &[Tile]) -> (&u64, u64) {
        let is_kept = self.gap <= Square::CENTRE;
        let gap = self.gap.min(self.gap.opposite());
        let place = if is_kept { self.place } else { self.twin_place };
        let (word, bit) = place.in_tile();
        (&bits[place.tile() * KEPT_GAPS + gap.number()].as_flattened()[word], bit)
    }

    #[inline]
    fn after(self, from: Square) -> Self {
        Self {
            gap: from,
            place: self.place.after(from, self.gap),
            twin_place: self.twin_place.after(from.opposite(), self.gap.opposite()),
        }
    }
}
