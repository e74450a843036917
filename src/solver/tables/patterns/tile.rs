//! A set of 8,192 patterns with one gap, and the steps of the breadth-first search on it.

#![expect(clippy::inline_always, reason = "these must take on the caller's vector instructions")]

use crate::solver::tables::CLEAR_COLUMNS;

/// The low bits of a pattern number its place in a tile, and the rest number the tile.
pub const TILE_BITS: u32 = 13;
pub const TILE_WORDS: usize = (1 << TILE_BITS) / 64;
pub type Tile = [u64; TILE_WORDS];

/// How many words fit in vector registers at once. Loops are unrolled that far.
const RUN_WORDS: usize = 8;
type Run = [u64; RUN_WORDS];

fn runs(tile: &Tile) -> &[Run] {
    tile.as_chunks().0
}

fn runs_mut(tile: &mut Tile) -> &mut [Run] {
    tile.as_chunks_mut().0
}

/// The patterns in which an odd number of the low `bits` are set. For two bits, they differ there.
pub fn odd(bits: u32) -> Tile {
    let in_word = (0..6).filter(|digit| bits >> digit & 1 == 1);
    let first = in_word.fold(0, |word, digit| word ^ !CLEAR_COLUMNS[digit]);
    std::array::from_fn(|word| {
        first ^ (u64::MAX * u64::from(((64 * word as u32) & bits).count_ones() % 2))
    })
}

/// Replaces each word with what `change` makes of it and its place.
#[inline(always)]
fn update(tile: &mut Tile, change: impl Fn(u64, usize) -> u64) {
    for (index, run) in runs_mut(tile).iter_mut().enumerate() {
        *run = std::array::from_fn(|word| change(run[word], index * RUN_WORDS + word));
    }
}

/// Adds the patterns of `source`. A filter keeps only those in it, or if inverted those not in it.
#[cfg_attr(target_arch = "wasm32", inline(never))]
#[cfg_attr(target_arch = "x86_64", multiversion::multiversion(targets("x86_64+avx2")))]
pub fn add(reached: &mut Tile, source: &Tile, filter: Option<&Tile>, is_inverted: bool) {
    match filter {
        None => update(reached, |word, at| word | source[at]),
        Some(filter) if is_inverted => update(reached, |word, at| word | source[at] & !filter[at]),
        Some(filter) => update(reached, |word, at| word | source[at] & filter[at]),
    }
}

/// Adds each pattern with `bit` flipped, if that is a low bit. For bit 0 and four patterns,
/// `0b0110` gives `0b1111`, and `0b0010` gives `0b0011`.
#[cfg_attr(target_arch = "wasm32", inline(never))]
#[cfg_attr(target_arch = "x86_64", multiversion::multiversion(targets("x86_64+avx2")))]
pub fn forget(tile: &mut Tile, bit: u32) {
    // Each distance is a constant, or the compiler would not use vectors.
    match bit.trailing_zeros() {
        0 => within_words::<0>(tile),
        1 => within_words::<1>(tile),
        2 => within_words::<2>(tile),
        3 => within_words::<3>(tile),
        4 => within_words::<4>(tile),
        5 => within_words::<5>(tile),
        6 => between_words::<1>(tile),
        7 => between_words::<2>(tile),
        8 => between_words::<4>(tile),
        9..TILE_BITS => {
            let (runs, distance) = (runs_mut(tile), bit as usize / 64 / RUN_WORDS);
            for index in (0..runs.len()).filter(|index| index & distance == 0) {
                let (low, high) = (runs[index], runs[index + distance]);
                runs[index] = std::array::from_fn(|word| low[word] | high[word]);
                runs[index + distance] = runs[index];
            }
        }
        _ => {}
    }
}

#[inline(always)]
fn within_words<const DIGIT: usize>(tile: &mut Tile) {
    for word in tile {
        let either = (*word | *word >> (1 << DIGIT)) & CLEAR_COLUMNS[DIGIT];
        *word = either | either << (1 << DIGIT);
    }
}

#[inline(always)]
fn between_words<const DISTANCE: usize>(tile: &mut Tile) {
    for run in runs_mut(tile) {
        *run = std::array::from_fn(|word| run[word] | run[word ^ DISTANCE]);
    }
}

/// Moves `reached` into `seen`, adds what is new to `par_bits`, and says whether anything was.
#[cfg_attr(target_arch = "wasm32", inline(never))]
#[cfg_attr(target_arch = "x86_64", multiversion::multiversion(targets("x86_64+avx2")))]
pub fn take_new(reached: &mut Tile, seen: &mut Tile, par_bits: Option<&mut Tile>) -> bool {
    let has_new = |(reached, seen): (&Run, &Run)| {
        (0..RUN_WORDS).fold(0, |new, word| new | reached[word] & !seen[word]) != 0
    };
    let any_new = runs(reached).iter().zip(runs(seen)).any(has_new);
    if any_new {
        if let Some(par_bits) = par_bits {
            update(par_bits, |word, at| word | reached[at] & !seen[at]);
        }
        update(seen, |word, at| word | reached[at]);
    }
    update(reached, |_, _| 0);
    any_new
}
