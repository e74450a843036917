//! Seeded graphs in Library Checker's format.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use fastrand::Rng;

const MAX_WEIGHT: i64 = 10_000_000;

#[derive(Clone, Copy)]
pub enum Shape {
    Grid,
    Dense,
    /// Every hop has a costlier parallel edge, so the heaps of sidetracks are as deep as they get.
    LongPath,
    BigLoop,
    UnitWeights,
    /// The grid, reweighted by random potentials: some edges are negative, but no cycle is.
    NegativeGrid,
    /// Unit weights both ways, so that every length has walks through every vertex.
    UnitPath,
    UnitGrid,
}

impl Shape {
    /// The shapes that a solution for Library Checker can take.
    pub const NOT_NEGATIVE: [Self; 5] =
        [Self::Grid, Self::Dense, Self::LongPath, Self::BigLoop, Self::UnitWeights];

    pub fn name(self) -> &'static str {
        match self {
            Self::Grid => "grid",
            Self::Dense => "dense",
            Self::LongPath => "long path",
            Self::BigLoop => "one big loop",
            Self::UnitWeights => "unit weights",
            Self::NegativeGrid => "grid with negative weights",
            Self::UnitPath => "two-way path of unit weights",
            Self::UnitGrid => "grid of unit weights",
        }
    }

    /// Writes a graph of `m` edges, and asks for `k` walks from one end of it to the other.
    pub fn write(self, path: &Path, m: u32, k: u32) -> io::Result<()> {
        let n = match self {
            Self::Grid | Self::NegativeGrid | Self::UnitGrid => (m / 4).isqrt().pow(2),
            Self::Dense => 2 * m.isqrt(),
            Self::LongPath | Self::UnitPath => m / 2 + 1,
            Self::BigLoop => m,
            Self::UnitWeights => m / 20,
        };
        let mut rng = Rng::with_seed(1);
        // Consecutive numbers for neighbours would make memory access unusually fast.
        let mut names: Vec<u32> = (0..n).collect();
        rng.shuffle(&mut names);
        let name = |vertex: u32| names[vertex as usize];

        let mut file = BufWriter::new(File::create(path)?);
        writeln!(file, "{n} {m} {} {} {k}", name(0), name(n - 1))?;
        for index in 0..m {
            let (from, to, weight) = self.edge(index, n, &mut rng);
            writeln!(file, "{} {} {weight}", name(from), name(to))?;
        }
        file.flush()
    }

    fn edge(self, index: u32, n: u32, rng: &mut Rng) -> (u32, u32, i64) {
        let weight = rng.i64(0..=MAX_WEIGHT);
        match self {
            Self::Grid => {
                let (side, from) = (n.isqrt(), index / 4 % n);
                let (row, column) = (from / side, from % side);
                // An edge that would leave the grid becomes a self-loop.
                let (row, column) = match index % 4 {
                    0 => (row.saturating_sub(1), column),
                    1 => (row, column.saturating_sub(1)),
                    2 => ((row + 1).min(side - 1), column),
                    _ => (row, (column + 1).min(side - 1)),
                };
                (from, row * side + column, weight)
            }
            Self::Dense => (rng.u32(..n), rng.u32(..n), weight),
            Self::LongPath => (index / 2, index / 2 + 1, weight),
            // Light enough that millions of laps do not overflow.
            Self::BigLoop => (index, (index + 1) % n, weight % 1000),
            Self::UnitWeights => (rng.u32(..n), rng.u32(..n), 1),
            Self::NegativeGrid => {
                let height = |vertex: u32| Rng::with_seed(vertex.into()).i64(0..10 * MAX_WEIGHT);
                let (from, to, weight) = Self::Grid.edge(index, n, rng);
                (from, to, weight + height(to) - height(from))
            }
            Self::UnitPath => (index.div_ceil(2), (index ^ 1).div_ceil(2), 1),
            Self::UnitGrid => {
                let (from, to, _) = Self::Grid.edge(index, n, rng);
                (from, to, if from == to { 2 } else { 1 })
            }
        }
    }
}
