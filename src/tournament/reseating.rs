//! Changing who sits in a match that is already paired.

use super::{Board, BoardNumber, EntryId, Lineup, PairedRound, Round, Tournament};
use crate::game::Side;

impl Tournament {
    /// Seats a line-up in the team's match, if the round is paired. Gives each board that changed, and
    /// whether it had been decided. An empty seat decides its board only once a later round is paired.
    pub fn seat_lineup(
        &mut self,
        round: Round,
        team: EntryId,
        lineup: &Lineup,
    ) -> Vec<(BoardNumber, bool)> {
        let is_open = self.latest_round() == Some(round)
            || self.round(round).is_some_and(|paired| paired.missing_results().next().is_some());
        let rules = &self.settings.matches;
        let Some(paired) = self.rounds.get_mut(round.index()) else { return Vec::new() };
        let Some(held) = paired.matches.iter_mut().find(|held| held.teams.contains(&team)) else {
            return Vec::new();
        };
        let side = if held.team(Side::White) == team { Side::White } else { Side::Black };
        let mut changed = Vec::new();
        for (index, (slot, &player)) in held.slots.iter_mut().zip(lineup).enumerate() {
            if slot.player(side) == player {
                continue;
            }
            let old = paired.boards.extract_if(.., |board| board.number == slot.number).next();
            let as_seated = old.and_then(|board| board.side_of(slot.player(Side::White)?));
            slot.players[side as usize] = player;
            let new = slot.new_board(as_seated.unwrap_or(rules.colour(index)));
            let keeping =
                |new: Board| Board { white: new.white, black: new.black, ..old.unwrap_or(new) };
            paired.boards.extend(new.map(keeping));
            changed.push((slot.number, old.map_or(!is_open, |board| board.result.is_some())));
        }
        paired.boards.sort_unstable_by_key(|board| board.number);
        changed
    }

    /// Brings the later matches of a team, or of a player's team, into line with who is in it now.
    /// A round robin's whole schedule may be paired at the start.
    pub fn reseat_ahead(&mut self, id: EntryId) {
        let Some(team) = self.team(id).or_else(|| self.team_of(id)) else { return };
        let (squad, team) = (self.squad(team), team.id);
        let playing = squad.current_round();
        let is_untouched = |paired: &PairedRound| {
            let mut own = paired.match_of(team).into_iter().flat_map(|(_, held)| &held.slots);
            own.all(|slot| paired.board_at(slot).is_none_or(|board| board.result.is_none()))
                && !paired.has_begun()
        };
        let ahead =
            self.paired_rounds().filter(|&(round, paired)| round > playing && is_untouched(paired));
        for (round, lineup) in Vec::from_iter(ahead.map(|(round, _)| (round, squad.lineup(round))))
        {
            self.seat_lineup(round, team, &lineup);
        }
    }
}
