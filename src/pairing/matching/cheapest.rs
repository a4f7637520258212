//! The cheapest perfect matchings, by Edmonds' primal-dual method.
//!
//! Every vertex has a potential, and an edge is *tight* when its ends' potentials pay its cost.
//! Each step makes the matching as large as tight edges allow, then raises the potentials until
//! more are tight. At the end, the cheapest matchings are exactly those that use only tight edges
//! and leave each blossom with a positive dual by one edge.
//!
//! Vertices of one kind with one potential are handled together, so a step costs a few passes over
//! the bit matrix and hardly ever looks at a single edge.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::forest::Forest;
use super::maximum::match_greedily;
use super::nest::Nest;
use super::{Cost, Graph, Mates, Vertex, VertexSet};

/// Vertices that are alike. The first stands for all.
pub(super) type Kind = Vec<Vertex>;

/// Sorts vertices into kinds by a key.
pub(super) fn kinds_by<Key: Hash + Eq>(
    vertices: &VertexSet,
    key: impl Fn(Vertex) -> Key,
) -> Vec<Kind> {
    let mut indices = FxHashMap::default();
    let mut kinds: Vec<Kind> = Vec::new();
    for vertex in vertices.iter() {
        let index = *indices.entry(key(vertex)).or_insert(kinds.len());
        match kinds.get_mut(index) {
            Some(kind) => kind.push(vertex),
            None => kinds.push(vec![vertex]),
        }
    }
    kinds
}

/// Splits each kind into the vertices that are in `set` and those that are not.
pub(super) fn split_kinds(kinds: &mut Vec<Kind>, set: &VertexSet) {
    for index in 0..kinds.len() {
        let side = set.contains(kinds[index][0]);
        let others: Kind =
            kinds[index].extract_if(.., |vertex| set.contains(*vertex) != side).collect();
        if !others.is_empty() {
            kinds.push(others);
        }
    }
}

/// The vertices of all the kinds whose first vertex passes the test.
pub(super) fn union_of_kinds(
    order: usize,
    kinds: &[Kind],
    test: impl Fn(Vertex) -> bool,
) -> VertexSet {
    VertexSet::of(order, kinds.iter().filter(|kind| test(kind[0])).flatten().copied())
}

/// One cheapest matching, and what all the others have in common with it.
pub(super) struct Cheapest {
    pub tight: Graph,
    pub odd_sets: Vec<VertexSet>,
    pub mates: Mates,
    /// Potentials from which a problem with costs at least twice as high can start.
    pub head_start: Vec<Cost>,
}

/// Solves the problem on `vertices`, which `start` matches perfectly. The `potentials` are even,
/// the same within a kind, and pay for no edge more than it costs.
pub(super) fn cheapest(
    graph: &Graph,
    vertices: &VertexSet,
    (start, potentials): (&[Option<Vertex>], Vec<Cost>),
    kinds: Vec<Kind>,
    cost: impl Fn(Vertex, Vertex) -> Cost,
) -> Cheapest {
    let mut duals = Duals { graph, cost, kinds, potentials, blossoms: Vec::new() };
    let mut mates = start.to_vec();
    for vertex in vertices.iter() {
        mates[vertex] = start[vertex].filter(|&mate| duals.slack(vertex, mate) == 0);
    }
    let mut tight = Graph::edgeless(graph.order());
    duals.tighten(&mut tight, &[]);
    while !match_greedily(&tight, vertices, &mut mates) {
        let nest = Nest::new(
            vertices.clone(),
            duals.blossoms.iter().map(|blossom| blossom.members.clone()),
        );
        let mut forest = nest.forest(&tight, &mates);
        let is_perfect = forest.maximise();
        nest.rematch(&forest, None, &tight, &mut mates);
        if is_perfect {
            break;
        }
        let labels = Labels::of(&forest, &nest);
        duals.raise(&labels);
        duals.tighten(&mut tight, &labels.units);
    }
    let mut head_start: Vec<Cost> =
        duals.potentials.iter().map(|potential| 2 * potential).collect();
    for blossom in &duals.blossoms {
        blossom.members.iter().for_each(|vertex| head_start[vertex] -= 2 * blossom.dual);
    }
    let odd_sets = duals.blossoms.into_iter().map(|blossom| blossom.members).collect();
    Cheapest { tight, odd_sets, mates, head_start }
}

/// What a search that found no more paths has left standing.
struct Labels {
    outer: VertexSet,
    inner: VertexSet,
    /// The outermost blossoms, old and new. The edges inside one keep their slack.
    units: Vec<VertexSet>,
}

impl Labels {
    fn of(forest: &Forest, nest: &Nest) -> Self {
        let is_swallowed =
            |old: &VertexSet| forest.blossoms().any(|new| new.first_in(old).is_some());
        let units = forest.blossoms().chain(nest.outermost().filter(|old| !is_swallowed(old)));
        Self {
            outer: forest.outer().clone(),
            inner: forest.inner(),
            units: units.cloned().collect(),
        }
    }

