//! How long a solver searches before it builds the exact table.

/// The nodes that one question may take. Natively that is about as long as the table takes, so a
/// wrong guess either way costs about double.
pub const NODE_BUDGET: u64 = if cfg!(target_arch = "wasm32") { PLAYER_BUDGET } else { 8_000_000 };

/// A player waits for both the search and the table, so in WebAssembly the search stops sooner: at
/// seven times what any position up to par 20 takes.
const PLAYER_BUDGET: u64 = 4_000_000;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use std::cmp::Reverse;

    use rayon::prelude::*;

    use super::PLAYER_BUDGET;
    use crate::Board;
    use crate::puzzles::generate_each;
    use crate::solver::Analysis;
    use crate::solver::oracle::Oracle;

    const HARDEST: &str = include_str!("../../tests/data/hardest.tsv");

    /// The nodes of a full analysis, which no other question about the position exceeds.
    fn nodes(board: Board) -> u64 {
        let mut oracle = Oracle::Search { nodes_left: u64::MAX };
        Analysis::of(board, &mut oracle).unwrap();
        let Oracle::Search { nodes_left } = oracle else { unreachable!() };
        u64::MAX - nodes_left
    }

    #[test]
    fn the_hardest_ordinary_positions_take_a_fraction_of_the_budget() {
        for line in HARDEST.lines().skip(1) {
            let row: Vec<_> = line.split('\t').collect();
            let nodes = nodes(row[0].parse().unwrap());
            assert_eq!(nodes.to_string(), row[2], "the search changed, so list the hardest again");
            assert!(7 * nodes < PLAYER_BUDGET);
        }
    }

    /// Twins differ only in how soon the first solution turns up, so the scan takes one of each.
    #[test]
    #[ignore = "analyses 7.6 million positions, which takes minutes"]
    fn no_position_up_to_par_20_is_harder_than_those_listed() {
        let mut hardest = Vec::new();
        for (par, boards) in generate_each(0..=20, 0) {
            let boards: Vec<_> = boards.filter(|&board| board <= board.twin()).collect();
            let cost = |board| (Reverse(nodes(board)), board, par);
            hardest.par_extend(boards.into_par_iter().map(cost));
            hardest.sort_unstable();
            hardest.truncate(1000);
        }
        for (cost, board, _) in &mut hardest {
            (*cost, *board) = (*cost, *board).min((Reverse(nodes(board.twin())), board.twin()));
        }
        hardest.sort_unstable();
        let row =
            |&(Reverse(nodes), board, par): &(_, Board, u8)| format!("{board}\t{par}\t{nodes}");
        let found: Vec<_> = hardest.iter().take(12).map(row).collect();
        assert!(HARDEST.lines().skip(1).eq(&found), "they are:\n{}", found.join("\n"));
    }
}
