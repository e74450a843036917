//! How the pattern database splits the board. The build script, which fills it, reads this too.

use crate::board::Square;

/// The region of each square: two large ones, and squares that are tracked singly.
#[rustfmt::skip]
pub const REGION_OF: [usize; Square::COUNT] = [
    0, 0, 0, 0, 2,
    3, 0, 0, 4, 0,
    1, 5, 1, 6, 0,
    1, 1, 7, 1, 0,
    8, 9, 1, 1, 10,
];

pub const REGIONS: usize = 11;

/// An entry's index is a mixed-radix number: each region's count of black knights is one digit,
/// and the gap is the highest. Region 0 needs no digit, as it holds the rest of the twelve.
const PLACE_VALUES: ([usize; REGIONS], usize) = {
    let (mut weights, mut next) = ([0; REGIONS], 1);
    let mut region = 1;
    while region < REGIONS {
        let (mut square, mut size) = (0, 0);
        while square < Square::COUNT {
            size += (REGION_OF[square] == region) as usize;
            square += 1;
        }
        weights[region] = next;
        next *= size + 1;
        region += 1;
    }
    (weights, next)
};

/// What a black knight in each region adds to the index.
pub const WEIGHTS: [usize; REGIONS] = PLACE_VALUES.0;
pub const GAP_WEIGHT: usize = PLACE_VALUES.1;
pub const ENTRIES: usize = Square::COUNT * GAP_WEIGHT;
