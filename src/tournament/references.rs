//! Every place where a tournament refers to one of its entries.

use rustc_hash::FxHashSet;

use super::{EntryId, Group, Tournament};

impl Tournament {
    /// Each entry that a board, a bye or a ruling names, as often as it is named.
    pub fn entries_referred_to(&self) -> impl Iterator<Item = EntryId> {
        let members = self.separations.iter().flat_map(|apart| match &apart.group {
            Group::Named { members, .. } => &members[..],
            Group::Sharing(_) => &[],
        });
        self.boards()
            .flat_map(|(_, board)| [board.white, board.black])
            .chain(self.byes.keys().chain(self.virtual_points.keys()).map(|&(_, entry)| entry))
            .chain(self.rounds.iter().flat_map(|paired| &paired.matches).flat_map(|held| {
                let seated = held.slots.iter().flat_map(|slot| slot.players).flatten();
                held.teams.into_iter().chain(seated)
            }))
            .chain(members.copied())
            .chain(self.teams.iter().flat_map(|team| &team.squad).copied())
            .chain(self.adjustments.iter().map(|adjustment| adjustment.entry))
            .chain(self.decisions.iter().flat_map(|decision| &decision.order).copied())
    }

    /// Gives every entry and team another id, everywhere. A tournament read from a file needs this before
    /// it joins an event.
    pub fn change_entry_ids(&mut self, new_id: impl Fn(EntryId) -> EntryId) {
        let rename = |id: &mut EntryId| *id = new_id(*id);
        self.entries.iter_mut().for_each(|entry| rename(&mut entry.id));
        for board in self.rounds.iter_mut().flat_map(|paired| &mut paired.boards) {
            rename(&mut board.white);
            rename(&mut board.black);
        }
        for held in self.rounds.iter_mut().flat_map(|paired| &mut paired.matches) {
            let seated = held.slots.iter_mut().flat_map(|slot| &mut slot.players).flatten();
            held.teams.iter_mut().chain(seated).for_each(rename);
        }
        for team in &mut self.teams {
            let named = team.named.values_mut().flatten().flatten();
            [&mut team.id].into_iter().chain(&mut team.squad).chain(named).for_each(rename);
        }
        self.byes =
            self.byes.iter().map(|(&(round, id), &kind)| ((round, new_id(id)), kind)).collect();
        let held = self.virtual_points.iter();
        self.virtual_points =
            held.map(|(&(round, id), &points)| ((round, new_id(id)), points)).collect();
        for apart in &mut self.separations {
            if let Group::Named { members, .. } = &mut apart.group {
                members.iter_mut().for_each(rename);
                members.sort_unstable();
            }
        }
        self.adjustments.iter_mut().for_each(|adjustment| rename(&mut adjustment.entry));
        self.decisions.iter_mut().flat_map(|decision| &mut decision.order).for_each(rename);
        self.settings.pairing.last_accelerated.iter_mut().for_each(rename);
        let guests = &mut self.settings.ranking.guests;
        *guests = guests.iter().map(|&id| new_id(id)).collect();
    }

    /// Drops entries and teams that were never paired, with everything that names them.
    pub fn drop_entries(&mut self, gone: &FxHashSet<EntryId>) {
        let stays = |entry: &EntryId| !gone.contains(entry);
        if let Some(last) = self.settings.pairing.last_accelerated {
            let from_last = self.competitors().map(|entrant| entrant.id).rev();
            let heir = from_last.skip_while(|&id| id != last).find(stays);
            self.settings.pairing.last_accelerated = heir;
        }
        self.entries.retain(|entry| stays(&entry.id));
        self.teams.retain(|team| stays(&team.id));
        for team in &mut self.teams {
            team.squad.retain(stays);
            for seat in team.named.values_mut().flatten() {
                seat.take_if(|player| !stays(player));
            }
        }
        self.byes.retain(|(_, entry), _| stays(entry));
        self.virtual_points.retain(|(_, entry), _| stays(entry));
        self.adjustments.retain(|adjustment| stays(&adjustment.entry));
        self.settings.ranking.ratings_carried.retain(|entry, _| stays(entry));
        self.settings.ranking.guests.retain(stays);
        self.separations.retain_mut(|separation| match &mut separation.group {
            Group::Named { members, .. } => keeps_two(members, stays),
            Group::Sharing(_) => true,
        });
        self.decisions.retain_mut(|decision| keeps_two(&mut decision.order, stays));
        self.renumber();
    }
}

/// A ruling about several players lapses when only one is left.
fn keeps_two(entries: &mut Vec<EntryId>, stays: impl Fn(&EntryId) -> bool) -> bool {
    entries.retain(stays);
    entries.len() >= 2
}
