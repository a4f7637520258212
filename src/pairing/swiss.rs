//! A Swiss round, by the Dutch system for players and by the Swiss Team system for teams.

use super::field::{Field, Member};
pub use super::field::{Pairing, Request};
use super::{dutch, team_swiss};
use crate::error::Result;
use crate::text::Message;
use crate::tournament::{EntryId, Round, Tournament};

/// Pairs `round` from the rounds before it.
///
/// For the next round, the field is everyone available. For a round already paired, it is those who
/// had an opponent or the pairing-allocated bye. The only error is that no legal round exists.
pub fn pair(tournament: &Tournament, round: Round, request: &Request) -> Result<Pairing> {
    if tournament.is_of_teams() {
        team_swiss::pair(tournament, round, request)
    } else {
        dutch::pair(tournament, round, request)
    }
}

/// The rules and wishes that a pair made by hand would break in `round`.
pub fn faults_of_pair(
    tournament: &Tournament,
    round: Round,
    white: EntryId,
    black: EntryId,
) -> Vec<Message> {
    rules(tournament, round).faults(white, black)
}

/// The rule that giving this competitor the pairing-allocated bye in `round` would break.
pub fn fault_of_bye(tournament: &Tournament, round: Round, id: EntryId) -> Option<Message> {
    rules(tournament, round).bye_fault(id)
}

/// Two competitors as White and Black, by the colour rules.
pub fn colours(
    tournament: &Tournament,
    round: Round,
    a: EntryId,
    b: EntryId,
) -> (EntryId, EntryId) {
    rules(tournament, round).white_first(a, b).unwrap_or((a, b))
}

/// Puts pairs of White and Black in board order.
pub fn sort_boards(tournament: &Tournament, round: Round, pairs: &mut [(EntryId, EntryId)]) {
    rules(tournament, round).sort(pairs);
}

/// Either system's rules, asked about anyone in the tournament.
trait Rules {
    fn faults(&self, white: EntryId, black: EntryId) -> Vec<Message>;
    fn bye_fault(&self, id: EntryId) -> Option<Message>;
    fn white_first(&self, a: EntryId, b: EntryId) -> Option<(EntryId, EntryId)>;
    fn sort(&self, pairs: &mut [(EntryId, EntryId)]);
}

fn rules(tournament: &Tournament, round: Round) -> Box<dyn Rules + '_> {
    if tournament.is_of_teams() {
        Box::new(team_swiss::Field::of_all(tournament, round))
    } else {
        Box::new(dutch::Field::of_all(tournament, round))
    }
}

impl<M: Member> Rules for Field<'_, M> {
    fn faults(&self, white: EntryId, black: EntryId) -> Vec<Message> {
        let pair = self.vertex(white).zip(self.vertex(black));
        pair.map(|(white, black)| self.faults_of_pair(white, black)).unwrap_or_default()
    }

    fn bye_fault(&self, id: EntryId) -> Option<Message> {
        self.fault_of_bye(self.vertex(id)?)
    }

    fn white_first(&self, a: EntryId, b: EntryId) -> Option<(EntryId, EntryId)> {
        let ([white, black], _) = self.colours(self.vertex(a)?, self.vertex(b)?);
        Some((self.id(white), self.id(black)))
    }

    fn sort(&self, pairs: &mut [(EntryId, EntryId)]) {
        let indices = self.tournament.competitor_indices();
        let vertex = |id| self.vertex_at(*indices.get(&id)?);
        pairs.sort_by_cached_key(|&(white, black)| {
            Some(self.board_order([vertex(white)?, vertex(black)?]))
        });
    }
}
