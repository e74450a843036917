//! Which walks count.

use super::graph::Graph;

/// What to do with walks of equal length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Ties {
    /// Every walk counts, so a length can be listed many times.
    #[default]
    Count,
    /// Each length is listed once, with one of its walks.
    Skip,
}

/// Which walks count. By default, all of them.
///
/// ```
/// use knight_spirit::walks::{Edge, Error, Options, Ties, Walks};
///
/// let two_loops = [(0, 0, 3), (0, 0, 3)].map(Edge::from);
/// let lengths = |options| -> Result<Vec<i64>, Error> {
///     Walks::new(&two_loops, 0, 0, options)?.take(3).map(|walk| Ok(walk?.length())).collect()
/// };
/// assert_eq!(lengths(Options::default())?, [0, 3, 3]);
/// assert_eq!(lengths(Options { ties: Ties::Skip, skip_empty: true })?, [3, 6, 9]);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// What to do with walks of equal length.
    pub ties: Ties,
    /// Leaves out the walk of no edges, which exists when the source is the target.
    pub skip_empty: bool,
}

impl Options {
    /// Whether the walk with no sidetracks counts. It is empty if the source is the target.
    pub(super) fn counts_shortest(self, graph: &Graph) -> bool {
        !(self.skip_empty && graph.source == graph.target)
    }
}
