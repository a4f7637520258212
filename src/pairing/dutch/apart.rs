//! The groups of players who are kept apart.

use std::cell::LazyCell;

use rustc_hash::FxHashMap;

use crate::text::fold;
use crate::tournament::{Competitor, Group, Person, Round, Separation, Strictness, Tournament};

/// Two or more players, no two of whom are to meet in some rounds.
#[derive(Debug, Clone, PartialEq)]
pub struct KeptApart {
    /// The club, the region or the group's own name.
    pub name: String,
    /// Indices into [`Tournament::entries`], in order.
    pub members: Vec<Competitor>,
    pub first_round: Round,
    /// `None` is to the end.
    pub last_round: Option<Round>,
    pub strictness: Strictness,
}

/// Every group that the arbiter's rulings and the rule on team-mates make.
pub fn kept_apart(tournament: &Tournament) -> Vec<KeptApart> {
    groups(tournament, |_| true)
}

/// The groups that are kept apart in one round.
pub fn kept_apart_in(tournament: &Tournament, round: Round) -> Vec<KeptApart> {
    groups(tournament, |ruling| ruling.holds_in(round))
}

fn groups(tournament: &Tournament, counts: impl Fn(&&Separation) -> bool) -> Vec<KeptApart> {
    let teammates = tournament.settings.ranking.teammates_kept_apart().map(|group| Separation {
        group,
        first_round: Round::FIRST,
        last_round: None,
        strictness: Strictness::Rule,
    });
    let indices = LazyCell::new(|| tournament.entry_indices());
    let mut all = Vec::new();
    for &Separation { ref group, first_round, last_round, strictness } in
        tournament.separations.iter().chain(&teammates).filter(counts)
    {
        let groups = match group {
            Group::Club => sharing(tournament, |person| person.club.as_deref()),
            Group::Region => sharing(tournament, |person| person.region.as_deref()),
            Group::Named { name, members } => {
                let mut members: Vec<Competitor> = members
                    .iter()
                    .filter_map(|id| indices.get(id).copied().map(Competitor::from_index))
                    .collect();
                members.sort_unstable();
                vec![(name.clone(), members)]
            }
        };
        let groups = groups.into_iter().filter(|(_, members)| members.len() > 1);
        all.extend(groups.map(|(name, members)| KeptApart {
            name,
            members,
            first_round,
            last_round,
            strictness,
        }));
    }
    all
}

/// The players under each name, however its case, accents and spaces were typed.
fn sharing(
    tournament: &Tournament,
    name_of: fn(&Person) -> Option<&str>,
) -> Vec<(String, Vec<Competitor>)> {
    let mut groups: Vec<(String, Vec<Competitor>)> = Vec::new();
    let mut positions = FxHashMap::default();
    for (index, entry) in tournament.entries.iter().enumerate() {
        let Some(name) = name_of(&entry.person) else { continue };
        let words = fold::words(name);
        if !words.is_empty() {
            let position = *positions.entry(words).or_insert_with(|| {
                groups.push((name.to_owned(), Vec::new()));
                groups.len() - 1
            });
            groups[position].1.push(Competitor::from_index(index));
        }
    }
    groups
}
