//! Which places, diplomas and finalists a correction moves.

use crate::error::Result;
use crate::ops::Snapshot;
use crate::pairing::{Progress, knockout};
use crate::standings::Standings;
use crate::standings::honours::{Among, Honour};
use crate::text::{Message, msg};
use crate::tournament::{Entrant, EntryId, Round, Tournament};

/// How many moves are told one by one.
const TOLD: usize = 20;

/// The places and the diplomas, as they were before a correction.
pub struct Ranking {
    places: Vec<Option<usize>>,
    diplomas: Vec<(EntryId, Message)>,
}

impl Ranking {
    pub fn of(tournament: &Tournament) -> Self {
        Self { places: of(tournament), diplomas: diplomas(tournament) }
    }

    /// As [`changes`], and then the diplomas to take back and those to print.
    pub fn changes(&self, tournament: &Tournament, round: Round) -> Vec<Message> {
        let mut notes = changes(tournament, &self.places, round);
        let (old, new) = (&self.diplomas, &diplomas(tournament));
        let void = old.iter().filter(|diploma| !new.contains(diploma));
        notes.extend(void.map(|(_, diploma)| msg!("diploma-void", diploma = diploma.clone())));
        let due = new.iter().filter(|diploma| !old.contains(diploma));
        notes.extend(due.map(|(_, diploma)| msg!("diploma-due", diploma = diploma.clone())));
        notes.extend(knockout::overturned(tournament));
        notes
    }
}

/// For each final that was made from this tournament, those who would now take a place in it.
pub fn passed_over(event: &Snapshot<'_>, tournament: &Tournament) -> Result<Vec<Message>> {
    let is_a_group = tournament.settings.ranking.no_medals;
    let finals = if is_a_group { event.finals_of(tournament.id)? } else { Vec::new() };
    let line = |finals: &Tournament| {
        let people = Vec::from_iter(finals.entries.iter().map(|entry| entry.person.id));
        let is_finalist = |one: &Entrant<'_>| match one.is_team {
            true => finals.teams.iter().any(|team| team.name == one.name),
            false => people.contains(&tournament.entry(one.id).person.id),
        };
        let placed = of(tournament).into_iter().zip(tournament.competitors());
        let staying = placed.filter(|(place, one)| place.is_some() && one.withdrawn_from.is_none());
        let (finalists, others): (Vec<_>, Vec<_>) = staying.partition(|(_, one)| is_finalist(one));
        let last = finalists.iter().map(|&(place, _)| place).max()?;
        let ahead = others.iter().filter(|&&(place, _)| place < last).take(TOLD);
        let names = Vec::from_iter(ahead.map(|(_, one)| one.name));
        (!names.is_empty())
            .then(|| msg!("qualify-overtaken", tournament = &finals.name, names = names))
    };
    Ok(finals.iter().filter_map(|one| line(one)).collect())
}

/// None until the tournament is over.
fn diplomas(tournament: &Tournament) -> Vec<(EntryId, Message)> {
    let describe = |Honour { winner, among, place, prize }: Honour<'_>| {
        let among = match among {
            Among::Everybody => None,
            Among::Category(name) => Some(Message::verbatim(name)),
            Among::Board(board) => Some(msg!("title-board", board = board)),
        };
        let diploma = msg!("diploma-of", name = winner.name, place = place);
        let within = |whole, part| msg!("listing-heading", tournament = whole, title = part);
        (winner.id, among.into_iter().chain(prize.map(Message::verbatim)).fold(diploma, within))
    };
    let is_over = Progress::of(tournament) == Progress::Finished;
    let standings = is_over.then(|| Standings::of(tournament).ok()).flatten();
    standings.iter().flat_map(|standings| standings.honours(None)).map(describe).collect()
}

/// Each player's place, in the order of the entries, or nothing if the tournament cannot be ranked.
pub fn of(tournament: &Tournament) -> Vec<Option<usize>> {
    Standings::of(tournament).map(|standings| standings.places()).unwrap_or_default()
}

/// What the arbiter should know after changing something in `round`.
pub fn changes(tournament: &Tournament, old: &[Option<usize>], round: Round) -> Vec<Message> {
    let mut moves: Vec<_> = (of(tournament).into_iter().zip(old).zip(tournament.competitors()))
        .filter_map(|((new, &old), entry)| Some((new?, old?, entry.name)))
        .filter(|(new, old, _)| new != old)
        .collect();
    moves.sort_by_key(|&(new, ..)| new);

    let mut notes = vec![msg!("places-changed", count = moves.len())];
    let told = moves.iter().take(TOLD);
    notes.extend(
        told.map(|&(new, old, name)| Message::verbatim(format!("  {old} → {new}  {name}"))),
    );
    if moves.len() > TOLD {
        notes.push(Message::verbatim("  …"));
    }
    if tournament.latest_round() > Some(round) {
        notes.push(msg!("later-rounds-stay"));
    }
    notes
}
