//! Which places a correction moves.

use crate::standings::Standings;
use crate::text::{Message, msg};
use crate::tournament::{Round, Tournament};

/// How many moves are told one by one.
const TOLD: usize = 20;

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
