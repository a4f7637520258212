//! An order with ties, refined one criterion at a time.

use std::ops::Range;

use crate::tournament::Competitor;

/// Members from best to worst, with the reason `R` that parts each from the one above.
#[derive(Debug, Clone)]
pub struct Ladder<R> {
    members: Vec<Competitor>,
    /// `None` where a member is still tied with the one above, and for the first.
    partings: Vec<Option<R>>,
}

impl<R: Copy + Ord> Ladder<R> {
    /// Everybody tied. Members who stay tied are listed by their index.
    pub fn new(members: impl IntoIterator<Item = Competitor>) -> Self {
        let members: Vec<Competitor> = members.into_iter().collect();
        Self { partings: vec![None; members.len()], members }
    }

    /// Splits each tie by a key, the least first.
    pub fn split_by_key<K: Ord>(&mut self, reason: R, key: impl Fn(Competitor) -> K) {
        self.split_into(reason, |tie| parts_by_key(tie, &key));
    }

    /// Splits each tie into the parts that `split` makes of it, best first.
    pub fn split_into(&mut self, reason: R, split: impl Fn(&[Competitor]) -> Vec<Vec<Competitor>>) {
        for tie in self.ties() {
            let mut start = tie.start;
            for mut part in split(&self.members[tie.clone()]) {
                part.sort_unstable();
                self.members[start..start + part.len()].copy_from_slice(&part);
                if start > tie.start {
                    self.partings[start] = Some(reason);
                }
                start += part.len();
            }
        }
    }

    fn ties(&self) -> Vec<Range<usize>> {
        self.groups().filter(|group| group.len() > 1).collect()
    }

    /// The positions of each set of members who share a place.
    fn groups(&self) -> impl Iterator<Item = Range<usize>> {
        self.runs(|_| true)
    }

    /// The positions between one parting that `counts` and the next.
    fn runs(&self, counts: impl Fn(R) -> bool) -> impl Iterator<Item = Range<usize>> {
        self.partings.chunk_by(move |_, next| !next.is_some_and(&counts)).scan(0, |start, group| {
            *start += group.len();
            Some(*start - group.len()..*start)
        })
    }

    /// Each place from 1, with the members who share it.
    pub fn places(&self) -> impl Iterator<Item = (usize, &[Competitor])> {
        self.groups().map(|group| (group.start + 1, &self.members[group]))
    }

    /// Each member with their place, best first.
    pub fn in_order(&self) -> impl Iterator<Item = (usize, Competitor)> {
        self.places()
            .flat_map(|(place, members)| members.iter().map(move |&member| (place, member)))
    }

    /// What parts the member at a position from the one above and from the one below.
    pub fn partings_around(&self, position: usize) -> impl Iterator<Item = R> {
        self.partings[position..].iter().take(2).flatten().copied()
    }

    /// The first criterion that parts the members at two positions. `None` if they are tied.
    pub fn parting(&self, a: usize, b: usize) -> Option<R> {
        self.partings[a.min(b) + 1..=a.max(b)].iter().flatten().copied().min()
    }

    /// The members who were still tied with the one at a position when a criterion came to apply.
    pub fn tied_before(&self, position: usize, reason: R) -> &[Competitor] {
        let parted = |parting: &Option<R>| parting.is_some_and(|earlier| earlier < reason);
        let start = self.partings[..=position].iter().rposition(parted).unwrap_or(0);
        let below = self.partings[position + 1..].iter().position(parted);
        &self.members[start..below.map_or(self.members.len(), |offset| position + 1 + offset)]
    }

    /// Each tie that a criterion split, as its parts.
    pub fn splits(&self, reason: R) -> impl Iterator<Item = Vec<&[Competitor]>> {
        let mut ties: Vec<Vec<&[Competitor]>> = Vec::new();
        for run in self.runs(move |parting| parting <= reason) {
            let continues = self.partings[run.start] == Some(reason);
            match ties.last_mut().filter(|_| continues) {
                Some(parts) => parts.push(&self.members[run]),
                None => ties.push(vec![&self.members[run]]),
            }
        }
        ties.into_iter().filter(|parts| parts.len() > 1)
    }

    /// The same order among some members.
    pub fn among(&self, belongs: impl Fn(Competitor) -> bool) -> Self {
        let mut ladder = Self::new([]);
        let mut since_last: Option<R> = None;
        for (&member, parting) in self.members.iter().zip(&self.partings) {
            since_last = since_last.into_iter().chain(*parting).min();
            if belongs(member) {
                ladder.partings.push(since_last.take().filter(|_| !ladder.members.is_empty()));
                ladder.members.push(member);
            }
        }
        ladder
    }
}

/// The members with equal keys, the least key first.
pub fn parts_by_key<K: Ord>(
    members: &[Competitor],
    key: impl Fn(Competitor) -> K,
) -> Vec<Vec<Competitor>> {
    let mut keyed: Vec<_> = members.iter().map(|&member| (key(member), member)).collect();
    keyed.sort_unstable();
    let part = |equals: &[(K, Competitor)]| equals.iter().map(|&(_, member)| member).collect();
    keyed.chunk_by(|a, b| a.0 == b.0).map(part).collect()
}
