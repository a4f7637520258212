//! Edmonds' search for alternating paths.

use std::collections::VecDeque;

use fastrand::Rng;
use rustc_hash::FxHashMap;

use super::set::SparseSet;
use super::{Graph, Vertex, VertexSet};

/// A vertex, or a set of vertices that acts as one. It goes by its smallest vertex.
type Node = Vertex;

/// An edge as one node sees it.
#[derive(Clone, Copy)]
struct Edge {
    own: Vertex,
    other: Vertex,
}

/// What is known of one vertex, and of its node if the node goes by this vertex.
#[derive(Clone, Copy)]
struct Slot {
    node: Node,
    /// The far end of the node's matched edge.
    mate: Option<Vertex>,
    /// The unmatched edge by which an alternating path leaves the node for the root.
    link: Edge,
    /// The next node on the way to the base of the blossom that holds this one.
    blossom: Node,
    /// The last walk to the root that passed here.
    walk: usize,
}

/// Alternating trees over a matching, which the forest copies and changes.
///
/// A vertex is *outer* if the matching can be shifted so that it, and not its tree's root, is
/// left out. The other vertices of a tree are *inner*.
pub(super) struct Forest<'a> {
    graph: &'a Graph,
    open: &'a VertexSet,
    shrunk: FxHashMap<Node, &'a VertexSet>,
    slots: Vec<Slot>,
    /// The vertices of each blossom, by its base.
    blossoms: FxHashMap<Node, VertexSet>,
    unreached: VertexSet,
    outer: VertexSet,
    /// The outer vertices that the search has just found.
    found: Vec<Vertex>,
    /// The nodes of the latest tree.
    tree: Vec<Node>,
    walks: usize,
    /// Decides only which of several paths is found first.
    scatter: Rng,
}

impl<'a> Forest<'a> {
    /// A search among the `open` vertices, in which each `shrunk` set of them acts as one.
    pub fn new(
        graph: &'a Graph,
        open: &'a VertexSet,
        shrunk: impl IntoIterator<Item = &'a VertexSet>,
        mates: &[Option<Vertex>],
    ) -> Self {
        let slot =
            |v| Slot { node: v, mate: None, link: Edge { own: v, other: v }, blossom: v, walk: 0 };
        let mut slots: Vec<Slot> = (0..graph.order()).map(slot).collect();
        let shrunk: FxHashMap<_, _> =
            shrunk.into_iter().filter_map(|set| Some((set.first()?, set))).collect();
        for (&node, set) in &shrunk {
            set.iter().for_each(|vertex| slots[vertex].node = node);
        }
        for vertex in open.iter() {
            let node = slots[vertex].node;
            if let Some(mate) =
                mates[vertex].filter(|&mate| open.contains(mate) && slots[mate].node != node)
            {
                slots[node].mate = Some(mate);
            }
        }
        Self {
            graph,
            open,
            shrunk,
            slots,
            blossoms: FxHashMap::default(),
            unreached: open.clone(),
            outer: VertexSet::empty(graph.order()),
            found: Vec::new(),
            tree: Vec::new(),
            walks: 0,
            scatter: Rng::with_seed(0),
        }
    }

    /// The matched edge that leaves this vertex's node: its end in the node, then its far end.
    pub fn matched_edge(&self, vertex: Vertex) -> Option<(Vertex, Vertex)> {
        let far = self.mate(self.node(vertex))?;
        Some((self.mate(self.node(far))?, far))
    }

    pub fn outer(&self) -> &VertexSet {
        &self.outer
    }

    pub fn inner(&self) -> VertexSet {
        let mut inner = self.open.difference(&self.unreached);
        inner.remove_all(&self.outer);
        inner
    }

    /// The blossoms that the search has formed.
    pub fn blossoms(&self) -> impl Iterator<Item = &VertexSet> {
        self.blossoms.values()
    }

