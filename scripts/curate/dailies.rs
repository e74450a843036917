//! The daily puzzles. More weeks add rows and change none.

use crate::measures::{Kind, Measures};
use crate::stock::Stock;

const WEEKS: usize = 270;

type Rule = fn(&Measures) -> bool;

/// Each day's par and rule, from Monday.
const WEEK: [(u8, Rule); 7] = [
    (6, |it| !it.defeats_greed && it.count(Kind::Park) == 0),
    (8, |it| it.count(Kind::Detour) > 0 && it.count(Kind::Park) == 0),
    (9, |it| it.defeats_greed && it.count(Kind::Park) == 0),
    (10, |it| it.defeats_greed && it.count(Kind::Park) == 0),
    (11, |it| it.defeats_greed && it.count(Kind::Park) == 1),
    (12, |it| it.defeats_greed && it.count(Kind::Park) == 1),
    (14, |it| it.defeats_greed && it.count(Kind::Park) >= 2),
];

pub fn list(stock: &mut Stock) -> Vec<String> {
    let days = WEEK.map(|(par, rule)| {
        // Boards with two strays are few, and a chapter needs them.
        let offers = stock.offer(par, |board| board.misplaced().len() > 2);
        let chosen: Vec<_> =
            offers.filter(|it| it.solutions == 1 && rule(it)).take(WEEKS).collect();
        assert_eq!(chosen.len(), WEEKS, "par {par} has too few puzzles");
        chosen
    });
    let mut rows = vec!["position\tpar".to_owned()];
    for daily in (0..WEEKS).flat_map(|week| days.iter().map(move |day| &day[week])) {
        stock.take(daily.board);
        rows.push(format!("{}\t{}", daily.board, daily.par));
    }
    rows
}
