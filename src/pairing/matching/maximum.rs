//! The largest matching of a graph, and what keeps it from being perfect.

use super::forest::Forest;
use super::{Graph, Mates, Vertex, VertexSet};

/// A matching with as many edges as there can be.
pub fn maximum_matching(graph: &Graph) -> Mates {
    let mut mates = vec![None; graph.order()];
    enlarge(graph, &graph.vertices(), &mut mates);
    mates
}

/// Makes a matching as large as it can be among these vertices, and returns whether it covers them.
pub(super) fn enlarge(graph: &Graph, vertices: &VertexSet, mates: &mut [Option<Vertex>]) -> bool {
    if match_greedily(graph, vertices, mates) {
        return true;
    }
    let mut forest = Forest::new(graph, vertices, [], mates);
    let is_perfect = forest.maximise();
    for vertex in vertices.iter() {
        mates[vertex] = forest.matched_edge(vertex).map(|(_, far)| far);
    }
    is_perfect
}

/// Gives each unmatched vertex its first unmatched neighbour, and returns whether that covers all.
/// In a dense graph it leaves little for a search to do.
pub(super) fn match_greedily(
    graph: &Graph,
    vertices: &VertexSet,
    mates: &mut [Option<Vertex>],
) -> bool {
    let mut exposed =
        VertexSet::of(graph.order(), vertices.iter().filter(|&vertex| mates[vertex].is_none()));
    let mut is_perfect = true;
    while let Some(vertex) = exposed.first() {
        exposed.remove(vertex);
        mates[vertex] = graph.neighbours(vertex).first_in(&exposed);
        match mates[vertex] {
            Some(mate) => {
                exposed.remove(mate);
                mates[mate] = Some(vertex);
            }
            None => is_perfect = false,
        }
    }
    is_perfect
}

/// Tutte's proof that a graph has no perfect matching: more odd groups than vertices to serve them.
#[derive(Debug)]
pub struct Obstacle {
    /// Each has an odd number of vertices, so one of them must be matched outside it. Smallest first.
    pub odd_groups: Vec<Vec<Vertex>>,
    /// All the neighbours that the groups have outside themselves.
    pub shared_neighbours: Vec<Vertex>,
}

impl Obstacle {
    /// It has no groups if the graph has a perfect matching.
    pub fn of(graph: &Graph) -> Self {
        let vertices = graph.vertices();
        let mut forest = Forest::new(graph, &vertices, [], &maximum_matching(graph));
        forest.maximise();
        let mut alone = forest.outer().clone();
        forest.blossoms().for_each(|blossom| alone.remove_all(blossom));
        let blossoms = forest.blossoms().map(|blossom| blossom.iter().collect());
        let mut odd_groups: Vec<Vec<Vertex>> =
            alone.iter().map(|vertex| vec![vertex]).chain(blossoms).collect();
        odd_groups.sort_by_key(|group| (group.len(), group[0]));
        Self { odd_groups, shared_neighbours: forest.inner().iter().collect() }
    }
}
