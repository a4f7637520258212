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
        first_common(self.words(), self.words())
    }

    /// The smallest member that is also in `other`.
    pub fn first_in(&self, other: &VertexSet) -> Option<Vertex> {
        first_common(self.words(), other.words())
    }

    /// The set in a form that is quick to look for in many rows, if it has few members.
    pub(super) fn sparse(&self) -> SparseSet {
        SparseSet(self.words().iter().copied().enumerate().filter(|&(_, word)| word != 0).collect())
    }

    /// The smallest member that is also in `other`, reading only the words that `other` has.
    pub(super) fn first_in_sparse(&self, other: &SparseSet) -> Option<Vertex> {
        other.0.iter().find_map(|&(index, word)| {
            let common = self.words()[index] & word;
            (common != 0).then(|| index * WORD + common.trailing_zeros() as usize)
        })
    }

    /// Some member that is also in `other`. Any number `start` chooses where to look first.
    pub fn any_in(&self, other: &VertexSet, start: usize) -> Option<Vertex> {
        let start = start % self.words().len();
        let ((a, a_rest), (b, b_rest)) =
            (self.words().split_at(start), other.words().split_at(start));
        first_common(a_rest, b_rest)
            .map(|vertex| start * WORD + vertex)
            .or_else(|| first_common(a, b))
    }

    /// The smallest member that is in `other` and not in `except`.
    pub fn first_in_except(&self, other: &VertexSet, except: &VertexSet) -> Option<Vertex> {
        first_bit([self.words(), other.words(), except.words()], |a, b, except| a & b & !except)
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

    /// Adds what `a` and `b` have in common.
    pub fn insert_common(&mut self, a: &VertexSet<impl AsRef<[u64]>>, b: &VertexSet) {
        let common = a.words().iter().zip(b.words()).map(|(a, b)| a & b);
        self.0.as_mut().iter_mut().zip(common).for_each(|(word, common)| *word |= common);
    }
}

/// The words of a [`VertexSet`] that are not empty, each with its index.
pub(super) struct SparseSet(Vec<(usize, u64)>);

fn first_common(a: &[u64], b: &[u64]) -> Option<Vertex> {
    first_bit([a, b, b], |a, b, _| a & b)
}

/// The first bit that is set in what `combine` makes of three rows.
fn first_bit(rows: [&[u64]; 3], combine: impl Fn(u64, u64, u64) -> u64) -> Option<Vertex> {
    // Most scans find nothing, and a block of words is tested in a few vector instructions.
    const BLOCK: usize = 8;
    let [a, b, c] = rows.map(|row| row.as_chunks::<BLOCK>().0);
    let blocks = a.iter().zip(b).zip(c);
    let empty = blocks.take_while(|((a, b), c)| {
        (0..BLOCK).fold(0, |any, i| any | combine(a[i], b[i], c[i])) == 0
    });
    let [a, b, c] = rows;
    (BLOCK * empty.count()..a.len()).find_map(|index| {
        let word = combine(a[index], b[index], c[index]);
        (word != 0).then(|| index * WORD + word.trailing_zeros() as usize)
    })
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
