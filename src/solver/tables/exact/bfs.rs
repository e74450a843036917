//! Breadth-first search from the goal over all positions, 2,048 at a time.

#[cfg(not(target_arch = "wasm32"))]
use rayon::prelude::*;

use super::layout::{Place, ROW_WORDS, TILE_ROWS, TILES, Tile, bit_index};
use super::swap::{Sources, add, add_swapped};
use super::{ExactTable, KEPT_GAPS};
use crate::board::{Board, Square, Squares};
use crate::memory::Array;
use crate::solver::OutOfMemory;
use crate::solver::tables::ones;
use crate::solver::tables::patterns::tile::take_new;

/// There are 13 light squares and 12 dark ones.
const GAPS_A_SIDE: usize = 13;
const LIGHT_SQUARES: u64 = 0x55aa_55aa_55aa_55aa;

/// The positions whose gap is on one colour of square. Levels alternate between the two sides.
struct Side {
    /// The positions reached so far, by tile and then by gap.
    seen: Array<Tile>,
    /// For each tile, the gaps that gained a position in this side's latest level. Only those can
    /// give anything new, and skipping the rest saves a third of the work.
    grown: Vec<u64>,
}

impl Side {
    fn new() -> Result<Self, OutOfMemory> {
        Ok(Self { seen: Array::zeroed(TILES * GAPS_A_SIDE)?, grown: vec![0; TILES] })
    }
}

/// The search, between two levels.
pub struct Bfs {
    par: u8,
    latest: Side,
    next: Side,
    table: ExactTable,
}

impl Bfs {
    /// Starts with the goal alone.
    pub fn new() -> Result<Self, OutOfMemory> {
        #[cfg(not(target_arch = "wasm32"))]
        crate::solver::tables::start_threads()?;
        let table = ExactTable { bits: Array::zeroed(TILES * KEPT_GAPS)? };
        let mut bfs = Self { par: 0, latest: Side::new()?, next: Side::new()?, table };
        let (goal, gap) = (Place::GOAL, Board::GOAL.gap());
        let (word, bit) = goal.in_tile();
        bfs.latest.seen[slot(goal.tile(), gap)].as_flattened_mut()[word] = bit;
        bfs.latest.grown[goal.tile()] = gap.bit();
        Ok(bfs)
    }

    /// Reaches the positions of the next par, and says whether there were any.
    pub fn advance(&mut self) -> bool {
        self.par += 1;
        let (par, latest) = (self.par, &self.latest);
        let (seen, bits) = (&mut self.next.seen, &mut self.table.bits);

        #[cfg(target_arch = "wasm32")]
        let tiles = seen.chunks_mut(GAPS_A_SIDE).zip(bits.chunks_mut(KEPT_GAPS));
        #[cfg(not(target_arch = "wasm32"))]
        let tiles = seen.par_chunks_mut(GAPS_A_SIDE).zip(bits.par_chunks_mut(KEPT_GAPS));
        self.next.grown = tiles
            .enumerate()
            .map(|(tile, (seen, bits))| fill_tile(latest, par, tile, seen, bits))
            .collect();

        std::mem::swap(&mut self.latest, &mut self.next);
        self.latest.grown.iter().any(|&gaps| gaps != 0)
    }

    /// The par of the latest level.
    pub fn par(&self) -> u8 {
        self.par
    }

    /// [`Self::advance`], which also lists the positions that it reaches.
    pub fn list_next(&mut self) -> Result<Vec<(Square, Place)>, OutOfMemory> {
        let mut before = Array::zeroed(self.next.seen.len())?;
        before.copy_from_slice(&self.next.seen);
        self.advance();
        let mut level = Vec::new();
        level.try_reserve_exact((self.reached() - count(&before)) as usize)?;
        for (tile, &grown) in self.latest.grown.iter().enumerate() {
            for gap in Squares(grown) {
                let (new, old) = (&self.latest.seen[slot(tile, gap)], &before[slot(tile, gap)]);
                let words = new.as_flattened().iter().zip(old.as_flattened());
                let bits = ones(words.map(|(new, old)| new & !old));
                bits.for_each(|bit| level.push((gap, Place::at(tile, bit))));
            }
        }
        Ok(level)
    }

    /// How many positions have been reached with the gap on the colour of the latest level.
    pub fn reached(&self) -> u32 {
        count(&self.latest.seen)
    }

    pub fn into_table(self) -> ExactTable {
        self.table
    }
}

fn count(tiles: &[Tile]) -> u32 {
    tiles.as_flattened().as_flattened().iter().map(|word| word.count_ones()).sum()
}

fn slot(tile: usize, gap: Square) -> usize {
    tile * GAPS_A_SIDE + gap.number() / 2
}

/// Adds the positions of this `par` to one tile of each gap, and returns the gaps that grew.
fn fill_tile(latest: &Side, par: u8, tile: usize, seen: &mut [Tile], bits: &mut [Tile]) -> u64 {
    let side = if par.is_multiple_of(2) { LIGHT_SQUARES } else { !LIGHT_SQUARES };
    let mut reached = [[0; ROW_WORDS]; TILE_ROWS];
    let mut grown = 0;
    for gap in Squares(side) & Squares::STANDARD {
        let mut any_source = false;
        for old_gap in gap.neighbours() {
            any_source |= jump(latest, tile, old_gap, gap, &mut reached);
        }
        let bits = bits.get_mut(gap.number()).filter(|_| par & 2 != 0);
        if any_source && record(&mut reached, &mut seen[gap.number() / 2], bits) {
            grown |= gap.bit();
        }
    }
    grown
}

/// Adds to `reached` what moving the gap from `old_gap` brings to a tile, unless that can be
/// nothing new.
#[cfg_attr(target_arch = "wasm32", inline(never))]
#[cfg_attr(target_arch = "x86_64", multiversion::multiversion(targets("x86_64+avx2")))]
fn jump(latest: &Side, tile: usize, old_gap: Square, gap: Square, reached: &mut Tile) -> bool {
    let (light, dark) = if gap.is_light() { (gap, old_gap) } else { (old_gap, gap) };
    let dark_bit = if light == Square::CENTRE { 0 } else { 1 << bit_index(dark.number()) };
    let other_tile = tile ^ (dark_bit / TILE_ROWS);
    if !Squares(latest.grown[tile] | latest.grown[other_tile]).contains(old_gap) {
        return false;
    }
    let (same, other) =
        (&latest.seen[slot(tile, old_gap)], &latest.seen[slot(other_tile, old_gap)]);
    for (index, reached) in reached.iter_mut().enumerate() {
        if light == Square::CENTRE {
            add(reached, &same[index]);
            continue;
        }
        let row = tile * TILE_ROWS + index;
        let sources = Sources {
            same: &same[index],
            other: &other[(row ^ dark_bit) % TILE_ROWS],
            dark_is_black: row & dark_bit != 0,
            row_is_odd: row.count_ones() % 2 == 1,
        };
        add_swapped(reached, &sources, bit_index(light.number()));
    }
    true
}

/// Moves `reached` into `seen`, marks what is new in `bits`, and says whether anything was.
fn record(reached: &mut Tile, seen: &mut Tile, bits: Option<&mut Tile>) -> bool {
    let mut bits = bits.map(|bits| bits.as_flattened_mut().as_chunks_mut().0).into_iter().flatten();
    let [reached, seen] = [reached, seen].map(|tile| tile.as_flattened_mut().as_chunks_mut().0);
    let parts = reached.iter_mut().zip(seen);
    parts.fold(false, |any_new, (reached, seen)| any_new | take_new(reached, seen, bits.next()))
}
