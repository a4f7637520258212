//! Warning of people who may have been written twice.

use crate::cli::{Context, prefix, remedy};
use crate::ops::players::Double;
use crate::text::{Message, msg};
use crate::tournament::{Person, Tournament};

/// How many pairs a command warns of before it points to the listing.
const WARNINGS: usize = 20;
/// In a larger field, trying each name would take longer than the import, so ids are given.
const MOST_SEARCHED: usize = 1000;

/// Where a pair can be merged.
#[derive(Clone, Copy)]
pub enum Remedied<'a> {
    /// Nobody has been stored.
    NotYet,
    AmongPeople,
    In(&'a Tournament),
}

pub fn warn(context: &Context, doubles: &[Double], remedied: Remedied<'_>) {
    for pair in doubles.iter().take(WARNINGS) {
        let [first, second] = pair.each_ref().map(Person::described);
        context.warn(&match merge_command(pair, remedied) {
            Some(command) => {
                msg!("duplicate-likely", first = first, second = second, command = command)
            }
            None => msg!("duplicate-likely-preview", first = first, second = second),
        });
    }
    if doubles.len() > WARNINGS {
        context.warn(&msg!("duplicates-more", count = doubles.len() - WARNINGS));
    }
}

fn merge_command([kept, other]: &Double, remedied: Remedied<'_>) -> Option<Message> {
    let players = match remedied {
        Remedied::NotYet => return None,
        Remedied::AmongPeople => None,
        Remedied::In(tournament) if tournament.entries.len() > MOST_SEARCHED => None,
        Remedied::In(tournament) => player(tournament, kept).zip(player(tournament, other)),
    };
    Some(match players {
        Some((kept, other)) => remedy::for_tournament(format!("player merge {kept} {other}")),
        None => remedy::for_event(format!("people merge {} {}", kept.id, other.id)),
    })
}

/// One merge moves the start numbers in the next command, so a name is better where it will do.
fn player(tournament: &Tournament, person: &Person) -> Option<String> {
    let entry = tournament.entries.iter().find(|entry| entry.person.id == person.id)?;
    let is_plain = entry.name().chars().all(|c| c.is_alphabetic() || matches!(c, ' ' | '.' | ','));
    let finds_it = tournament.find_player(entry.name()).is_ok_and(|found| found.id == entry.id);
    Some(if is_plain && finds_it { prefix::quoted(entry.name()) } else { entry.number.to_string() })
}