    /// Makes the matching as large as it can be, and returns whether it is perfect. If it is not,
    /// a full tree stands on each node that is left out.
    pub fn maximise(&mut self) -> bool {
        let graph = self.graph;
        let mut exposed = VertexSet::of(graph.order(), self.exposed());
        let mut is_perfect = true;
        while let Some(root) = exposed.first() {
            self.for_each_vertex(root, |vertex| exposed.remove(vertex));
            let ends = exposed.sparse();
            let way_out = |vertex| Some((vertex, graph.neighbours(vertex).first_in_sparse(&ends)?));
            let Some((near, far)) = self.grow(root, None, way_out) else {
                is_perfect = false;
                continue;
            };
            let reached = self.node(far);
            self.shift(near, Some(far));
            self.slots[reached].mate = Some(near);
            self.for_each_vertex(reached, |vertex| exposed.remove(vertex));
            self.fell_tree();
        }
        is_perfect
    }

    /// Where one node is left out, shifts the matching to leave out a `wanted` vertex in its
    /// place, and returns that vertex. If there is none, the full tree stands.
    pub fn expose(&mut self, wanted: &VertexSet) -> Option<Vertex> {
        let root = self.exposed().next()?;
        let leads = VertexSet::of(
            self.graph.order(),
            wanted.iter().filter_map(|vertex| self.mate(self.node(vertex))),
        );
        let found = self.grow(root, Some(&leads.sparse()), |vertex| {
            wanted.contains(vertex).then_some(vertex)
        })?;
        self.shift(found, None);
        Some(found)
    }

    fn exposed(&self) -> impl Iterator<Item = Vertex> {
        self.open.iter().filter(|&vertex| self.mate(self.node(vertex)).is_none())
    }

    fn node(&self, vertex: Vertex) -> Node {
        self.slots[vertex].node
    }

    fn mate(&self, node: Node) -> Option<Vertex> {
        self.slots[node].mate
    }

    /// The node that a node of a tree, other than its root, is matched to.
    fn matched_node(&self, node: Node) -> Node {
        self.node(self.mate(node).expect("only the root of a tree is unmatched"))
    }

    fn for_each_vertex(&self, node: Node, visit: impl FnMut(Vertex)) {
        visit_node(&self.shrunk, node, visit);
    }

    /// Grows a tree until an outer vertex meets the goal, or the tree can grow no more. `leads`
    /// are the vertices to step to first.
    ///
    /// It grows from the oldest and the newest vertex by turns, each time into another part of the
    /// graph. In a dense graph that soon finds a path, short or long, where a search in order would
    /// list whole classes of dead ends.
    fn grow<T>(
        &mut self,
        root: Node,
        leads: Option<&SparseSet>,
        goal: impl Fn(Vertex) -> Option<T>,
    ) -> Option<T> {
        self.found.clear();
        self.tree.clear();
        self.reach(root);
        self.make_outer(root);
        let mut unfinished = VecDeque::new();
        loop {
            if let Some(met) = self.found.iter().find_map(|&vertex| goal(vertex)) {
                return Some(met);
            }
            unfinished.extend(self.found.drain(..));
            let position = if self.scatter.bool() { 0 } else { unfinished.len().checked_sub(1)? };
            let vertex = *unfinished.get(position)?;
            if !(self.extend_from(vertex, leads) || self.close_blossom_at(vertex)) {
                unfinished.remove(position);
            }
        }
    }

    /// Adds one unreached neighbour and its mate to the tree, if there is one.
    fn extend_from(&mut self, vertex: Vertex, leads: Option<&SparseSet>) -> bool {
        let neighbours = self.graph.neighbours(vertex);
        let lead = leads
            .and_then(|leads| neighbours.first_in_sparse(leads))
            .filter(|&lead| self.unreached.contains(lead));
        let Some(neighbour) =
            lead.or_else(|| neighbours.any_in(&self.unreached, self.scatter.usize(..)))
        else {
            return false;
        };
        let inner = self.node(neighbour);
        let outer = self.matched_node(inner);
        self.slots[inner].link = Edge { own: neighbour, other: vertex };
        self.reach(inner);
        self.reach(outer);
        self.make_outer(outer);
        true
    }

