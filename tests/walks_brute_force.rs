//! The search for walks against brute force, on seeded graphs and under every option.

#![cfg(not(target_arch = "wasm32"))]

use std::collections::HashSet;

use fastrand::Rng;
use knight_spirit::walks::{Edge, Error, Options, Ties, Walk, Walks};

#[derive(Debug)]
struct Case {
    edges: Vec<Edge>,
    source: u32,
    target: u32,
    options: Options,
}

impl Case {
    fn vertex_count(&self) -> usize {
        let ends = self.edges.iter().map(|edge| edge.from.max(edge.to));
        ends.fold(self.source.max(self.target), u32::max) as usize + 1
    }

    /// By Floyd–Warshall: the vertices on a route, and those of them with a negative closed walk.
    fn routes(&self) -> (Vec<bool>, Vec<u32>) {
        let n = self.vertex_count();
        let mut distance = vec![vec![None::<i128>; n]; n];
        let lower = |old: &mut Option<i128>, new| *old = Some(old.map_or(new, |old| old.min(new)));
        (0..n).for_each(|v| distance[v][v] = Some(0));
        for edge in &self.edges {
            lower(&mut distance[edge.from as usize][edge.to as usize], edge.weight.into());
        }
        for (via, from, to) in (0..n * n * n).map(|i| (i / (n * n), i / n % n, i % n)) {
            if let (Some(first), Some(second)) = (distance[from][via], distance[via][to]) {
                lower(&mut distance[from][to], first.saturating_add(second));
            }
        }
        let (source, target) = (self.source as usize, self.target as usize);
        let on_route: Vec<bool> =
            (0..n).map(|v| distance[source][v].and(distance[v][target]).is_some()).collect();
        let negative = (0..n).filter(|&v| on_route[v] && distance[v][v] < Some(0));
        let negative = negative.map(|v| v as u32).collect();
        (on_route, negative)
    }

    /// Keeps the `k` least lengths to each vertex, and adds an edge to them until none changes.
    fn brute_force(&self, on_route: &[bool], k: usize) -> Vec<i128> {
        let extended = |lengths: &[Vec<i128>], vertex: u32, with_empty: bool| {
            let mut list = if with_empty && vertex == self.source { vec![0] } else { vec![] };
            for edge in self.edges.iter().filter(|e| e.to == vertex && on_route[vertex as usize]) {
                list.extend(
                    lengths[edge.from as usize].iter().map(|l| l + i128::from(edge.weight)),
                );
            }
            list.sort_unstable();
            if self.options.ties == Ties::Skip {
                list.dedup();
            }
            list.truncate(k);
            list
        };
        let mut lengths = vec![Vec::new(); on_route.len()];
        loop {
            let next: Vec<_> =
                (0..on_route.len() as u32).map(|vertex| extended(&lengths, vertex, true)).collect();
            if next == lengths {
                return extended(&lengths, self.target, !self.options.skip_empty);
            }
            lengths = next;
        }
    }

    fn assert_is_a_walk(&self, walk: &Walk) {
        let (mut vertices, mut length) = (vec![self.source], 0);
        for edge in walk.edges().map(|index| self.edges[index]) {
            assert_eq!(vertices.last(), Some(&edge.from), "{self:?}");
            vertices.push(edge.to);
            length += i128::from(edge.weight);
        }
        assert_eq!((vertices.last(), length), (Some(&self.target), walk.length().into()));
        assert!(vertices.len() > 1 || !self.options.skip_empty, "{self:?}");
        assert!(walk.vertices().eq(vertices), "{self:?}");
    }

