//! From what was typed to the ids of players and people.

use rustc_hash::FxHashSet;

use crate::cli::Context;
use crate::error::{Error, Kind, Result, View};
use crate::people::{self, Affiliation};
use crate::text::{Message, fold, msg};
use crate::tournament::{EntryId, Person, PersonId, Tournament, TournamentId};

/// How many people an ambiguous name lists.
const CANDIDATES_SHOWN: usize = 12;

/// A player of the chosen tournament.
pub fn player(context: &Context, typed: &str) -> Result<(TournamentId, EntryId)> {
    let tournament = context.tournament()?;
    Ok((tournament.id, tournament.find_player(typed)?.id))
}

pub fn players(tournament: &Tournament, typed: &[String]) -> Result<Vec<EntryId>> {
    typed.iter().map(|player| Ok(tournament.find_player(player)?.id)).collect()
}

pub fn person(context: &Context, typed: &str) -> Result<PersonId> {
    find(&context.event()?.people()?, typed)
}

/// The person with this id, this name, or this unambiguous part of a name.
fn find(everyone: &[Person], query: &str) -> Result<PersonId> {
    let found = match query.trim().parse().map(PersonId) {
        Ok(id) => everyone.iter().position(|person| person.id == id).into_iter().collect(),
        Err(_) => people::named(query, everyone.iter()),
    };
    let line = |&index: &usize| {
        Message::verbatim(format!("{}  {}", everyone[index].id, everyone[index].described()))
    };
    match found[..] {
        [index] => Ok(everyone[index].id),
        [] => Err(Error::not_found(msg!("person-unknown", query = query)).hint(View::People)),
        _ => Err(Error::ambiguous(msg!("person-ambiguous", query = query, count = found.len()))
            .with_details(found.iter().take(CANDIDATES_SHOWN).map(line))
            .hint(msg!("person-ambiguous-hint"))),
    }
}

/// Some of the event's people, by name or by delegation.
#[derive(Debug, clap::Args)]
pub struct People {
    /// Ids from `people list`, names, or parts of names
    #[arg(value_name = "PERSON", required_unless_present_any = ["club", "region", "federation"])]
    named: Vec<String>,

    #[command(flatten)]
    delegation: Delegation,
}

impl People {
    pub fn find(&self, context: &Context) -> Result<Vec<PersonId>> {
        let everyone = context.event()?.people()?;
        let members = self.delegation.among(&everyone.iter().collect::<Vec<_>>())?;
        let named = self.named.iter().map(|typed| find(&everyone, typed));
        named.chain(members.into_iter().map(|index| Ok(everyone[index].id))).collect()
    }
}

/// Those who have all of what is given.
#[derive(Debug, clap::Args)]
pub struct Delegation {
    /// Everyone of this club
    #[arg(long)]
    club: Option<String>,

    /// Everyone of this region
    #[arg(long)]
    region: Option<String>,

    /// Everyone of this country, by its code or its name
    #[arg(long)]
    federation: Option<String>,
}

impl Delegation {
    /// The indices of its members. If nothing was given, it has none.
    pub fn among(&self, people: &[&Person]) -> Result<Vec<usize>> {
        let given = [
            (Affiliation::Club, &self.club),
            (Affiliation::Region, &self.region),
            (Affiliation::Federation, &self.federation),
        ];
        let mut members = None;
        for (by, typed) in given.into_iter().filter_map(|(by, typed)| Some((by, typed.as_ref()?))) {
            let key = Some(find_key(people, by, typed)?);
            let members: &mut Vec<_> = members.get_or_insert_with(|| (0..people.len()).collect());
            members.retain(|&index| by.key_of(people[index]) == key);
        }
        Ok(members.unwrap_or_default())
    }
}

/// The key of the one club, region or country that fits, however each of its people spelled it.
fn find_key(people: &[&Person], by: Affiliation, query: &str) -> Result<String> {
    let mut names: Vec<&str> = people.iter().filter_map(|person| by.of(person)).collect();
    let mut keys = FxHashSet::default();
    names.retain(|name| keys.insert(by.key(name)));
    if let Some(exact) = keys.take(&by.key(query)) {
        return Ok(exact);
    }
    let kind = match fold::best_matches(query, names.iter().copied())[..] {
        [index] => return Ok(by.key(names[index])),
        [] => Kind::NotFound,
        _ => Kind::Ambiguous,
    };
    let message = match by {
        Affiliation::Club => msg!("check-in-club-unknown", query = query),
        _ => msg!("delegation-unknown", query = query),
    };
    Err(Error::of(kind, message).with_details(names.into_iter().map(Message::verbatim)))
}
