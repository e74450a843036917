//! Distances to the target when weights may be negative.
//!
//! This is Bellman–Ford in Goldberg and Radzik's order: each pass sorts the vertices so that an
//! improvement runs down a whole chain of edges at once. An acyclic graph takes one pass.

use std::{iter, mem};

use bytemuck::{Pod, Zeroable};

use super::Error;
use super::adjacency::Adjacency;
use super::graph::{Edge, Graph};
use super::memory::{Array, OutOfMemory, TryPush, try_zeros};
use super::tree::{Tree, TreeEdge};

/// The most edge visits allowed. The worst case, vertices × edges, could take days.
pub(super) const WORK_LIMIT: usize = 500_000_000;

/// An edge in the adjacency list of the vertex that it enters.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Incoming {
    from: u32,
    /// Its index in the graph.
    edge: u32,
    weight: i64,
}

/// The shortest paths to the target that are known so far.
struct Labels {
    reached: Vec<bool>,
    /// 128 bits, because part of a walk may overflow 64 bits even if the whole does not.
    distances: Array<i128>,
    links: Array<Link>,
}

/// The first edge of such a path.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Link {
    /// The edge's index plus one, or 0 for none.
    edge: u32,
    to: u32,
}

/// The tree, and each node's distance to the target.
pub(super) fn shortest_path_tree(graph: &Graph, limit: usize) -> Result<(Tree, Vec<i128>), Error> {
    let incoming = incoming_from_source(graph)?;
    let mut labels = Labels::new(graph)?;
    // The vertices whose incoming edges have not been relaxed since their distance fell.
    let mut improved = vec![graph.target];
    let mut is_improved: Vec<bool> = try_zeros(graph.vertex_count)?;
    is_improved[graph.target as usize] = true;
    let mut visited = try_zeros(graph.vertex_count)?;
    let (mut work, mut next_cycle_check) = (0, 0);

    while !improved.is_empty() {
        let (reached, distances) = (&mut labels.reached, &mut *labels.distances);
        let order = postorder(&mem::take(&mut improved), &incoming, &mut visited, |to, edge| {
            work += 1;
            let through = distances[to as usize] + i128::from(edge.weight);
            let is_tight = reached[to as usize] && through <= distances[edge.from as usize];
            (is_tight || !reached[edge.from as usize]).then_some(edge.from)
        })?;
        for &to in order.iter().rev() {
            visited[to as usize] = false;
            if !mem::replace(&mut is_improved[to as usize], false) {
                continue;
            }
            for &Incoming { from, edge, weight } in incoming.of(to) {
                work += 1;
                let through = distances[to as usize] + i128::from(weight);
                if !mem::replace(&mut reached[from as usize], true)
                    || through < distances[from as usize]
                {
                    distances[from as usize] = through;
                    labels.links[from as usize] = Link { edge: edge + 1, to };
                    if !mem::replace(&mut is_improved[from as usize], true) {
                        improved.try_push(from)?;
                    }
                }
            }
        }
        improved.retain(|&vertex| is_improved[vertex as usize]);

        // A check visits every vertex, so it waits until as much other work has been done.
        if work >= next_cycle_check {
            next_cycle_check = work + graph.vertex_count;
            if let Some(edge) = labels.edge_on_cycle()? {
                return Err(Error::NegativeCycle {
                    vertex: graph.original_edges[edge as usize].from,
                });
            }
        }
        if work > limit {
            return Err(Error::WorkLimit { limit });
        }
    }
    drop(incoming);
    Ok(labels.to_tree(graph)?)
}

