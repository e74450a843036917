//! The reference for tests: breadth-first search with a queue and one byte a position. It shares no
//! code with the crate, and is also the benchmarks' baseline.

use std::collections::VecDeque;

/// Colourings of the 24 squares other than the gap.
pub const COLOURINGS: usize = 2_704_156;
const UNSEEN: u8 = u8::MAX;

/// The par of every position. A position is its gap, and a bit for each black knight's square.
pub struct PlainBfs {
    pars: Vec<u8>,
    /// A colouring's rank is `high_rank` of its upper twelve bits plus `low_rank` of the rest.
    high_rank: Vec<u32>,
    low_rank: Vec<u32>,
}

impl PlainBfs {
    /// The search from the standard goal.
    pub fn run() -> Self {
        let black = [0, 1, 2, 3, 4, 6, 7, 8, 9, 13, 14, 19].iter().map(|square| 1 << square).sum();
        Self::to((black, 12))
    }

    /// The search from any goal with twelve knights a side.
    pub fn to(goal: (u32, u32)) -> Self {
        let mut with_ones = [0; 13];
        let mut low_rank = Vec::new();
        for half in 0..4096_u32 {
            low_rank.push(with_ones[half.count_ones() as usize]);
            with_ones[half.count_ones() as usize] += 1;
        }
        let mut high_rank = vec![0];
        for half in 0..4096_u32 {
            high_rank.push(high_rank[half as usize] + with_ones[12 - half.count_ones() as usize]);
        }
        let mut search = Self { pars: vec![UNSEEN; 25 * COLOURINGS], high_rank, low_rank };
        search.fill(goal);
        search
    }

    fn fill(&mut self, (goal, gap): (u32, u32)) {
        let jumps: Vec<Vec<u32>> = (0..25).map(jumps).collect();
        let start = self.rank(goal, gap);
        self.pars[start] = 0;
        let mut queue = VecDeque::from([(goal, gap as u8, 0_u8)]);
        while let Some((black, gap, par)) = queue.pop_front() {
            for &from in &jumps[usize::from(gap)] {
                let moved = black & !(1 << from) | (black >> from & 1) << gap;
                let rank = self.rank(moved, from);
                if self.pars[rank] == UNSEEN {
                    self.pars[rank] = par + 1;
                    queue.push_back((moved, from as u8, par + 1));
                }
            }
        }
    }

    pub fn rank(&self, black: u32, gap: u32) -> usize {
        let packed = (black & ((1 << gap) - 1) | black >> (gap + 1) << gap) as usize;
        let colouring = self.high_rank[packed >> 12] + self.low_rank[packed & 4095];
        gap as usize * COLOURINGS + colouring as usize
    }

    pub fn par(&self, black: u32, gap: u32) -> u8 {
        self.pars[self.rank(black, gap)]
    }
}

/// The squares a knight's jump from `square`, in reading order.
pub fn jumps(square: u32) -> Vec<u32> {
    let offset = |other: u32| ((square / 5).abs_diff(other / 5), (square % 5).abs_diff(other % 5));
    (0..25).filter(|&other| matches!(offset(other), (1, 2) | (2, 1))).collect()
}

/// Every placing of the twelve black knights round `gap`.
pub fn colourings(gap: u32) -> impl Iterator<Item = u32> {
    (0..1_u32 << 25).filter(move |black| black.count_ones() == 12 && black >> gap & 1 == 0)
}
