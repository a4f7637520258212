//! A set of perfect matchings that can be narrowed.

use std::hash::Hash;

use super::cheapest::{Cheapest, Kind, cheapest, kinds_by, split_kinds, union_of_kinds};
use super::maximum::enlarge;
use super::nest::Nest;
use super::{Cost, Graph, Mates, Vertex, VertexSet};

/// The perfect matchings of a graph that have met every demand so far. There is always one.
///
/// They are the matchings that use only the edges left in `graph`, and cross each of the `cuts` by
/// exactly one edge. One of them, the *witness*, is kept at hand.
#[derive(Debug, Clone)]
pub struct Matchings {
    graph: Graph,
    /// The vertices whose pairs are not yet settled.
    live: VertexSet,
    /// Odd sets of live vertices, no two of which cross.
    cuts: Vec<VertexSet>,
    witness: Mates,
}

impl Matchings {
    /// Every perfect matching of the graph, if it has one.
    pub fn of(graph: Graph) -> Option<Self> {
        let unmatched = vec![None; graph.order()];
        Self::extending(graph, unmatched)
    }

    /// As [`of`](Self::of), with a matching to begin from.
    pub fn extending(graph: Graph, mut witness: Mates) -> Option<Self> {
        let live = graph.vertices();
        enlarge(&graph, &live, &mut witness).then_some(Self {
            graph,
            live,
            cuts: Vec::new(),
            witness,
        })
    }

    /// The same matchings on the unsettled vertices alone, which are numbered afresh in order.
    pub fn compact(&self) -> Self {
        let vertices: Vec<Vertex> = self.live.iter().collect();
        let renumber = |old: Vertex| vertices.partition_point(|&vertex| vertex < old);
        let graph = self.graph.subgraph(&vertices, 0);
        Self {
            live: graph.vertices(),
            cuts: self
                .cuts
                .iter()
                .map(|cut| VertexSet::of(graph.order(), cut.iter().map(renumber)))
                .collect(),
            witness: vertices.iter().map(|&old| Some(renumber(self.mate(old)))).collect(),
            graph,
        }
    }

    /// A graph that holds every edge of every matching, and perhaps more.
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    pub fn unsettled(&self) -> &VertexSet {
        &self.live
    }

    /// The vertex's mate in the witness.
    pub fn mate(&self, vertex: Vertex) -> Vertex {
        self.witness[vertex].expect("the witness is a perfect matching")
    }

    /// Every mate that the vertex has in some matching.
    pub fn possible_mates(&mut self, vertex: Vertex) -> VertexSet {
        if !self.live.contains(vertex) {
            return VertexSet::of(self.graph.order(), [self.mate(vertex)]);
        }
        self.search(vertex, &VertexSet::empty(self.graph.order()));
        self.graph.neighbours(vertex).intersection(&self.live)
    }

    /// Keeps the cheapest matchings. An edge's cost follows from the keys of its ends, in either
    /// order. The fewer different keys there are, the faster this is.
    pub fn keep_cheapest<Key: Hash + Eq>(
        &mut self,
        key: impl Fn(Vertex) -> Key,
        cost: impl Fn(Key, Key) -> Cost,
    ) {
        self.minimise(kinds_by(&self.live, &key), |a, b| cost(key(a), key(b)));
    }

    /// Keeps the matchings with the fewest edges that another graph on the same vertices lacks.
    pub fn keep_closest_to(&mut self, other: &Graph) {
        // Vertices with the same neighbours are of one kind, and so are all that lack no edge.
        let is_free = |vertex| other.neighbours(vertex).len() + 1 == other.order();
        let free = VertexSet::of(other.order(), self.live.iter().filter(|&vertex| is_free(vertex)));
        let kinds = kinds_by(&self.live, |vertex| {
            (!free.contains(vertex)).then(|| other.neighbours(vertex).0)
        });
        self.minimise(kinds, |a, b| Cost::from(!free.contains(a) && !other.has_edge(a, b)));
    }

