//! The order in which a depth-first search tries a node's moves.

use std::str::FromStr;

use crate::board::{Square, Squares};

/// The steps from the gap to a knight in reading order, as rows down and columns right.
const STEPS: [(i32, i32); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

/// An order of the eight directions. It parses from its [name](Self::name), or from the eight steps
/// from the gap to a knight, each as rows down and columns right.
///
/// ```
/// use knight_spirit::solver::Order;
///
/// assert_eq!("-1,-2;-1,2;1,-2;1,2;-2,-1;-2,1;2,-1;2,1".parse(), Ok(Order::FIRST_ARTICLE));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[cfg_attr(js, derive(serde::Serialize, tsify::Tsify), serde(into = "&'static str"))]
#[cfg_attr(js, tsify(type = r#""reading"|"first-article"|"second-article""#))]
pub struct Order(
    /// Indices into `STEPS`.
    [u8; 8],
);

/// Why a text is no [`Order`].
#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum OrderError {
    #[error("expected reading, first-article, second-article, or eight steps such as -1,2;2,1;…")]
    Unknown,
    #[error("step {0} is not two numbers with a comma between them")]
    Unreadable(usize),
    #[error("{0},{1} is not a knight's step")]
    NotAJump(i32, i32),
    #[error("the step {0},{1} comes twice")]
    Repeated(i32, i32),
    #[error("the step {0},{1} is missing")]
    Missing(i32, i32),
}

impl Order {
    /// By the knight's square, row by row from the top left.
    pub const READING: Self = Self([0, 1, 2, 3, 4, 5, 6, 7]);
    /// As the first article's program lists them.
    pub const FIRST_ARTICLE: Self = Self([2, 3, 4, 5, 0, 1, 6, 7]);
    /// As the second article's program lists them.
    pub const SECOND_ARTICLE: Self = Self([5, 3, 4, 2, 7, 1, 6, 0]);
    /// The orders that have a name.
    pub const ALL: [Self; 3] = [Self::READING, Self::FIRST_ARTICLE, Self::SECOND_ARTICLE];

    /// Its name in the command and in JavaScript, or `custom` if it has none.
    pub const fn name(self) -> &'static str {
        match self {
            Self::READING => "reading",
            Self::FIRST_ARTICLE => "first-article",
            Self::SECOND_ARTICLE => "second-article",
            _ => "custom",
        }
    }

    /// The order with this [name](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|order| order.name() == name)
    }

    /// Which of `knights`, all of which can jump into `gap`, is tried first.
    #[inline]
    pub(super) fn first(self, mut knights: Squares, gap: Square) -> Option<Square> {
        if self == Self::READING { knights.next() } else { self.first_listed(knights, gap) }
    }

    #[inline(never)]
    fn first_listed(self, knights: Squares, gap: Square) -> Option<Square> {
        // A step off the board wraps round to a square that is no jump from the gap.
        let square = |step: u8| {
            let (down, right) = STEPS[usize::from(step)];
            Square::at(gap.index().wrapping_add_signed((8 * down + right) as isize) % Square::COUNT)
        };
        self.0.into_iter().map(square).find(|&square| knights.contains(square))
    }
}

impl From<Order> for &'static str {
    fn from(order: Order) -> Self {
        order.name()
    }
}

impl FromStr for Order {
    type Err = OrderError;

    fn from_str(text: &str) -> Result<Self, OrderError> {
        if !text.contains(',') {
            return Self::named(text).ok_or(OrderError::Unknown);
        }
        let mut order = Vec::new();
        for (step, number) in text.trim().split_terminator(';').zip(1..) {
            let parse = |(down, right): (&str, &str)| {
                down.trim().parse().ok().zip(right.trim().parse().ok())
            };
            let step =
                step.split_once(',').and_then(parse).ok_or(OrderError::Unreadable(number))?;
            match STEPS.iter().position(|&it| it == step).map(|index| index as u8) {
                None => return Err(OrderError::NotAJump(step.0, step.1)),
                Some(index) if order.contains(&index) => {
                    return Err(OrderError::Repeated(step.0, step.1));
                }
                Some(index) => order.push(index),
            }
        }
        match (0..).zip(STEPS).find(|(index, _)| !order.contains(index)) {
            Some((_, (down, right))) => Err(OrderError::Missing(down, right)),
            None => Ok(Self(std::array::from_fn(|place| order[place]))),
        }
    }
}
