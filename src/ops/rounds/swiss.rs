//! The next round of a Swiss: what the arbiter fixed, and the engine's pairing of the rest.

use rustc_hash::FxHashSet;

use super::orders::{Couple, Orders};
use super::{faults, readiness};
use crate::error::{Error, Remedy, Result};
use crate::ops::Done;
use crate::ops::tournaments::schedule;
use crate::pairing::{acceleration, seating, swiss};
use crate::text::{Message, msg};
use crate::tournament::{ByeKind, Competitor, Entry, EntryId, Round, Tournament};

pub(super) fn pair(tournament: &mut Tournament, orders: &Orders) -> Result<Done> {
    let round = tournament.next_round();
    let present = present(tournament);
    readiness::check_field(tournament, present)?;
    let mut notes = Vec::new();
    if round == Round::FIRST {
        notes.extend(choose_rounds(tournament, present));
        tournament.settings.pairing.last_accelerated = acceleration::end_of_group_a(tournament);
    }
    notes.extend(postponed_games(tournament));
    let warnings = doubts(tournament);

    let mut fixed = Fixed::read(tournament, round, orders)?;
    if fixed.bye.is_some() && present.is_multiple_of(2) {
        return Err(Error::refused(msg!("pair-bye-even-field", count = present))
            .hint(msg!("pair-bye-even-field-hint", round = round)));
    }
    faults::permit(&fixed.faults, orders.force, "orders[force]")?;
    let request = swiss::Request { taken: fixed.taken.clone(), allow_breach: orders.allow_breach };
    let mut pairing = swiss::pair(tournament, round, &request).map_err(|dead_end| {
        dead_end.hint(Remedy::insist("orders[allow_breach]", msg!("dutch-dead-end-hint")))
    })?;
    if !fixed.pairs.is_empty() {
        pairing.pairs.extend(&fixed.pairs);
        swiss::sort_boards(tournament, round, &mut pairing.pairs);
    }

    let mut paired = seating::lay_out(tournament, round, &pairing.pairs);
    let by_hand: FxHashSet<EntryId> = fixed.taken.into_iter().collect();
    paired.mark_by_hand(|competitor| by_hand.contains(&competitor));
    let boards = paired.board_count();
    let summary = msg!("log-paired", tournament = &tournament.name, round = round, boards = boards);
    tournament.rounds.push(paired);
    if let Some(player) = fixed.bye.or(pairing.bye) {
        tournament.byes.insert((round, player), ByeKind::Pairing);
    }
    fixed.faults.extend(pairing.breaches);
    Ok(Done::new(faults::with_breaches(summary, fixed.faults)).noting(notes).warning(warnings))
}

/// The boards and the bye that the arbiter chose.
#[derive(Default)]
struct Fixed {
    pairs: Vec<(EntryId, EntryId)>,
    bye: Option<EntryId>,
    taken: Vec<EntryId>,
    faults: Vec<Message>,
}

impl Fixed {
    fn read(tournament: &Tournament, round: Round, orders: &Orders) -> Result<Self> {
        let mut fixed = Self::default();
        for &Couple { white, black } in &orders.boards {
            let white = fixed.take(tournament, round, white)?;
            let black = fixed.take(tournament, round, black)?;
            fixed.pairs.push((white, black));
            fixed.faults.extend(swiss::faults_of_pair(tournament, round, white, black));
        }
        if let Some(player) = orders.bye {
            let player = fixed.take(tournament, round, player)?;
            fixed.bye = Some(player);
            fixed.faults.extend(swiss::fault_of_bye(tournament, round, player));
        }
        Ok(fixed)
    }

    fn take(&mut self, tournament: &Tournament, round: Round, player: EntryId) -> Result<EntryId> {
        let entry = tournament.find_rival(player)?;
        faults::must_be_present(tournament, entry, round)?;
        if self.taken.contains(&entry.id) {
            return Err(faults::named_twice(entry.name));
        }
        self.taken.push(entry.id);
        Ok(entry.id)
    }
}

/// The engine must know the last round, in which the colour rules yield to the leaders.
fn choose_rounds(tournament: &mut Tournament, players: usize) -> Option<Message> {
    if tournament.settings.rounds.is_some() {
        return None;
    }
    let rounds = schedule::rounds_for(players);
    tournament.settings.rounds = Some(rounds);
    Some(msg!("pair-rounds-chosen", rounds = rounds, players = players))
}

fn postponed_games(tournament: &Tournament) -> Option<Message> {
    let count = tournament.boards().filter(|(_, board)| board.postponed).count();
    (count > 0).then(|| msg!("pair-postponed-as-draws", count = count))
}

fn present(tournament: &Tournament) -> usize {
    let round = tournament.next_round();
    Competitor::all(tournament.competitor_count()).filter(|&at| tournament.takes(at, round)).count()
}

/// A number of rounds that does not suit the field, and those who have not checked in.
pub(super) fn doubts(tournament: &Tournament) -> Vec<Message> {
    let mut doubts = match tournament.next_round() {
        Round::FIRST => schedule::doubts_about_rounds(tournament, present(tournament)),
        _ => Vec::new(),
    };
    let names: Vec<&str> = tournament.awaited(tournament.next_round()).map(Entry::name).collect();
    if !names.is_empty() {
        doubts.push(msg!("pair-not-checked-in", count = names.len(), names = names));
    }
    doubts
}
