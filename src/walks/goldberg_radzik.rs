//! Distances to the target when weights may be negative.
//!
//! This is Bellman–Ford in Goldberg and Radzik's order: each pass sorts the vertices so that an
//! improvement runs down a whole chain of edges at once. An acyclic graph takes one pass.

use std::mem;

use super::Error;
use super::graph::{Edge, Graph};
use super::groups::Groups;
use super::tree::Tree;
use super::visited::Visited;

/// How many times edges may be looked at. The worst case, vertices × edges, could take days.
pub(super) const WORK_LIMIT: usize = 500_000_000;

pub(super) fn grow(graph: &Graph, limit: usize) -> Result<(Tree, Vec<i128>), Error> {
    let edges = &*graph.edges;
    let incoming = incoming_from_source(graph);
    let mut tree = Tree::empty(graph);
    let mut distances = vec![0_i128; graph.vertex_count];
    // The vertices whose incoming edges have not yet heard of their latest distance.
    let mut improved = vec![graph.target];
    let mut is_improved = vec![false; graph.vertex_count];
    is_improved[graph.target as usize] = true;
    let mut visited = Visited::default();
    let (mut work, mut next_cycle_check) = (0, 0);

    while !improved.is_empty() {
        let order = postorder(mem::take(&mut improved), &incoming, &mut visited, |index| {
            work += 1;
            let Edge { from, to, weight } = edges[index as usize];
            let is_tight = tree.contains(to)
                && distances[to as usize] + i128::from(weight) <= distances[from as usize];
            (is_tight || !tree.contains(from)).then_some(from)
        });
        for &vertex in order.iter().rev() {
            if !mem::take(&mut is_improved[vertex as usize]) {
                continue;
            }
            for &index in incoming.of(vertex) {
                work += 1;
                let Edge { from, weight, .. } = edges[index as usize];
                let through = distances[vertex as usize] + i128::from(weight);
                if !tree.contains(from) || through < distances[from as usize] {
                    distances[from as usize] = through;
                    tree.set_exit(from, index);
                    if !mem::replace(&mut is_improved[from as usize], true) {
                        improved.push(from);
                    }
                }
            }
        }
        improved.retain(|&vertex| is_improved[vertex as usize]);

        // A check visits every vertex, so it waits until as much other work has been done.
        if work >= next_cycle_check {
            next_cycle_check = work + graph.vertex_count;
            if let Some(edge) = edge_on_cycle(graph, &tree) {
                return Err(Error::NegativeCycle { vertex: graph.named_edges[edge as usize].from });
            }
        }
        if work > limit {
            return Err(Error::WorkLimit { limit });
        }
    }
    Ok((tree, distances))
}

/// Incoming edges, less those that the source cannot reach: negative cycles there are harmless.
fn incoming_from_source(graph: &Graph) -> Groups<u32> {
    let outgoing = graph.edges_by(|edge| edge.from);
    let head = |index| Some(graph.edges[index as usize].to);
    let mut is_reached = vec![false; graph.vertex_count];
    for vertex in postorder(vec![graph.source], &outgoing, &mut Visited::default(), head) {
        is_reached[vertex as usize] = true;
    }
    let reached = graph.edges.iter().zip(0..).filter(|(edge, _)| is_reached[edge.from as usize]);
    Groups::new(graph.vertex_count, reached.map(|(edge, index)| (edge.to, index)))
}

/// Depth-first search from `roots`, over each edge for which `follow` gives the far end.
fn postorder(
    roots: Vec<u32>,
    edges: &Groups<u32>,
    visited: &mut Visited,
    mut follow: impl FnMut(u32) -> Option<u32>,
) -> Vec<u32> {
    visited.clear();
    let (mut order, mut stack) = (Vec::new(), Vec::new());
    for root in roots {
        if visited.insert(root) {
            stack.push((root, edges.of(root).iter()));
        }
        while let Some((vertex, rest)) = stack.last_mut() {
            if let Some(next) = rest.find_map(|&edge| follow(edge).filter(|&v| visited.insert(v))) {
                stack.push((next, edges.of(next).iter()));
            } else {
                order.push(*vertex);
                stack.pop();
            }
        }
    }
    order
}

/// Exits form a cycle only if it is negative, and a negative cycle makes them form one in the end.
fn edge_on_cycle(graph: &Graph, tree: &Tree) -> Option<u32> {
    let mut reached_from = vec![None; graph.vertex_count];
    for start in 0..graph.vertex_count as u32 {
        let mut vertex = start;
        while let Some(exit) = tree.exit(vertex) {
            match reached_from[vertex as usize] {
                Some(earlier) if earlier == start => return Some(exit),
                Some(_) => break,
                None => reached_from[vertex as usize] = Some(start),
            }
            vertex = graph.edges[exit as usize].to;
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every vertex has an edge to every later one, and the more edges a way takes the better.
    fn acyclic(vertices: u32) -> Vec<Edge> {
        let pairs = (0..vertices).flat_map(|to| (0..to).map(move |from| (from, to, -1).into()));
        let mut edges: Vec<Edge> = pairs.collect();
        fastrand::Rng::with_seed(1).shuffle(&mut edges);
        edges
    }

    #[test]
    fn an_acyclic_graph_takes_one_pass_and_a_lower_limit_is_an_error() {
        let edges = acyclic(100);
        let graph = Graph::new(&edges, 0, 99).unwrap();
        let one_pass = 2 * edges.len();
        assert_eq!(grow(&graph, one_pass).unwrap().1[0], -99);
        let limit = one_pass - 1;
        assert_eq!(grow(&graph, limit).err(), Some(Error::WorkLimit { limit }));
    }
}