    /// As [`keep_cheapest`](Self::keep_cheapest), for costs of many sizes, which would otherwise
    /// take a step each. The problem is solved at each coarseness from `coarsest` down to 0, the
    /// true one, starting from the last solution. No edge may cost less than twice what it did.
    pub fn keep_cheapest_by_scaling<Key: Hash + Eq>(
        &mut self,
        coarsest: u32,
        key: impl Fn(Vertex, u32) -> Key,
        cost: impl Fn(Key, Key) -> Cost,
    ) {
        let at_most = self.pairs().map(|(a, b)| cost(key(a, 0), key(b, 0))).sum::<Cost>().max(1);
        let solve = |coarseness: u32, start: (&[Option<Vertex>], Vec<Cost>)| {
            let kinds = kinds_by(&self.live, |vertex| (key(vertex, coarseness), start.1[vertex]));
            self.solve(start, kinds, at_most >> coarseness, |a, b| {
                cost(key(a, coarseness), key(b, coarseness))
            })
        };
        let first = solve(coarsest, (&self.witness, vec![0; self.graph.order()]));
        let best = (0..coarsest)
            .rev()
            .fold(first, |last, coarseness| solve(coarseness, (&last.mates, last.head_start)));
        self.narrow_to(best);
    }

    fn minimise(&mut self, kinds: Vec<Kind>, cost: impl Fn(Vertex, Vertex) -> Cost) {
        let at_most: Cost = self.pairs().map(|(a, b)| cost(a, b)).sum();
        if at_most > 0 {
            let start = (&self.witness[..], vec![0; self.graph.order()]);
            return self.narrow_to(self.solve(start, kinds, at_most, cost));
        }
        // Nothing is cheaper than free, so the witness meets the bound and no search is needed.
        for kind in &kinds {
            let costly =
                union_of_kinds(self.graph.order(), &kinds, |other| cost(kind[0], other) > 0);
            if !costly.is_empty() {
                kind.iter().for_each(|&vertex| self.graph.row_mut(vertex).remove_all(&costly));
            }
        }
    }

    /// Every matching crosses each cut at least once. A `toll` as high as the witness's whole cost
    /// keeps the cheapest to once, so the solver need know nothing of cuts.
    fn solve(
        &self,
        start: (&[Option<Vertex>], Vec<Cost>),
        mut kinds: Vec<Kind>,
        toll: Cost,
        cost: impl Fn(Vertex, Vertex) -> Cost,
    ) -> Cheapest {
        self.cuts.iter().for_each(|cut| split_kinds(&mut kinds, cut));
        cheapest(&self.graph, &self.live, start, kinds, |a, b| {
            cost(a, b) + toll * self.cuts_between(a, b) as Cost
        })
    }

    fn narrow_to(&mut self, best: Cheapest) {
        (self.graph, self.cuts, self.witness) = (best.tight, best.odd_sets, best.mates);
        self.drop_idle_cuts();
    }

    /// Keeps the matchings that give the vertex a `wanted` mate, if there are any, and says so.
    pub fn prefer(&mut self, vertex: Vertex, wanted: &VertexSet) -> bool {
        if !wanted.contains(self.mate(vertex)) {
            let Some(first) =
                self.graph.neighbours(vertex).first_in(&self.live.intersection(wanted))
            else {
                return false;
            };
            if !(self.swap(vertex, first) || self.search(vertex, wanted)) {
                // Others will ask for the same mate, so it loses its unusable edges too.
                self.possible_mates(first);
                return false;
            }
        }
        let unwanted = self.graph.neighbours(vertex).difference(wanted);
        unwanted.iter().for_each(|other| self.graph.remove_edge(vertex, other));
        true
    }

    /// Gives the vertex the smallest mate that it can have, and settles the pair.
    pub fn settle_with_first(&mut self, vertex: Vertex) {
        // A search that fails removes the edges that cannot be used, so the second turn succeeds.
        while let Some(first) = self.graph.neighbours(vertex).first_in(&self.live) {
            if first == self.mate(vertex)
                || self.swap(vertex, first)
                || self.search(vertex, &VertexSet::of(self.graph.order(), [first]))
            {
                return self.settle(vertex);
            }
        }
    }

