//! Correcting a player.

use super::facts::{self, Facts};
use super::{moves_seed, reseed};
use crate::error::{Error, Result};
use crate::ops::{Desk, Done};
use crate::text::{Message, msg};
use crate::tournament::{BoardNumber, EntryId, Tournament};

/// A player's fixed board: `None` leaves it alone, and `Some(None)` lifts it.
pub type Seat = Option<Option<BoardNumber>>;

/// Changes a player's facts in every tournament, and their rating and board in this one.
pub fn edit(desk: &Desk, player: &str, facts: &Facts, board: Seat) -> Result<Done> {
    desk.change(|change| {
        let mut tournament = change.load(desk.choose(change)?)?;
        let speed = tournament.settings.speed;
        let before = tournament.find_player(player)?.clone();
        let entry = tournament.entry_mut(before.id);
        facts.apply(&mut entry.person)?;
        if let Some(rating) = facts.rating {
            (entry.rating, entry.person.ratings[speed]) = (rating, rating);
        }
        let is_renamed = moves_seed(&before.person, &entry.person);
        let is_reseeded = is_renamed || entry.rating != before.rating;
        if is_reseeded {
            tournament.renumber();
        }
        seat(&mut tournament, before.id, board)?;
        change.save(&tournament)?;
        if is_renamed {
            reseed(change, change.tournaments_of(before.person.id)?)?;
        }

        let after = tournament.entry(before.id);
        let mut changes =
            facts::differences((&before.person, before.rating), (&after.person, after.rating));
        changes.extend(facts::difference(
            msg!("field-fixed-board"),
            before.fixed_board,
            after.fixed_board,
        ));
        changes.extend(facts::difference(
            msg!("field-start-number"),
            Some(before.number),
            Some(after.number),
        ));
        let stays = after.rating != before.rating && !tournament.rounds.is_empty();
        Ok(Done::new(summary(before.name(), changes)).noting(stays.then(|| msg!("numbers-stay"))))
    })
}

pub(super) fn summary(name: &str, changes: Vec<Message>) -> Message {
    if changes.is_empty() {
        return msg!("log-player-unchanged", name = name);
    }
    msg!("log-player-edited", name = name, changes = changes)
}

/// Fixes a player's board, unless someone who is still playing has it.
pub(super) fn seat(tournament: &mut Tournament, player: EntryId, seat: Seat) -> Result<()> {
    let Some(board) = seat else { return Ok(()) };
    let mut others = tournament
        .entries
        .iter()
        .filter(|other| other.id != player && other.is_in(tournament.next_round()));
    if let Some(board) = board
        && let Some(holder) = others.find(|other| other.fixed_board == Some(board))
    {
        return Err(Error::new(msg!("player-board-taken", board = board, name = holder.name()))
            .hint(Message::verbatim(format!("toguz player edit {} --board none", holder.number))));
    }
    tournament.entry_mut(player).fixed_board = board;
    Ok(())
}
