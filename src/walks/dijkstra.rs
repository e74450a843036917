//! Dijkstra's algorithm, run backwards from the target. No weight may be negative.

use super::graph::Graph;
use super::queue::Queue;
use super::tree::Tree;

/// Distances stop at `u64::MAX`, which is harmless: any walk through such a vertex overflows.
pub(super) fn grow(graph: &Graph) -> (Tree, Vec<u64>) {
    let edges = &*graph.edges;
    let incoming = graph.edges_by(|edge| edge.to);
    let mut tree = Tree::empty(graph);
    let mut distances = vec![0; graph.vertex_count];
    let mut queue = Queue::new();
    queue.push(0, graph.target);
    while let Some((distance, vertex)) = queue.pop() {
        if distance > distances[vertex as usize] {
            continue;
        }
        for &index in incoming.of(vertex) {
            let edge = edges[index as usize];
            let through = distance.saturating_add(edge.weight.unsigned_abs());
            if !tree.contains(edge.from) || through < distances[edge.from as usize] {
                distances[edge.from as usize] = through;
                tree.set_exit(edge.from, index);
                queue.push(through, edge.from);
            }
        }
    }
    (tree, distances)
}
