//! Why a search can fail.

/// Why [`Walks`](super::Walks) cannot start, or cannot continue.
///
/// ```
/// use knight_spirit::walks::{Edge, Error, Options, Walks};
///
/// let edges = [(0, 1, 5), (1, 1, -1), (1, 2, 5)].map(Edge::from);
/// let error = Walks::new(&edges, 0, 2, Options::default()).unwrap_err();
/// assert_eq!(error, Error::NegativeCycle { vertex: 1 });
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Walks can be made as short as you like, so none is the shortest.
    #[error(
        "no walk is shortest: vertex {vertex} lies on a negative cycle on the way to the target"
    )]
    NegativeCycle {
        /// A vertex of a negative cycle that the source reaches and that reaches the target.
        vertex: u32,
    },
    /// The length of the next walk lies outside ±(2⁶³ − 1).
    #[error("the length of a walk overflows: it lies outside ±{}", i64::MAX)]
    Overflow,
    /// The graph has more edges than the [limits](super#limits) allow.
    #[error("the graph has more than {} edges", super::MAX_EDGES)]
    TooManyEdges,
    /// Negative weights made the distances to the target too costly to find.
    #[error("the negative weights take more than the limit of {limit} edge visits")]
    WorkLimit {
        /// The most edge visits allowed.
        limit: usize,
    },
    /// Continuing would take more memory than a search may use.
    #[error("the search would hold more than the limit of {limit} partial walks")]
    MemoryLimit {
        /// How many partial walks a search may hold.
        limit: usize,
    },
    /// The system refused memory.
    #[error("not enough memory for this graph and its walks")]
    OutOfMemory,
}
