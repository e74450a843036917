//! Dijkstra's algorithm, run backwards from the target. No weight may be negative.

use super::adjacency::Adjacency;
use super::graph::{Edge, Graph};
use super::memory::{Array, OutOfMemory, TryPush, try_with_capacity};
use super::queue::Queue;
use super::tree::{Tree, TreeEdge};

/// Distances saturate here. That is harmless, as any walk through such a vertex overflows.
const MAX_DISTANCE: u64 = u64::MAX - 1;

/// The tree, and each node's distance to the target.
pub(super) fn shortest_path_tree(graph: &Graph) -> Result<(Tree, Vec<i128>), OutOfMemory> {
    let edges = &*graph.edges;
    let incoming = Adjacency::new(graph.vertex_count, edges.iter().map(|edge| edge.to), 0_u32..)?;
    // Each vertex's tentative distance with its bits inverted, so that zeroed memory is infinity.
    let labels = &mut *Array::zeroed(graph.vertex_count)?;
    let mut tree = Tree::new(graph)?;
    let mut distances = try_with_capacity(graph.vertex_count)?;
    let mut queue = Queue::new()?;
    labels[graph.target as usize] = !0;
    queue.push(0, (graph.target, TreeEdge::default()))?;
    while let Some((distance, (vertex, tree_edge))) = queue.pop()? {
        if distance > !labels[vertex as usize] {
            continue;
        }
        let parent = tree.add(vertex, tree_edge)?;
        distances.try_push(distance.into())?;
        for &edge in incoming.of(vertex) {
            let Edge { from, weight, .. } = edges[edge as usize];
            let through = distance.saturating_add(weight.cast_unsigned()).min(MAX_DISTANCE);
            if through < !labels[from as usize] {
                labels[from as usize] = !through;
                queue.push(through, (from, TreeEdge { edge, parent }))?;
            }
        }
    }
    Ok((tree, distances))
}
