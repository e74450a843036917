//! Breadth-first search from the goal over all patterns, 8,192 at a time.
//!
//! The gap's square has no colour, so each pattern is in a set twice: with that square's bit clear,
//! and with it set. A jump from `new_gap` into `old_gap` then takes two cheap steps:
//!
//! 1. Keep the patterns in which the two squares agree. That copies the knight into the old gap.
//! 2. Forget the colour on the new gap.
//!
//! If either square is not tracked, the knight may have any colour, and step 1 keeps everything.

use super::layout::Layout;
use super::tile::{self, TILE_BITS, TILE_WORDS, Tile};
use crate::board::{Board, Square, Squares};
use crate::memory::Array;
use crate::solver::OutOfMemory;

/// Sets the bit of `table` for each pattern whose distance from `goal` has bit 1 set.
pub fn fill(table: &mut [Tile], layout: &Layout, goal: Board) -> Result<(), OutOfMemory> {
    let (seen, grown) = (Array::zeroed(table.len())?, vec![false; table.len()]);
    let mut bfs = Bfs { seen, grown };
    let mut sides = [Vec::new(), Vec::new()];
    for square in Squares::STANDARD {
        let jumps = square.neighbours().map(|old_gap| Jump::new(layout, square, old_gap)).collect();
        let side = usize::from(square.is_light() != goal.gap().is_light());
        sides[side].push((Gap::on(square, layout), jumps));
    }

    let pattern = layout.pattern(goal) as usize;
    let start = &mut bfs.seen[pattern >> TILE_BITS];
    start[pattern / 64 % TILE_WORDS] = 1 << (pattern % 64);
    tile::forget(start, layout.bit(goal.gap()));
    bfs.grown[pattern >> TILE_BITS] = true;

    let mut distance = 1;
    while bfs.advance(&sides[distance % 2], table, distance & 2 != 0) {
        distance += 1;
    }
    Ok(())
}

struct Bfs {
    /// The patterns reached. Where the gap's bit is part of a tile's number, only the tile with that
    /// bit 0 is used.
    seen: Array<Tile>,
    /// The tiles that gained a pattern in their latest level. Only they can give anything new.
    grown: Vec<bool>,
}

#[derive(Clone, Copy)]
struct Gap {
    first_tile: usize,
    bit: u32,
    /// Its bit in a tile's number, or 0.
    high_bit: usize,
}

impl Gap {
    fn on(square: Square, layout: &Layout) -> Self {
        let (bit, first_tile) = (layout.bit(square), (layout.start(square) >> TILE_BITS) as usize);
        Self { first_tile, bit, high_bit: (bit >> TILE_BITS) as usize }
    }
}

/// The bits that step 1 compares: none, unless both squares are tracked. A low bit numbers a pattern
/// within its tile, and a high bit numbers the tile.
struct Jump {
    old_gap: Gap,
    /// The patterns in which the low bits differ, if either is low.
    filter: Option<Box<Tile>>,
    high_bits: usize,
}

impl Jump {
    fn new(layout: &Layout, new_gap: Square, old_gap: Square) -> Self {
        let (one, other) = (layout.bit(new_gap), layout.bit(old_gap));
        let compared = if one == 0 || other == 0 { 0 } else { one | other };
        Self {
            old_gap: Gap::on(old_gap, layout),
            filter: (compared.trailing_zeros() < TILE_BITS).then(|| tile::odd(compared).into()),
            high_bits: (compared >> TILE_BITS) as usize,
        }
    }
}

impl Bfs {
    /// Reaches the next patterns, whose gaps all have one colour, and says whether there were any.
    fn advance(&mut self, gaps: &[(Gap, Vec<Jump>)], table: &mut [Tile], par_bit: bool) -> bool {
        let mut reached = [0; TILE_WORDS];
        let mut any_new = false;
        for number in 0..table.len() / 25 {
            for (gap, jumps) in gaps.iter().filter(|(gap, _)| number & gap.high_bit == 0) {
                // If the gap has a high bit, step 2 is the union of the two tiles.
                let any_source = self.gather(&mut reached, jumps, number)
                    | (gap.high_bit != 0
                        && self.gather(&mut reached, jumps, number | gap.high_bit));
                let tile = gap.first_tile | number;
                self.grown[tile] = any_source && {
                    tile::forget(&mut reached, gap.bit);
                    let par_bits = par_bit.then(|| &mut table[tile]);
                    tile::take_new(&mut reached, &mut self.seen[tile], par_bits)
                };
                any_new |= self.grown[tile];
            }
        }
        any_new
    }

    /// Step 1, for the tiles of this `number`. Says whether that can have brought anything new.
    #[inline]
    fn gather(&self, reached: &mut Tile, jumps: &[Jump], number: usize) -> bool {
        let mut any_source = false;
        for jump in jumps {
            let source = jump.old_gap.first_tile | number & !jump.old_gap.high_bit;
            let high_bits_agree = (number & jump.high_bits).count_ones().is_multiple_of(2);
            if self.grown[source] && (high_bits_agree || jump.filter.is_some()) {
                tile::add(reached, &self.seen[source], jump.filter.as_deref(), high_bits_agree);
                any_source = true;
            }
        }
        any_source
    }
}