    /// Shrinks one odd cycle through an edge to another outer vertex, if there is one.
    fn close_blossom_at(&mut self, vertex: Vertex) -> bool {
        let base = self.base(self.node(vertex));
        let neighbours = self.graph.neighbours(vertex);
        let across = match self.blossoms.get(&base).or_else(|| self.shrunk.get(&base).copied()) {
            Some(own) => neighbours.first_in_except(&self.outer, own),
            None => neighbours.first_in(&self.outer),
        };
        let Some(other) = across else { return false };
        let base = self.common_base(self.node(vertex), self.node(other));
        let mut cycle = vec![base];
        self.turn_back(Edge { own: vertex, other }, base, &mut cycle);
        self.turn_back(Edge { own: other, other: vertex }, base, &mut cycle);
        self.merge(&cycle, base);
        true
    }

    /// The base of the first blossom that the paths from two outer nodes to the root share.
    fn common_base(&mut self, a: Node, b: Node) -> Node {
        self.walks += 1;
        let mut ends = [Some(a), Some(b)];
        loop {
            if let Some(node) = ends[0] {
                let base = self.base(node);
                if std::mem::replace(&mut self.slots[base].walk, self.walks) == self.walks {
                    return base;
                }
                ends[0] =
                    self.mate(base).map(|mate| self.node(self.slots[self.node(mate)].link.other));
            }
            ends.swap(0, 1);
        }
    }

    /// Walks one side of an odd cycle, giving its inner nodes a path round the other side.
    fn turn_back(&mut self, mut edge: Edge, base: Node, cycle: &mut Vec<Node>) {
        while self.base(self.node(edge.own)) != base {
            let node = self.node(edge.own);
            let next = self.matched_node(node);
            self.slots[node].link = edge;
            if !self.outer.contains(next) {
                self.make_outer(next);
            }
            cycle.extend([node, next]);
            let onward = self.slots[next].link;
            edge = Edge { own: onward.other, other: onward.own };
        }
    }

    fn merge(&mut self, cycle: &[Node], base: Node) {
        let mut members =
            self.blossoms.remove(&base).unwrap_or_else(|| VertexSet::empty(self.graph.order()));
        for &node in cycle {
            let part = self.base(node);
            if members.contains(part) {
                continue;
            }
            self.slots[part].blossom = base;
            match self.blossoms.remove(&part) {
                Some(blossom) => members.insert_all(&blossom),
                None => self.for_each_vertex(part, |vertex| members.insert(vertex)),
            }
        }
        self.blossoms.insert(base, members);
    }

    fn base(&mut self, mut node: Node) -> Node {
        while self.slots[node].blossom != node {
            let further = self.slots[self.slots[node].blossom].blossom;
            self.slots[node].blossom = further;
            node = further;
        }
        node
    }

    fn reach(&mut self, node: Node) {
        self.tree.push(node);
        visit_node(&self.shrunk, node, |vertex| self.unreached.remove(vertex));
    }

    fn make_outer(&mut self, node: Node) {
        visit_node(&self.shrunk, node, |vertex| {
            self.outer.insert(vertex);
            self.found.push(vertex);
        });
    }

    /// Gives an outer vertex a new mate, and shifts the matching along its path to the root.
    fn shift(&mut self, vertex: Vertex, mut mate: Option<Vertex>) {
        let mut node = self.node(vertex);
        while let Some(old) = std::mem::replace(&mut self.slots[node].mate, mate) {
            let deserted = self.node(old);
            let link = self.slots[deserted].link;
            self.slots[deserted].mate = Some(link.other);
            (node, mate) = (self.node(link.other), Some(link.own));
        }
    }

    fn fell_tree(&mut self) {
        for &node in &self.tree {
            self.slots[node].blossom = node;
            if !self.blossoms.is_empty() {
                self.blossoms.remove(&node);
            }
            visit_node(&self.shrunk, node, |vertex| {
                self.outer.remove(vertex);
                self.unreached.insert(vertex);
            });
        }
    }
}

fn visit_node(shrunk: &FxHashMap<Node, &VertexSet>, node: Node, mut visit: impl FnMut(Vertex)) {
    match shrunk.get(&node) {
        Some(set) => set.iter().for_each(visit),
        None => visit(node),
    }
}
