//! Odd sets, nested or apart, each of which a matching may leave by one edge only.
//!
//! From outside, such a set acts as one vertex. So a search runs on one level at a time, with the
//! sets just below it shrunk, and then mends the matching inside those whose way out has moved.

use super::forest::Forest;
use super::{Graph, Vertex, VertexSet};

/// The vertices of a graph or of one odd set, and the largest odd sets inside.
pub(super) struct Nest {
    members: VertexSet,
    /// The members that a search on this level may use: all but the inner sets' dead ends.
    open: VertexSet,
    /// The members from which the one edge out of this set can start.
    exits: VertexSet,
    inner: Vec<Nest>,
}

impl Nest {
    /// Arranges the odd sets among `vertices`, taking it that each can be left from any member.
    pub fn new(vertices: VertexSet, odd_sets: impl IntoIterator<Item = VertexSet>) -> Self {
        let mut odd_sets: Vec<VertexSet> = odd_sets.into_iter().collect();
        odd_sets.sort_by_cached_key(VertexSet::len);
        let mut outermost: Vec<Nest> = Vec::new();
        for set in odd_sets {
            let inner =
                outermost.extract_if(.., |nest| nest.members.first_in(&set).is_some()).collect();
            outermost.push(Self::around(set, inner));
        }
        Self::around(vertices, outermost)
    }

    fn around(members: VertexSet, inner: Vec<Nest>) -> Self {
        Self { open: members.clone(), exits: members.clone(), members, inner }
    }

    /// Finds the members from which each set can really be left, with the rest matched inside it.
    pub fn find_exits(&mut self, graph: &Graph, mates: &[Option<Vertex>]) {
        for set in &mut self.inner {
            set.find_exits(graph, mates);
            let mut forest = set.forest(graph, mates);
            forest.expose(&VertexSet::empty(graph.order()));
            set.exits = forest.outer().clone();
            self.open.remove_all(&set.members.difference(&set.exits));
        }
    }

    /// The odd sets that no other holds.
    pub fn outermost(&self) -> impl Iterator<Item = &VertexSet> {
        self.inner.iter().map(|set| &set.members)
    }

    pub fn forest<'a>(&'a self, graph: &'a Graph, mates: &[Option<Vertex>]) -> Forest<'a> {
        Forest::new(graph, &self.open, self.inner.iter().map(|set| &set.exits), mates)
    }

    /// Takes over the matching that a search on this level has made. The vertex that it has
    /// `exposed`, if any, keeps its old mate, for the caller to replace.
    pub fn rematch(
        &self,
        forest: &Forest,
        exposed: Option<Vertex>,
        graph: &Graph,
        mates: &mut [Option<Vertex>],
    ) {
        for set in &self.inner {
            let matched_exit =
                set.exits.first().and_then(|vertex| forest.matched_edge(vertex)).map(|edge| edge.0);
            if let Some(exit) =
                matched_exit.or(exposed.filter(|&vertex| set.members.contains(vertex)))
            {
                set.leave_from(exit, graph, mates);
            }
        }
        for (near, far) in self.open.iter().filter_map(|vertex| forest.matched_edge(vertex)) {
            mates[near] = Some(far);
        }
    }

    /// Matches every member but `exit` inside the set.
    fn leave_from(&self, exit: Vertex, graph: &Graph, mates: &mut [Option<Vertex>]) {
        if mates[exit].is_some_and(|mate| self.members.contains(mate)) {
            let mut forest = self.forest(graph, mates);
            let exposed = forest.expose(&VertexSet::of(graph.order(), [exit]));
            self.rematch(&forest, exposed, graph, mates);
        }
    }
}
