//! A dense undirected graph, as a matrix of bits.

use super::set::WORD;
use super::{Vertex, VertexSet};

/// A graph without loops.
#[derive(Debug, Clone)]
pub struct Graph {
    order: usize,
    row_words: usize,
    words: Vec<u64>,
}

impl Graph {
    pub fn edgeless(order: usize) -> Self {
        let row_words = order.div_ceil(WORD);
        Self { order, row_words, words: vec![0; order * row_words] }
    }

    pub fn complete(order: usize) -> Self {
        let row = VertexSet::of_range(order, 0..order).0;
        let mut graph = Self { order, row_words: row.len(), words: row.repeat(order) };
        (0..order).for_each(|vertex| graph.row_mut(vertex).remove(vertex));
        graph
    }

    /// The number of vertices.
    pub fn order(&self) -> usize {
        self.order
    }

    pub fn vertices(&self) -> VertexSet {
        VertexSet::of_range(self.order, 0..self.order)
    }

    pub fn neighbours(&self, vertex: Vertex) -> VertexSet<&[u64]> {
        VertexSet(&self.words[vertex * self.row_words..][..self.row_words])
    }

    /// The caller keeps the matrix symmetric.
    pub(super) fn row_mut(&mut self, vertex: Vertex) -> VertexSet<&mut [u64]> {
        VertexSet(&mut self.words[vertex * self.row_words..][..self.row_words])
    }

    pub fn has_edge(&self, a: Vertex, b: Vertex) -> bool {
        self.neighbours(a).contains(b)
    }

    pub fn remove_edge(&mut self, a: Vertex, b: Vertex) {
        self.row_mut(a).remove(b);
        self.row_mut(b).remove(a);
    }

    /// Removes every edge with one end in each set. The sets may overlap.
    pub fn separate(&mut self, a: &VertexSet, b: &VertexSet) {
        a.iter().for_each(|vertex| self.row_mut(vertex).remove_all(b));
        b.iter().for_each(|vertex| self.row_mut(vertex).remove_all(a));
    }

    /// The graph on these vertices, numbered in this order, and then on `extra` new vertices that
    /// are joined to all others.
    pub fn subgraph(&self, vertices: &[Vertex], extra: usize) -> Self {
        let order = vertices.len() + extra;
        let mut graph = Self::edgeless(order);
        let runs = runs(vertices);
        let (all, extras) = (graph.vertices(), VertexSet::of_range(order, vertices.len()..order));
        for (new, &old) in vertices.iter().enumerate() {
            let mut row = graph.row_mut(new);
            runs.iter().for_each(|run| run.copy(self.neighbours(old).0, row.0));
            row.insert_all(&extras);
        }
        for new in extras.iter() {
            graph.row_mut(new).insert_all(&all);
            graph.row_mut(new).remove(new);
        }
        graph
    }
}

/// Bits that lie together in one word of the old row and one word of the new.
struct Run {
    old: Vertex,
    new: Vertex,
    mask: u64,
}

impl Run {
    fn copy(&self, old: &[u64], new: &mut [u64]) {
        let bits = old[self.old / WORD] >> (self.old % WORD) & self.mask;
        new[self.new / WORD] |= bits << (self.new % WORD);
    }
}

fn runs(vertices: &[Vertex]) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    for (new, &old) in vertices.iter().enumerate() {
        let follows = new % WORD != 0 && old % WORD != 0 && vertices[new - 1] + 1 == old;
        match runs.last_mut() {
            Some(run) if follows => run.mask = run.mask << 1 | 1,
            _ => runs.push(Run { old, new, mask: 1 }),
        }
    }
    runs
}
