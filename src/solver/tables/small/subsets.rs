//! The ways to choose some places out of a row, numbered from 0 by their rank.

use std::num::Wrapping;

use crate::board::{Square, Squares};

/// `n` choose `k`, which is exact up to 10¹⁴.
pub fn choose(n: usize, k: usize) -> f64 {
    let Some(rest) = n.checked_sub(k) else { return 0.0 };
    (0..k.min(rest)).fold(1.0, |ways, taken| ways * (n - taken) as f64 / (taken + 1) as f64)
}

/// The words that have `chosen` of their lowest `places` bits set, in rising order.
///
/// A word's rank is a sum with the term `choose(place, i)` for its `i`th bit, from 1. For `0b10110`
/// that is `choose(1, 1) + choose(2, 2) + choose(4, 3) = 6`.
pub struct Subsets {
    pub count: usize,
    places: usize,
    chosen: usize,
    /// `choose(place, i)`, by `i` and then by place.
    terms: Vec<[u32; 64]>,
    /// The terms summed a byte at a time. Each byte of a word has a page for each count of the bits
    /// below it. A page maps the byte's value to the sum of its terms and to the next byte's page.
    pages: Vec<[(u32, u32); 256]>,
}

impl Subsets {
    #[expect(clippy::cast_sign_loss, reason = "a count is not negative")]
    pub fn new(places: usize, chosen: usize) -> Self {
        let row = |i| std::array::from_fn(|place| choose(place.min(places), i) as u32);
        let terms: Vec<[u32; 64]> = (0..=chosen + 1).map(row).collect();
        let mut pages = vec![[(0, 0); 256]; places.div_ceil(8).max(1) * (chosen + 1)];
        for (number, page) in pages.iter_mut().enumerate() {
            let (byte, below) = (number / (chosen + 1), number % (chosen + 1));
            page[0] = (0, (number + chosen + 1) as u32);
            for value in 1..256_usize {
                let (top, i) = (value.ilog2() as usize, below + value.count_ones() as usize);
                let (sum, next): (u32, u32) = page[value - (1 << top)];
                // An entry that overflows or has no term is never looked up.
                let term = terms.get(i).map_or(0, |row| row[8 * byte + top]);
                page[value] = (sum.wrapping_add(term), next + 1);
            }
        }
        Self { count: choose(places, chosen) as usize, places, chosen, terms, pages }
    }

    #[inline]
    pub fn rank(&self, mut word: u64) -> usize {
        let (mut rank, mut page) = self.pages[0][usize::from(word as u8)];
        while let Some(terms) = self.pages.get(page as usize) {
            word >>= 8;
            let (sum, next) = terms[usize::from(word as u8)];
            (rank, page) = (rank + sum, next);
        }
        rank as usize
    }

    /// The inverse of [`Self::rank`].
    pub fn word(&self, rank: usize) -> u64 {
        let (mut word, mut rank, mut i) = (0, rank as u32, self.chosen);
        for place in (0..self.places).rev() {
            let term = self.terms[i][place];
            let is_set = rank >= term;
            word |= u64::from(is_set) << place;
            rank -= term * u32::from(is_set);
            i -= usize::from(is_set);
        }
        word
    }

    /// [`Self::word`], which is quicker if a rank shortly before it has a known word.
    #[inline]
    pub fn word_after(&self, (known_rank, known): (usize, u64), rank: usize) -> u64 {
        // Gosper's hack carries the top of the lowest run of ones, and drops the rest of the run to
        // the bottom: after `0b01110` comes `0b10011`.
        let next = |word: u64, _| {
            let carried = word + (1 << word.trailing_zeros());
            carried | (word ^ carried) >> 2 >> word.trailing_zeros()
        };
        if rank - known_rank < 32 { (known_rank..rank).fold(known, next) } else { self.word(rank) }
    }

    /// Moves each set bit of `word` to each of its `targets` that is clear. `visit` gets the new
    /// rank, and the bit's index among the set bits before and after.
    ///
    /// The bits that a move passes each change their index by one. Running sums of what that does to
    /// their terms give each new rank in constant time.
    #[inline]
    pub fn for_each_move(
        &self,
        (rank, word): (usize, u64),
        targets: &[u64],
        mut visit: impl FnMut(usize, usize, usize),
    ) {
        let places = || Squares(word).map(Square::index).enumerate();
        let term = |index: usize, place: usize| Wrapping(self.terms[index][place]);
        let (mut lowered, mut raised) = ([Wrapping(0); 65], [Wrapping(0); 65]);
        for (i, place) in places() {
            lowered[i + 1] = lowered[i] + term(i, place) - term(i + 1, place);
            raised[i + 1] = raised[i] + term(i + 2, place) - term(i + 1, place);
        }
        for (old, from) in places() {
            let rest = Wrapping(rank as u32) - term(old + 1, from);
            for to in Squares(targets[from] & !word) {
                let new = ((word ^ 1 << from) & (to.bit() - 1)).count_ones() as usize;
                let passed = if new > old {
                    lowered[new + 1] - lowered[old + 1]
                } else {
                    raised[old] - raised[new]
                };
                visit((rest + passed + term(new + 1, to.index())).0 as usize, old, new);
            }
        }
    }
}

#[test]
fn ranks_count_the_words_in_rising_order() {
    for (places, chosen) in [(0, 0), (5, 0), (5, 3), (8, 8), (9, 4), (18, 2), (18, 15)] {
        let subsets = Subsets::new(places, chosen);
        let words: Vec<u64> =
            (0..1 << places).filter(|it: &u64| it.count_ones() == chosen as u32).collect();
        assert_eq!(words.len(), subsets.count);
        for (rank, word) in words.into_iter().enumerate() {
            assert_eq!((subsets.rank(word), subsets.word(rank)), (rank, word));
            assert_eq!(subsets.word_after((rank / 2, subsets.word(rank / 2)), rank), word);
        }
    }
}
