//! The reference for tests on any board: breadth-first search over text, with a hash map. It shares no
//! code with the crate, and is also the benchmarks' baseline.

use std::collections::{HashMap, VecDeque};

/// A bit for each black knight and for each white one, at its place among the squares in the text.
pub type Knights = [u64; 2];

pub struct AnyBfs {
    goal: String,
    /// Each square's name, and the places a jump from it.
    squares: Vec<(String, Vec<usize>)>,
    /// All that can reach the goal, nearest first.
    pub order: Vec<Knights>,
    pub pars: HashMap<Knights, usize>,
}

impl AnyBfs {
    /// Searches from `goal`, which is in the slash notation.
    pub fn run(goal: &str) -> Self {
        let mut places = Vec::new();
        for (rank, row) in (1..=goal.split('/').count()).rev().zip(goal.split('/')) {
            let files = (b'a'..).zip(row.chars()).filter(|&(_, cell)| cell != '#');
            places.extend(files.map(|(file, _)| (file, rank)));
        }
        let square = |&(file, rank): &(u8, usize)| {
            let offset =
                |other: usize| (file.abs_diff(places[other].0), rank.abs_diff(places[other].1));
            let jumps = (0..places.len()).filter(|&other| matches!(offset(other), (1, 2) | (2, 1)));
            (format!("{}{rank}", char::from(file)), jumps.collect())
        };
        let squares = places.iter().map(square).collect();
        let mut search = Self { goal: goal.into(), squares, order: vec![], pars: HashMap::new() };

        let (mut pars, mut order) = (HashMap::from([(knights(goal), 0)]), Vec::new());
        let mut queue = VecDeque::from([(knights(goal), 0)]);
        while let Some((position, par)) = queue.pop_front() {
            order.push(position);
            search.for_each_move(position, |_, _, next| {
                pars.entry(next).or_insert_with(|| {
                    queue.push_back((next, par + 1));
                    par + 1
                });
            });
        }
        (search.pars, search.order) = (pars, order);
        search
    }

    fn for_each_move(&self, [black, white]: Knights, mut visit: impl FnMut(usize, usize, Knights)) {
        let is_taken = |place: usize| (black | white) >> place & 1 == 1;
        for from in (0..self.squares.len()).filter(|&from| is_taken(from)) {
            for &to in self.squares[from].1.iter().filter(|&&to| !is_taken(to)) {
                visit(
                    from,
                    to,
                    [black, white].map(|set| set & !(1 << from) | (set >> from & 1) << to),
                );
            }
        }
    }

    /// Each move that leads closer, with where it leads.
    pub fn best_moves(&self, position: Knights) -> Vec<(String, Knights)> {
        let mut best = Vec::new();
        self.for_each_move(position, |from, to, next| {
            if self.pars[&next] < self.pars[&position] {
                best.push((format!("{}-{}", self.squares[from].0, self.squares[to].0), next));
            }
        });
        best
    }

    /// How many optimal solutions each position has, as far as 128 bits go.
    pub fn counts(&self) -> HashMap<Knights, u128> {
        let mut counts = HashMap::new();
        for &position in &self.order {
            let onward = self.best_moves(position).into_iter().map(|(_, next)| counts[&next]);
            counts.insert(position, onward.reduce(u128::saturating_add).unwrap_or(1));
        }
        counts
    }

    pub fn text(&self, [black, white]: Knights) -> String {
        let mut cells = (0..64).map(|place| match (black >> place & 1, white >> place & 1) {
            (1, _) => '1',
            (_, 1) => '0',
            _ => '*',
        });
        self.goal
            .chars()
            .map(|it| if "/#".contains(it) { it } else { cells.next().unwrap() })
            .collect()
    }
}

pub fn knights(text: &str) -> Knights {
    let cells = || text.chars().filter(|&cell| !"/#".contains(cell)).zip(0..);
    ['1', '0'].map(|colour| cells().map(|(cell, place)| u64::from(cell == colour) << place).sum())
}
