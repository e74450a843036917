//! Each board of the debugging guide exposes its bug, in a solver written as a student would.

#![cfg(not(target_arch = "wasm32"))]

mod support;

use support::plain_bfs::jumps;

const GOAL: &[u8; 25] = b"111110111100*110000100000";

/// The answer of iterative deepening with one `bug`, named as in the guide. `None` if it can't read
/// the board.
fn answer(position: &str, bug: &str) -> Option<i32> {
    let file = position.replace('/', "\n").replace('*', " ");
    let rows: Vec<_> = if bug.contains("space") {
        file.split_whitespace().take(5).collect()
    } else {
        file.lines().collect()
    };
    let mut cells: [u8; 25] = rows.concat().replace(' ', "*").into_bytes().try_into().ok()?;
    let depths = match bug {
        "Forgetting the solved board" => 1..=15,
        "The limit one too low" => 0..=14,
        "The limit one too high" => 0..=16,
        _ => 0..=15,
    };
    Some(depths.into_iter().find(|&depth| solves(&mut cells, depth, bug)).unwrap_or(-1))
}

fn solves(cells: &mut [u8; 25], moves_left: i32, bug: &str) -> bool {
    let counts_gap = bug == "Counting the empty square";
    let is_off = |&at: &usize| cells[at] != GOAL[at] && (counts_gap || cells[at] != b'*');
    if (0..25).filter(is_off).map(|_| 1).sum::<i32>() > moves_left {
        return false;
    }
    let gap = cells.iter().position(|&cell| cell == b'*').unwrap();
    // Two rows down and one column right.
    let is_tried = |&from: &u32| bug != "A mistyped direction" || from != gap as u32 + 11;
    cells == GOAL
        || jumps(gap as u32).into_iter().filter(is_tried).any(|from| {
            cells.swap(gap, from as usize);
            let found = solves(cells, moves_left - 1, bug);
            cells.swap(gap, from as usize);
            found
        })
}

#[test]
fn each_board_exposes_its_bug() {
    let guide = include_str!("../docs/debugging.md");
    let rows: Vec<Vec<_>> = (guide.lines().filter(|line| line.starts_with('|')).skip(2))
        .map(|row| row.split('|').map(|cell| cell.trim_matches([' ', '`'])).collect())
        .collect();
    assert_eq!(rows.len(), 6);
    for row in rows {
        let [_, bug, position, right, wrong, _] = row[..] else { panic!("{row:?}") };
        assert_ne!(right, wrong);
        assert_eq!(answer(position, ""), Some(right.parse().unwrap()), "{bug}");
        assert_eq!(answer(position, bug), wrong.parse().ok(), "{bug}");
    }
}
