//! What each round was paired on. It is read only to explain a round, so a tournament loads without it.

use super::table::{Table, row};
use super::{Change, Snapshot, rows};
use crate::error::Result;
use crate::pairing::Basis;
use crate::tournament::{Round, Tournament, TournamentId};

impl Snapshot<'_> {
    pub fn basis(&self, id: TournamentId, round: Round) -> Result<Option<Basis>> {
        let query = "SELECT facts FROM basis WHERE (tournament, round) = (?, ?)";
        Ok(self.all(query, (id.0, round.0), |row| row.json("facts"))?.pop())
    }
}

impl Change<'_> {
    pub fn save_basis(&mut self, tournament: &Tournament, round: Round) -> Result<()> {
        let facts = rows::json(&Basis::of(tournament, round));
        self.put(Table::Basis, row![tournament.id.0, round.0, facts])
    }

    pub(super) fn drop_bases(&mut self, id: TournamentId) -> Result<()> {
        let query = "SELECT round FROM basis WHERE tournament = ?";
        let rounds: Vec<Round> = self.all(query, [id.0], |row| row.get("round"))?;
        rounds.into_iter().try_for_each(|round| self.remove(Table::Basis, row![id.0, round.0]))
    }
}