    fn check(&self, k: usize) {
        let (on_route, negative) = self.routes();
        let walks = match Walks::new(&self.edges, self.source, self.target, self.options) {
            Err(Error::NegativeCycle { vertex }) if negative.contains(&vertex) => return,
            Ok(walks) if negative.is_empty() => walks.take(k).collect::<Vec<_>>(),
            other => panic!("{other:?}, with negative cycles at {negative:?} in {self:?}"),
        };
        let fitting = |length| i64::try_from(length).ok().filter(|&length| length != i64::MIN);
        let lengths = self.brute_force(&on_route, k).into_iter();
        let mut expected: Vec<_> = lengths.map(|l| fitting(l).ok_or(Error::Overflow)).collect();
        if let Some(first_error) = expected.iter().position(Result::is_err) {
            expected.truncate(first_error + 1);
        }
        let found: Vec<_> = walks.iter().map(|walk| Ok(walk.clone()?.length())).collect();
        assert_eq!(found, expected, "{self:?}");

        // The lengths alone, from the start and from some way in.
        for passed in [0, k / 4] {
            let mut rest = Walks::new(&self.edges, self.source, self.target, self.options).unwrap();
            let mut found: Vec<_> = rest.by_ref().take(passed).map(|it| Ok(it?.length())).collect();
            found.extend(rest.lengths().take(k - passed));
            assert_eq!(found, expected, "{self:?}");
        }

        let mut seen = HashSet::new();
        for walk in walks.iter().flatten() {
            self.assert_is_a_walk(walk);
            assert!(seen.insert(walk.edges().collect::<Vec<_>>()), "a walk twice in {self:?}");
        }
    }
}

fn check_graphs(count: u64, k: usize, draw: impl Fn(&mut Rng) -> (Vec<Edge>, u32, u32)) {
    for seed in 0..count {
        let (edges, source, target) = draw(&mut Rng::with_seed(seed));
        for ties in [Ties::Count, Ties::Skip] {
            for skip_empty in [false, true] {
                let options = Options { ties, skip_empty };
                Case { edges: edges.clone(), source, target, options }.check(k);
            }
        }
    }
}

/// Small enough that loops, parallel edges and a source equal to the target are all common.
fn small_graph(rng: &mut Rng, weight: impl Fn(&mut Rng) -> i64) -> (Vec<Edge>, u32, u32) {
    let n = rng.u32(1..=8);
    let edges = (0..rng.u32(0..=16)).map(|_| (rng.u32(..n), rng.u32(..n), weight(rng)).into());
    (edges.collect(), rng.u32(..n), rng.u32(..n))
}

#[test]
fn ties_and_zero_cycles() {
    check_graphs(1500, 25, |rng| small_graph(rng, |rng| rng.i64(0..=3)));
}

#[test]
fn weights_of_every_size() {
    check_graphs(1000, 25, |rng| small_graph(rng, |rng| rng.i64(0..1 << 40) >> rng.u32(..40)));
}

#[test]
fn negative_cycles_on_and_off_the_way() {
    check_graphs(2000, 15, |rng| small_graph(rng, |rng| rng.i64(-3..=6)));
}

#[test]
fn many_negative_weights_and_no_negative_cycle() {
    check_graphs(1000, 15, |rng| {
        let (mut edges, source, target) = small_graph(rng, |rng| rng.i64(0..=4));
        let heights: Vec<i64> = (0..8).map(|_| rng.i64(0..50)).collect();
        for edge in &mut edges {
            edge.weight += heights[edge.to as usize] - heights[edge.from as usize];
        }
        (edges, source, target)
    });
}

#[test]
fn overflow_exactly_when_a_length_does_not_fit() {
    let weights = [i64::MIN, -i64::MAX, -1, 0, 1, 1 << 62, i64::MAX - 1, i64::MAX];
    for weights in [&weights[..], &weights[3..]] {
        check_graphs(2000, 8, |rng| small_graph(rng, |rng| *rng.choice(weights).unwrap()));
    }
}

#[test]
fn deep_trees() {
    check_graphs(30, 150, |rng| {
        let n = 50;
        let mut edges: Vec<Edge> =
            (1..n).map(|v| (v, v - rng.u32(1..=v.min(2)), 1).into()).collect();
        edges.extend((0..100).map(|_| Edge::from((rng.u32(..n), rng.u32(..n), rng.i64(50..400)))));
        (edges, n - 1, 0)
    });
}

#[test]
fn lengths_with_many_walks_among_lengths_with_few() {
    check_graphs(150, 40, |rng| {
        let n = rng.u32(10..70);
        let weights = [[0, 1, 1, 2], [0, 0, 0, 97], [0, 10, 10, 101], [5, 5, 5, 5]][rng.usize(..4)];
        let heights: Vec<i64> = (0..n).map(|_| rng.i64(0..2) * i64::from(n % 2)).collect();
        let edges = (0..rng.u32(n..3 * n)).map(|_| {
            let (from, to, weight) = (rng.u32(..n), rng.u32(..n), weights[rng.usize(..4)]);
            (from, to, weight + heights[to as usize] - heights[from as usize]).into()
        });
        (edges.collect(), 0, 1)
    });
}
