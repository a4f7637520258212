//! People who are likely one person written twice. They are pointed out, and never merged.

pub use crate::people::duplicates::likely_pairs;
use crate::text::{Message, msg};
use crate::tournament::{Entry, Person, PersonId};

/// How many pairs a command warns of before it points to the listing.
const WARNINGS: usize = 20;

/// A warning for each of the people from `first_new` on who looks like one before them.
///
/// `entries` are those of the tournament at hand, or `None` if nobody has been stored yet and there
/// is no command to offer.
pub(super) fn warnings(
    people: &[&Person],
    first_new: usize,
    entries: Option<&[Entry]>,
) -> Vec<Message> {
    let mut pairs = likely_pairs(people);
    pairs.retain(|&(_, later)| later >= first_new);
    let warning = |&(earlier, later): &(usize, usize)| {
        let (kept, other) = (people[earlier], people[later]);
        let (first, second) = (kept.described(), other.described());
        match entries.map(|entries| merge_command(kept.id, other.id, entries)) {
            Some(command) => {
                msg!("duplicate-likely", first = first, second = second, command = command)
            }
            None => msg!("duplicate-likely-preview", first = first, second = second),
        }
    };
    let more =
        (pairs.len() > WARNINGS).then(|| msg!("duplicates-more", count = pairs.len() - WARNINGS));
    pairs.iter().take(WARNINGS).map(warning).chain(more).collect()
}

fn merge_command(kept: PersonId, other: PersonId, entries: &[Entry]) -> String {
    // One merge moves the start numbers in the next command, so a name is better where it will do.
    let player = |person| {
        let entry = entries.iter().find(|entry| entry.person.id == person)?;
        let is_plain =
            entry.name().chars().all(|c| c.is_alphabetic() || matches!(c, ' ' | '.' | ','));
        let is_unique =
            entries.iter().filter(|namesake| namesake.name() == entry.name()).count() == 1;
        Some(if is_plain && is_unique {
            format!("\"{}\"", entry.name())
        } else {
            entry.number.to_string()
        })
    };
    match (player(kept), player(other)) {
        (Some(kept), Some(other)) => format!("toguz player merge {kept} {other}"),
        _ => format!("toguz people merge {kept} {other}"),
    }
}
