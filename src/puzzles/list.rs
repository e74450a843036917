//! The lists in `lists/`, read while the crate compiles.

use crate::board::{Board, Square, Squares};

/// A position of the standard puzzle with its par.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Rated {
    /// Where play starts.
    pub board: Board,
    /// The fewest moves that reach the goal.
    pub par: u8,
}

/// Standard positions with their pars, in five bytes a row, since the page downloads them all.
pub(super) struct List<const ROWS: usize> {
    boards: [u32; ROWS],
    pub pars: [u8; ROWS],
}

impl<const ROWS: usize> List<ROWS> {
    /// Reads the rows under a heading, each of which starts with a position, a tab and a par. It
    /// does not compile unless there are exactly `ROWS`.
    pub const fn read(list: &str) -> Self {
        let (mut boards, mut pars) = ([0; ROWS], [0; ROWS]);
        let (mut text, mut row) = (next_line(list.as_bytes()), 0);
        while row < ROWS {
            boards[row] = pack(Board::listed(text));
            text = text.split_at(30).1;
            while let [digit @ b'0'..=b'9', rest @ ..] = text {
                (pars[row], text) = (pars[row] * 10 + (*digit - b'0'), rest);
            }
            (text, row) = (next_line(text), row + 1);
        }
        assert!(text.is_empty(), "the list has more rows");
        Self { boards, pars }
    }

    pub const fn get(&self, row: usize) -> Rated {
        Rated { board: unpack(self.boards[row]), par: self.pars[row] }
    }
}

/// Five bits of black knights for each rank, and the gap's index above them.
const fn pack(board: Board) -> u32 {
    let (mut word, mut rank) = (board.gap().index() as u32, 0);
    while rank < 5 {
        word = word << 5 | (board.black().0 >> Square::on(0, rank).index()) as u32 & 31;
        rank += 1;
    }
    word
}

const fn unpack(mut word: u32) -> Board {
    let (mut black, mut rank) = (0, 5);
    while rank > 0 {
        rank -= 1;
        black |= (word as u64 & 31) << Square::on(0, rank).index();
        word >>= 5;
    }
    Board::new(Squares(black), Square::at(word as usize))
}

const fn next_line(mut text: &[u8]) -> &[u8] {
    while let [first, rest @ ..] = text {
        text = rest;
        if *first == b'\n' {
            break;
        }
    }
    text
}
