//! The search for walks on the graphs that break simpler searches.

#![cfg(not(target_arch = "wasm32"))]

use knight_spirit::walks::{Edge, Error, Options, Ties, Walks};

const ALL: Options = Options { ties: Ties::Count, skip_empty: false };
const DISTINCT: Options = Options { ties: Ties::Skip, skip_empty: false };

fn lengths(edges: &[Edge], target: u32, options: Options, k: usize) -> Vec<i64> {
    let walks = Walks::new(edges, 0, target, options).unwrap();
    walks.take(k).map(|walk| walk.unwrap().length()).collect()
}

#[test]
fn any_number_can_name_a_vertex() {
    let (far, middle) = (u32::MAX, 1 << 30);
    let edges =
        [(far, 7, 1), (7, middle, 2), (middle, far, 3), (middle, middle, -1)].map(Edge::from);
    let walk = Walks::new(&edges[..3], far, 7, ALL).unwrap().nth(1).unwrap().unwrap();
    assert!(walk.vertices().eq([far, 7, middle, far, 7]));
    let error = Walks::new(&edges, far, 7, ALL).unwrap_err();
    assert_eq!(error, Error::NegativeCycle { vertex: middle });
}

#[test]
fn distinct_lengths_do_not_enumerate_ties() {
    // Each of 200 hops has two edges of weight 1 and one of weight 2: 2^200 shortest walks.
    let edges: Vec<Edge> = (0..200).flat_map(|v| [1, 1, 2].map(|w| (v, v + 1, w).into())).collect();
    assert_eq!(lengths(&edges, 200, DISTINCT, 1000), (200..=400).collect::<Vec<_>>());
}

#[test]
fn long_walks_cost_no_more_than_short_ones() {
    // Written out, these walks would have 5 × 10^14 edges.
    let n = 100_000;
    let ring: Vec<Edge> = (0..n).map(|v| (v, (v + 1) % n, 1).into()).collect();
    let laps: Vec<i64> = (0..100_000).map(|lap| lap * i64::from(n) + 1).collect();
    assert_eq!(lengths(&ring, 1, ALL, laps.len()), laps);
    assert_eq!(lengths(&ring, 1, DISTINCT, laps.len()), laps);
}

#[test]
fn detours_along_a_long_path_come_in_order() {
    // Any two detours cost more than any one, so the first walks take one each.
    let n = 5000;
    let mut detours: Vec<i64> = (10_000..).take(n as usize).collect();
    let expected: Vec<i64> = [0].into_iter().chain(detours.clone()).chain([20_001]).collect();
    fastrand::Rng::with_seed(1).shuffle(&mut detours);
    let hops = (0..n).zip(detours).flat_map(|(v, detour)| [(v, v + 1, 0), (v, v + 1, detour)]);
    let edges: Vec<Edge> = hops.map(Edge::from).collect();
    assert_eq!(lengths(&edges, n, ALL, expected.len()), expected);
}

#[test]
fn a_long_negative_cycle_is_found_and_a_vertex_on_it_named() {
    let n = 200_000;
    let mut edges: Vec<Edge> = (0..n).map(|v| (v, v + 1, -1).into()).collect();
    assert_eq!(lengths(&edges, n, ALL, 2), [-i64::from(n)]);
    edges.push((150_000, 50_000, 99_999).into());
    let error = Walks::new(&edges, 0, n, ALL).unwrap_err();
    assert!(matches!(error, Error::NegativeCycle { vertex: 50_000..=150_000 }), "{error}");
}

#[test]
fn skipping_past_an_overflow_reports_it() {
    let edges = [Edge::from((0, 0, 1 << 62))];
    assert_eq!(Walks::new(&edges, 0, 0, ALL).unwrap().nth(9).unwrap().err(), Some(Error::Overflow));
}

#[test]
fn another_thread_can_read_a_walk_while_the_search_continues() {
    let edges = [Edge::from((0, 0, 1))];
    let walks = Walks::new(&edges, 0, 0, ALL).unwrap();
    std::thread::scope(|scope| {
        for (laps, walk) in walks.take(5).enumerate() {
            scope.spawn(move || assert_eq!(walk.unwrap().edges().count(), laps));
        }
    });
}