/// Leaves out the edges that the source cannot reach, as a negative cycle among them is harmless.
fn incoming_from_source(graph: &Graph) -> Result<Adjacency<Incoming>, OutOfMemory> {
    let (froms, tos) = (graph.edges.iter().map(|it| it.from), graph.edges.iter().map(|it| it.to));
    let outgoing = Adjacency::new(graph.vertex_count, froms, tos)?;
    let mut reached = try_zeros(graph.vertex_count)?;
    postorder(&[graph.source], &outgoing, &mut reached, |_, to| Some(to))?;
    let edges = graph.edges.iter().zip(0..).filter(|(edge, _)| reached[edge.from as usize]);
    let incoming = |(&Edge { from, weight, .. }, edge)| Incoming { from, edge, weight };
    Adjacency::new(graph.vertex_count, edges.clone().map(|(edge, _)| edge.to), edges.map(incoming))
}

/// Depth-first search from `roots`. `follow` returns an edge's other end, or `None` to skip it.
fn postorder<E: Pod>(
    roots: &[u32],
    edges: &Adjacency<E>,
    visited: &mut [bool],
    mut follow: impl FnMut(u32, E) -> Option<u32>,
) -> Result<Vec<u32>, OutOfMemory> {
    let (mut order, mut stack) = (Vec::new(), Vec::new());
    for &root in roots {
        if !mem::replace(&mut visited[root as usize], true) {
            stack.try_push((root, edges.of(root).iter()))?;
        }
        while let Some((vertex, rest)) = stack.last_mut() {
            match rest.find_map(|&edge| follow(*vertex, edge)) {
                Some(next) if !mem::replace(&mut visited[next as usize], true) => {
                    stack.try_push((next, edges.of(next).iter()))?;
                }
                Some(_) => {}
                None => {
                    order.try_push(*vertex)?;
                    stack.pop();
                }
            }
        }
    }
    Ok(order)
}

impl Labels {
    fn new(graph: &Graph) -> Result<Self, OutOfMemory> {
        let count = graph.vertex_count;
        let mut reached = try_zeros(count)?;
        reached[graph.target as usize] = true;
        Ok(Self { reached, distances: Array::zeroed(count)?, links: Array::zeroed(count)? })
    }

    /// A cycle of links is always negative, and a negative cycle eventually makes one.
    fn edge_on_cycle(&self) -> Result<Option<u32>, OutOfMemory> {
        let links = &*self.links;
        let rounds = &mut *Array::zeroed(links.len())?;
        for (mut vertex, round) in (0..links.len()).zip(1_u32..) {
            while let Some(edge) = links[vertex].edge.checked_sub(1) {
                match rounds[vertex] {
                    0 => rounds[vertex] = round,
                    earlier if earlier == round => return Ok(Some(edge)),
                    _ => break,
                }
                vertex = links[vertex].to as usize;
            }
        }
        Ok(None)
    }

    fn to_tree(&self, graph: &Graph) -> Result<(Tree, Vec<i128>), OutOfMemory> {
        let mut tree = Tree::new(graph)?;
        let mut distances = Vec::new();
        let mut node = tree.add(graph.target, TreeEdge::default())?;
        distances.try_push(0)?;
        // A vertex can be added only after its parent.
        let mut waiting = Vec::new();
        for start in (0..graph.vertex_count as u32).filter(|&vertex| self.reached[vertex as usize])
        {
            for vertex in iter::successors(Some(start), |&it| Some(self.links[it as usize].to)) {
                if let Some(known) = tree.node(vertex) {
                    node = known;
                    break;
                }
                waiting.try_push(vertex)?;
            }
            while let Some(vertex) = waiting.pop() {
                let edge = self.links[vertex as usize].edge - 1;
                node = tree.add(vertex, TreeEdge { edge, parent: node })?;
                distances.try_push(self.distances[vertex as usize])?;
            }
        }
        Ok((tree, distances))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every vertex has an edge of weight -1 to every later one.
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
        let (tree, distances) = shortest_path_tree(&graph, one_pass).unwrap();
        assert_eq!(distances[tree.node(0).unwrap() as usize], -99);
        let limit = one_pass - 1;
        assert_eq!(shortest_path_tree(&graph, limit).err(), Some(Error::WorkLimit { limit }));
    }
}