    /// How this vertex's potential moves in a step.
    fn direction(&self, vertex: Vertex) -> Cost {
        Cost::from(self.outer.contains(vertex)) - Cost::from(self.inner.contains(vertex))
    }
}

struct Blossom {
    members: VertexSet,
    dual: Cost,
}

/// The dual solution. It counts in halves of a cost, which keeps it whole.
struct Duals<'a, CostFn> {
    graph: &'a Graph,
    cost: CostFn,
    kinds: Vec<Kind>,
    /// Each includes the duals of the blossoms that hold the vertex.
    potentials: Vec<Cost>,
    blossoms: Vec<Blossom>,
}

impl<CostFn: Fn(Vertex, Vertex) -> Cost> Duals<'_, CostFn> {
    /// The slack of an edge whose ends share no blossom.
    fn slack(&self, a: Vertex, b: Vertex) -> Cost {
        2 * (self.cost)(a, b) - self.potentials[a] - self.potentials[b]
    }

    /// Raises the outer vertices and lowers the inner, as far as the duals stay feasible.
    fn raise(&mut self, labels: &Labels) {
        split_kinds(&mut self.kinds, &labels.outer);
        split_kinds(&mut self.kinds, &labels.inner);
        let moving: Vec<(usize, Cost)> = (labels.units.iter())
            .filter_map(|unit| Some((self.blossom_index(unit), labels.direction(unit.first()?))))
            .collect();
        let shrinking = moving.iter().filter(|(_, direction)| *direction < 0);
        let limit = shrinking.map(|&(index, _)| self.blossoms[index].dual).min();
        let step = self.step_to_next_edge(labels, limit.unwrap_or(Cost::MAX));
        for &vertex in self.kinds.iter().flatten() {
            self.potentials[vertex] += step * labels.direction(vertex);
        }
        for (index, direction) in moving {
            self.blossoms[index].dual += step * direction;
        }
        self.blossoms.retain(|blossom| blossom.dual > 0);
    }

    /// Where a blossom is in the list, to which a new one is added.
    fn blossom_index(&mut self, members: &VertexSet) -> usize {
        self.blossoms.iter().position(|blossom| blossom.members == *members).unwrap_or_else(|| {
            self.blossoms.push(Blossom { members: members.clone(), dual: 0 });
            self.blossoms.len() - 1
        })
    }

    /// The least step that makes another edge tight, if that is less than `step`.
    fn step_to_next_edge(&self, labels: &Labels, mut step: Cost) -> Cost {
        let outside = Outside::new(self.graph, &labels.units);
        let mut reach = VertexSet::empty(self.graph.order());
        for kind in self.kinds.iter().filter(|kind| labels.outer.contains(kind[0])) {
            reach.clear();
            kind.iter().for_each(|&vertex| {
                reach.insert_common(&self.graph.neighbours(vertex), outside.of(vertex))
            });
            for other in self.kinds.iter().filter(|other| !labels.inner.contains(other[0])) {
                let needed = self.slack(kind[0], other[0]) >> labels.direction(other[0]);
                if needed < step && other.iter().any(|&vertex| reach.contains(vertex)) {
                    step = needed;
                }
            }
        }
        step
    }

    /// Brings the tight graph up to date, except inside the `units`.
    fn tighten(&self, tight: &mut Graph, units: &[VertexSet]) {
        let outside = Outside::new(self.graph, units);
        for kind in &self.kinds {
            let paid = union_of_kinds(self.graph.order(), &self.kinds, |other| {
                self.slack(kind[0], other) == 0
            });
            for &vertex in kind {
                let words = self
                    .graph
                    .neighbours(vertex)
                    .0
                    .iter()
                    .zip(paid.words())
                    .zip(outside.of(vertex).words());
                for (word, ((edges, paid), outside)) in
                    tight.row_mut(vertex).0.iter_mut().zip(words)
                {
                    *word = *word & !outside | edges & paid & outside;
                }
            }
        }
    }
}

/// For each vertex, the vertices that are not in one blossom with it.
struct Outside {
    sets: Vec<VertexSet>,
    indices: Vec<usize>,
}

impl Outside {
    fn new(graph: &Graph, blossoms: &[VertexSet]) -> Self {
        let mut outside = Self { sets: vec![graph.vertices()], indices: vec![0; graph.order()] };
        for blossom in blossoms {
            blossom.iter().for_each(|vertex| outside.indices[vertex] = outside.sets.len());
            outside.sets.push(outside.sets[0].difference(blossom));
        }
        outside
    }

    fn of(&self, vertex: Vertex) -> &VertexSet {
        &self.sets[self.indices[vertex]]
    }
}