    /// Keeps the matchings that give the vertex its mate in the witness.
    pub fn settle(&mut self, vertex: Vertex) {
        let mate = self.mate(vertex);
        for spent in self.cuts.extract_if(.., |cut| cut.contains(vertex) != cut.contains(mate)) {
            self.graph.separate(&spent, &self.live.difference(&spent));
        }
        for set in self.cuts.iter_mut().chain([&mut self.live]) {
            set.remove(vertex);
            set.remove(mate);
        }
        self.drop_idle_cuts();
    }

    /// Tries to repair the witness so that it holds these edges. Where there are cuts, it may fail
    /// although a matching with these edges exists, unless they are that whole matching.
    pub fn adopt(&mut self, pairs: &[(Vertex, Vertex)]) -> bool {
        let (mut witness, mut rest) = (self.witness.clone(), self.live.clone());
        for &(a, b) in pairs {
            witness[self.mate(a)] = None;
            witness[self.mate(b)] = None;
        }
        for &(a, b) in pairs {
            (witness[a], witness[b]) = (Some(b), Some(a));
            rest.remove(a);
            rest.remove(b);
        }
        let is_crossed_once = |cut: &VertexSet, mates: &Mates| {
            cut.iter().filter_map(|v| mates[v]).filter(|&v| !cut.contains(v)).count() == 1
        };
        let holds = enlarge(&self.graph, &rest, &mut witness)
            && self.cuts.iter().all(|cut| is_crossed_once(cut, &witness));
        if holds {
            self.witness = witness;
        }
        holds
    }

    /// The witness's unsettled pairs, each with its smaller vertex first.
    fn pairs(&self) -> impl Iterator<Item = (Vertex, Vertex)> {
        self.live.iter().map(|vertex| (vertex, self.mate(vertex))).filter(|(a, b)| a < b)
    }

    fn cuts_between(&self, a: Vertex, b: Vertex) -> usize {
        self.cuts.iter().filter(|cut| cut.contains(a) != cut.contains(b)).count()
    }

    /// A cut with one vertex on one side is crossed once by every perfect matching.
    fn drop_idle_cuts(&mut self) {
        self.cuts.retain(|cut| (2..self.live.len() - 1).contains(&cut.len()));
    }

    /// Matches two neighbours in the witness, if their mates can simply take each other.
    fn swap(&mut self, a: Vertex, b: Vertex) -> bool {
        let (c, d) = (self.mate(a), self.mate(b));
        let is_possible = self.graph.has_edge(c, d)
            && self.cuts_between(a, b) + self.cuts_between(c, d)
                == self.cuts_between(a, c) + self.cuts_between(b, d);
        if is_possible {
            for (vertex, mate) in [(a, b), (b, a), (c, d), (d, c)] {
                self.witness[vertex] = Some(mate);
            }
        }
        is_possible
    }

    /// Gives the vertex a wanted mate in the witness. If no matching does, the vertex loses every
    /// edge that no matching uses.
    fn search(&mut self, vertex: Vertex, wanted: &VertexSet) -> bool {
        let mut others = self.live.clone();
        others.remove(vertex);
        // Either side of a cut describes it. Seen from this vertex, the far sides nest.
        let far_side = |cut: &VertexSet| {
            if cut.contains(vertex) { self.live.difference(cut) } else { cut.clone() }
        };
        let mut nest = Nest::new(others, self.cuts.iter().map(far_side));
        nest.find_exits(&self.graph, &self.witness);
        let mut forest = nest.forest(&self.graph, &self.witness);
        if let Some(mate) = forest.expose(&self.graph.neighbours(vertex).intersection(wanted)) {
            nest.rematch(&forest, Some(mate), &self.graph, &mut self.witness);
            (self.witness[vertex], self.witness[mate]) = (Some(mate), Some(vertex));
            return true;
        }
        // The outer vertices need all of the inner ones and this one, so these can serve no other.
        let (mut needed, elsewhere) = (forest.inner(), self.live.difference(forest.outer()));
        nest.outermost().for_each(|set| needed.remove_all(set));
        needed.insert(vertex);
        self.graph.separate(&needed, &elsewhere);
        false
    }
}
