//! Keeping players apart.

use crate::error::{Error, Result};
use crate::ops::{Desk, Done, one_line};
use crate::pairing::dutch;
use crate::text::{Message, msg};
use crate::tournament::{Group, Round, Separation, Strictness, System, Tournament, limits};

/// Who is to be kept apart, as typed.
#[derive(Debug, Clone)]
pub enum Who {
    Clubs,
    Regions,
    Group { name: String, players: Vec<String> },
}

/// Keeps players apart from one round to another. The default is from the next to the end.
pub fn add(
    desk: &Desk,
    who: &Who,
    (from, to): (Option<Round>, Option<Round>),
    strictness: Strictness,
) -> Result<Done> {
    desk.change_tournament(|tournament, _| {
        if tournament.settings.system != System::Swiss {
            return Err(Error::new(msg!("apart-not-swiss")).hint(msg!("hand-not-swiss-hint")));
        }
        let first_round = from.unwrap_or(tournament.next_round());
        check_rounds(tournament, first_round, to)?;
        let group = find_group(tournament, who)?;
        let separation = Separation { group, first_round, last_round: to, strictness };
        if tournament.separations.contains(&separation) {
            return Err(Error::new(msg!("apart-already")).hint(list_hint()));
        }
        let summary = msg!(
            "log-apart-added",
            group = separation.group.name(),
            rounds = separation.rounds(),
            strictness = strictness.to_string()
        );
        let before = dutch::kept_apart(tournament);
        tournament.separations.push(separation);
        let mut groups = dutch::kept_apart(tournament);
        groups.retain(|group| !before.contains(group));
        Ok(Done::new(summary).warning(doubt(tournament, &groups)))
    })
}

/// Ends the separation with this number in the list. It stays on record for the rounds that it
/// shaped, so that their pairings can still be explained.
pub fn remove(desk: &Desk, number: usize) -> Result<Done> {
    desk.change_tournament(|tournament, _| {
        let (next, latest) = (tournament.next_round(), tournament.latest_round());
        let index = number.wrapping_sub(1);
        let Some(separation) = tournament.separations.get_mut(index) else {
            return Err(Error::new(msg!("apart-unknown", number = number)).hint(list_hint()));
        };
        if let Some(last) = separation.last_round.filter(|&last| last < next) {
            return Err(
                Error::new(msg!("apart-over", number = number, round = last)).hint(list_hint())
            );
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

fn check_rounds(tournament: &Tournament, first: Round, last: Option<Round>) -> Result<()> {
    let (next, end) = (tournament.next_round(), last.unwrap_or(first));
    let most = tournament.total_rounds().unwrap_or(Round(limits::ROUNDS));
    if next > most {
        let message = msg!("pair-past-last", round = most);
        return Err(Error::new(message).hint(msg!("pair-past-last-hint", rounds = next)));
    }
    if next <= first && first <= end && end <= most {
        return Ok(());
    }
    Err(Error::new(msg!("apart-bad-rounds", first = first, last = end)).hint(msg!(
        "apart-bad-rounds-hint",
        least = next,
        most = most
    )))
}

fn find_group(tournament: &Tournament, who: &Who) -> Result<Group> {
    let (name, players) = match who {
        Who::Clubs => return Ok(Group::Club),
        Who::Regions => return Ok(Group::Region),
        Who::Group { name, players } => (one_line(name)?, players),
    };
    let found = players.iter().map(|query| Ok(tournament.find_player(query)?.id));
    let mut members = found.collect::<Result<Vec<_>>>()?;
    members.sort_unstable();
    members.dedup();
    match name {
        Some(name) if members.len() >= 2 => Ok(Group::Named { name, members }),
        _ => Err(Error::new(msg!("apart-bad-group"))
            .hint(Message::verbatim("toguz apart add --group Sisters 4 17"))),
    }
}

/// A separation that holds nobody, or more than half of the field.
fn doubt(tournament: &Tournament, groups: &[dutch::KeptApart]) -> Option<Message> {
    let players = tournament.entries.len();
    match groups.iter().max_by_key(|group| group.members.len()) {
        None => (players > 0).then(|| msg!("apart-nobody")),
        Some(largest) => (largest.members.len() > players.div_ceil(2)).then(|| {
            let members = largest.members.len();
            msg!("apart-too-large", group = &largest.name, members = members, players = players)
        }),
    }
}

fn list_hint() -> Message {
    Message::verbatim("toguz apart list")
}
