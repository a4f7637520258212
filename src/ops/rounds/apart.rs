//! Keeping players apart.

use serde::Deserialize;

use super::mark::Mark;
use crate::error::{Error, Result, View};
use crate::ops::{Action, Change, Done, one_line};
use crate::pairing::apart::{KeptApart, kept_apart};
use crate::people::Affiliation;
use crate::text::{Message, coded_enum, msg};
use crate::tournament::{
    EntryId, Group, Round, Separation, Strictness, System, Tournament, TournamentId, limits,
};

/// Keeps players apart from one round to another. The default is from the next to the end.
#[derive(Debug, Clone, Deserialize)]
pub struct KeepApart {
    pub tournament: TournamentId,
    pub who: Who,
    /// The name of a group.
    #[serde(default)]
    pub name: String,
    /// The members of a group.
    #[serde(default)]
    pub players: Vec<EntryId>,
    pub from: Option<Round>,
    pub to: Option<Round>,
    /// They may meet if no round exists otherwise.
    #[serde(default)]
    pub wish: bool,
}

coded_enum! {
    /// Any two players of one of these.
    pub enum Who {
        Club = "club",
        Region = "region",
        Federation = "federation",
        Group = "group",
    }
}

/// Ends the separation with this number in the list. It stays on record for the rounds that it
/// shaped, so that their pairings can still be explained.
#[derive(Debug, Clone, Deserialize)]
pub struct LetMeet {
    pub tournament: TournamentId,
    pub number: usize,
    pub seen: Option<Mark>,
}

impl Action for KeepApart {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        change.edit(self.tournament, |tournament, _| {
            if tournament.settings.system != System::Swiss {
                return Err(
                    Error::refused(msg!("apart-not-swiss")).hint(msg!("hand-not-swiss-hint"))
                );
            }
            let first_round = self.from.unwrap_or(tournament.next_round());
            check_rounds(tournament, first_round, self.to)?;
            let group = self.group(tournament)?;
            let strictness = if self.wish { Strictness::Wish } else { Strictness::Rule };
            let separation = Separation { group, first_round, last_round: self.to, strictness };
            if tournament.separations.contains(&separation) {
                return Err(Error::refused(msg!("apart-already")).hint(View::Apart));
            }
            let summary = msg!(
                "log-apart-added",
                group = separation.group.name(),
                rounds = separation.rounds(),
                strictness = strictness.to_string()
            );
            let before = kept_apart(tournament);
            tournament.separations.push(separation);
            let mut groups = kept_apart(tournament);
            groups.retain(|group| !before.contains(group));
            Ok(Done::new(summary).warning(doubt(tournament, &groups)))
        })
    }
}

impl Action for LetMeet {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        change.edit(self.tournament, |tournament, _| {
            Mark::of_separations(tournament).check(self.seen, View::Apart)?;
            let number = self.number;
            let (next, latest) = (tournament.next_round(), tournament.latest_round());
            let index = number.wrapping_sub(1);
            let Some(separation) = tournament.separations.get_mut(index) else {
                return Err(
                    Error::not_found(msg!("apart-unknown", number = number)).hint(View::Apart)
                );
            };
            if let Some(last) = separation.last_round.filter(|&last| last < next) {
                return Err(Error::refused(msg!("apart-over", number = number, round = last))
                    .hint(View::Apart));
            }
            let summary = msg!("log-apart-removed", group = separation.group.name(), round = next);
            if separation.first_round < next {
                separation.last_round = latest;
            } else {
                tournament.separations.remove(index);
            }
            Ok(Done::new(summary))
        })
    }
}

fn check_rounds(tournament: &Tournament, first: Round, last: Option<Round>) -> Result<()> {
    let (next, end) = (tournament.next_round(), last.unwrap_or(first));
    let most = tournament.total_rounds().unwrap_or(Round(limits::ROUNDS));
    if next > most {
        let message = msg!("pair-past-last", round = most);
        return Err(Error::refused(message).hint(msg!("pair-past-last-hint", rounds = next)));
    }
    if next <= first && first <= end && end <= most {
        return Ok(());
    }
    Err(Error::refused(msg!("apart-bad-rounds", first = first, last = end))
        .at(if next <= first && first <= most { "to" } else { "from" })
        .hint(msg!("apart-bad-rounds-hint", least = next, most = most)))
}

impl KeepApart {
    fn group(&self, tournament: &Tournament) -> Result<Group> {
        let name = match self.who {
            Who::Club => return Ok(Group::Sharing(Affiliation::Club)),
            Who::Region => return Ok(Group::Sharing(Affiliation::Region)),
            Who::Federation => return Ok(Group::Sharing(Affiliation::Federation)),
            Who::Group => one_line(&self.name).map_err(|error| error.at("name"))?,
        };
        let found = self.players.iter().map(|&player| Ok(tournament.find_rival(player)?.id));
        let mut members = found.collect::<Result<Vec<_>>>()?;
        members.sort_unstable();
        members.dedup();
        match name {
            Some(name) if members.len() >= 2 => Ok(Group::Named { name, members }),
            name => Err(Error::invalid(msg!("apart-bad-group"))
                .at(if name.is_some() { "players" } else { "name" })
                .hint(msg!("apart-bad-group-hint"))),
        }
    }
}

/// A separation that holds nobody, or more than half of the field.
fn doubt(tournament: &Tournament, groups: &[KeptApart]) -> Option<Message> {
    let players = tournament.competitor_count();
    match groups.iter().max_by_key(|group| group.members.len()) {
        None => (players > 0).then(|| msg!("apart-nobody")),
        Some(largest) => (largest.members.len() > players.div_ceil(2)).then(|| {
            let members = largest.members.len();
            msg!("apart-too-large", group = &largest.name, members = members, players = players)
        }),
    }
}
