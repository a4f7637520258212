//! Sets of vertices, one bit each.

use std::ops::Range;

use super::Vertex;

pub(super) const WORD: usize = u64::BITS as usize;

/// A set of one graph's vertices. It owns its words, or is a row of the graph.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct VertexSet<Words = Vec<u64>>(pub(super) Words);

impl VertexSet {
    /// An empty set for a graph of `order` vertices.
    pub fn empty(order: usize) -> Self {
        Self(vec![0; order.div_ceil(WORD)])
    }

    pub fn of(order: usize, members: impl IntoIterator<Item = Vertex>) -> Self {
        let mut set = Self::empty(order);
        members.into_iter().for_each(|vertex| set.insert(vertex));
        set
    }

    pub fn of_range(order: usize, members: Range<Vertex>) -> Self {
        let below = |end: Vertex, word: usize| match end.saturating_sub(word * WORD) {
            bits @ ..WORD => (1 << bits) - 1,
            _ => u64::MAX,
        };
        let words = 0..order.div_ceil(WORD);
        Self(words.map(|word| below(members.end, word) & !below(members.start, word)).collect())
    }
}

impl<Words: AsRef<[u64]>> VertexSet<Words> {
    pub(super) fn words(&self) -> &[u64] {
        self.0.as_ref()
    }

    pub fn contains(&self, vertex: Vertex) -> bool {
        self.words()[vertex / WORD] >> (vertex % WORD) & 1 == 1
    }

    pub fn len(&self) -> usize {
        self.words().iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.first().is_none()
    }

    /// The members, from the smallest.
    pub fn iter(&self) -> Members<'_> {
        Members { words: self.words(), next_word: 0, bits: 0 }
    }

    pub fn first(&self) -> Option<Vertex> {
        first_bit(self.words().iter().copied())
    }

    /// The smallest member that is also in `other`.
    pub fn first_in(&self, other: &VertexSet) -> Option<Vertex> {
        first_bit(self.words().iter().zip(other.words()).map(|(a, b)| a & b))
    }

    /// The smallest member that is in `other` and not in `except`.
    pub fn first_in_except(&self, other: &VertexSet, except: &VertexSet) -> Option<Vertex> {
        let words = self.words().iter().zip(other.words()).zip(except.words());
        first_bit(words.map(|((a, b), except)| a & b & !except))
    }

    pub fn intersection(&self, other: &VertexSet) -> VertexSet {
        VertexSet(self.words().iter().zip(other.words()).map(|(a, b)| a & b).collect())
    }

    pub fn difference(&self, other: &VertexSet) -> VertexSet {
        VertexSet(self.words().iter().zip(other.words()).map(|(a, b)| a & !b).collect())
    }
}

impl<Words: AsMut<[u64]>> VertexSet<Words> {
    pub fn insert(&mut self, vertex: Vertex) {
        self.0.as_mut()[vertex / WORD] |= 1 << (vertex % WORD);
    }

    pub fn remove(&mut self, vertex: Vertex) {
        self.0.as_mut()[vertex / WORD] &= !(1 << (vertex % WORD));
    }

    pub fn clear(&mut self) {
        self.0.as_mut().fill(0);
    }

    pub fn insert_all(&mut self, other: &VertexSet<impl AsRef<[u64]>>) {
        self.0.as_mut().iter_mut().zip(other.words()).for_each(|(a, b)| *a |= b);
    }

    pub fn remove_all(&mut self, other: &VertexSet) {
        self.0.as_mut().iter_mut().zip(other.words()).for_each(|(a, b)| *a &= !b);
    }

    pub fn keep_only(&mut self, other: &VertexSet) {
        self.0.as_mut().iter_mut().zip(other.words()).for_each(|(a, b)| *a &= b);
    }

    /// Adds what `a` and `b` have in common.
    pub fn insert_common(&mut self, a: &VertexSet<impl AsRef<[u64]>>, b: &VertexSet) {
        let common = a.words().iter().zip(b.words()).map(|(a, b)| a & b);
        self.0.as_mut().iter_mut().zip(common).for_each(|(word, common)| *word |= common);
    }
}

fn first_bit(words: impl Iterator<Item = u64>) -> Option<Vertex> {
    let (index, word) = words.enumerate().find(|&(_, word)| word != 0)?;
    Some(index * WORD + word.trailing_zeros() as usize)
}

/// The members of a [`VertexSet`].
#[derive(Clone)]
pub struct Members<'a> {
    words: &'a [u64],
    next_word: usize,
    bits: u64,
}

impl Iterator for Members<'_> {
    type Item = Vertex;

    fn next(&mut self) -> Option<Vertex> {
        while self.bits == 0 {
            self.bits = *self.words.get(self.next_word)?;
            self.next_word += 1;
        }
        let bit = self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some((self.next_word - 1) * WORD + bit)
    }
}
