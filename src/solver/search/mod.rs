//! The IDA* search, and the limits and results that every search shares.

pub mod bounds;
pub mod ida_star;
pub mod observer;
pub mod order;
pub mod settings;
pub mod state;
pub mod transposition;

use crate::board::{Board, Move};

/// Where a search stops. The default is no limit at all.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Limits {
    /// The longest solution of interest.
    pub moves: u8,
    /// The budget of nodes. A node is one position generated, however often it was seen before.
    pub nodes: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { moves: Board::MAX_PAR, nodes: u64::MAX }
    }
}

/// How a search ended.
#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Outcome {
    /// A solution, which is a shortest one unless the bound was too high.
    Solved(Vec<Move>),
    /// Proof that par is above [`Limits::moves`].
    OverLimit,
    /// The budget of nodes ran out, or the observer stopped it, which proves nothing.
    GaveUp,
}

/// One iteration of a search that deepens.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[cfg_attr(js, derive(serde::Serialize, tsify::Tsify))]
pub struct Iteration {
    /// The length of solution that it looked for.
    #[cfg_attr(js, serde(rename = "threshold"))]
    pub depth: u8,
    /// The nodes that it generated.
    pub nodes: u64,
}

/// A search's outcome and what it cost.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Search {
    /// How it ended.
    pub outcome: Outcome,
    /// The nodes that it generated in all.
    pub nodes: u64,
    /// Its iterations, in order.
    pub iterations: Vec<Iteration>,
}

/// The budget of nodes ran out, or the observer stopped the search.
pub struct Stopped;

/// Counts nodes against a budget.
pub struct NodeCounter {
    pub spent: u64,
    pub budget: u64,
}

impl NodeCounter {
    #[inline]
    pub fn count(&mut self) -> Result<(), Stopped> {
        if self.spent == self.budget {
            return Err(Stopped);
        }
        self.spent += 1;
        Ok(())
    }
}

/// Declares an enum whose values each have a name, for the command and for JavaScript.
macro_rules! named_enum {
    ($(#[$doc:meta])* $enum:ident { $($(#[$value_doc:meta])* $value:ident = $name:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        #[cfg_attr(js, derive(serde::Serialize, tsify::Tsify))]
        pub enum $enum {
            $($(#[$value_doc])* #[cfg_attr(js, serde(rename = $name))] $value,)*
        }

        impl $enum {
            /// Every value, in order.
            pub const ALL: [Self; [$($name),*].len()] = [$(Self::$value),*];

            /// Its name in the command and in JavaScript.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$value => $name,)*
                }
            }

            /// The value with this [name](Self::name).
            pub fn named(name: &str) -> Option<Self> {
                Self::ALL.into_iter().find(|value| value.name() == name)
            }
        }
    };
}
pub(super) use named_enum;
