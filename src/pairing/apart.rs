//! The groups of players or teams who are kept apart.

use std::cell::LazyCell;

use rustc_hash::FxHashMap;

use crate::people::Affiliation;
use crate::tournament::{Competitor, Group, Round, Separation, Strictness, Tournament};

/// Two or more competitors, no two of whom are to meet in some rounds.
#[derive(Debug, Clone, PartialEq)]
pub struct KeptApart {
    /// The club, the region, the federation or the group's own name.
    pub name: String,
    /// In order.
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
    let indices = LazyCell::new(|| tournament.competitor_indices());
    let mut all = Vec::new();
    for &Separation { ref group, first_round, last_round, strictness } in
        tournament.separations.iter().filter(counts)
    {
        let groups = match group {
            Group::Sharing(by) => sharing(tournament, *by),
            Group::Named { name, members } => {
                let mut members: Vec<Competitor> =
                    members.iter().filter_map(|id| indices.get(id).copied()).collect();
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
    let teammates = tournament.settings.ranking.teammates_kept_apart();
    let teams = teammates.into_iter().flat_map(|by| sharing(tournament, by));
    all.extend(teams.filter(|(_, members)| members.len() > 1).map(|(name, members)| KeptApart {
        name,
        members,
        first_round: Round::FIRST,
        last_round: None,
        strictness: Strictness::Rule,
    }));
    all
}

/// The competitors under each name, however its case, accents and spaces were typed. A team is
/// under the name that all its players share.
fn sharing(tournament: &Tournament, by: Affiliation) -> Vec<(String, Vec<Competitor>)> {
    let mut groups: Vec<(String, Vec<Competitor>)> = Vec::new();
    let mut positions = FxHashMap::default();
    let entries = LazyCell::new(|| tournament.entry_indices());
    let name_at = |at: Competitor| {
        if !tournament.is_of_teams() {
            return by.of(&tournament.entries[at].person);
        }
        let squad = tournament.teams[at].squad.iter();
        let mut names = squad.filter_map(|id| by.of(&tournament.entries[entries[id]].person));
        names.next().filter(|first| names.all(|name| by.key(name) == by.key(first)))
    };
    for competitor in Competitor::all(tournament.competitor_count()) {
        let Some(name) = name_at(competitor) else { continue };
        let words = by.key(name);
        if !words.is_empty() {
            let position = *positions.entry(words).or_insert_with(|| {
                groups.push((name.to_owned(), Vec::new()));
                groups.len() - 1
            });
            groups[position].1.push(competitor);
        }
    }
    groups
}
