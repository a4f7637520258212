//! Recording how a tie that the tie-breaks left was settled.

use serde::Deserialize;

use crate::error::{Error, Result, View};
use crate::ops::{Action, Change, Done, one_line};
use crate::standings::{Criterion, Standings, rank, rounds_begun};
use crate::text::msg;
use crate::tournament::{
    Competitor, Decision, DecisionMethod, EntryId, Round, System, Tournament, TournamentId,
};

/// Records the order of tied players or teams. It replaces an earlier decision between any two.
#[derive(Debug, Clone, Deserialize)]
pub struct SettleTie {
    pub tournament: TournamentId,
    /// Best first.
    #[serde(default)]
    pub players: Vec<EntryId>,
    pub method: DecisionMethod,
    /// Lots are drawn here and now: among the players, or in the whole tie of a single one.
    #[serde(default)]
    pub draw: bool,
    /// That of the latest standings, unless given.
    pub round: Option<Round>,
    pub note: Option<String>,
}

impl Action for SettleTie {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        change.edit(self.tournament, |tournament, _| self.settle(tournament))
    }
}

impl SettleTie {
    fn settle(&self, tournament: &mut Tournament) -> Result<Done> {
        let note = self
            .note
            .as_deref()
            .map(one_line)
            .transpose()
            .map_err(|error| error.at("note"))?
            .flatten();
        let round = round_of_tie(tournament, self.round)?;
        let standings = rank(tournament, Some(round), None)?;
        let mut players = find_each(tournament, &self.players)?;
        let tie = whole_tie(&standings, &players)?;
        if self.draw {
            if players.len() == 1 {
                players = tie.to_vec();
            }
            fastrand::shuffle(&mut players);
        }
        let names = |players: &[Competitor]| {
            Vec::from_iter(players.iter().map(|&p| tournament.competitor(p).cited()))
        };
        let left_out =
            Vec::from_iter(tie.iter().copied().filter(|player| !players.contains(player)));
        if players.len() == 1 {
            return Err(Error::refused(msg!("settle-one-player", names = names(&left_out)))
                .hint(msg!("settle-one-player-hint")));
        }
        let missing = standings.field.missing_results();
        let warnings = [
            (!left_out.is_empty()).then(|| msg!("settle-partial", names = names(&left_out))),
            (missing > 0).then(|| msg!("settle-provisional", count = missing)),
        ];
        let method = self.method;
        let summary = msg!(
            "log-tie-settled",
            method = method.as_reason(),
            names = names(&players),
            round = round
        );

        let order: Vec<EntryId> =
            players.iter().map(|&player| tournament.competitor(player).id).collect();
        let replaced = withdraw(tournament, round, &order, 2);
        if replaced && self.draw {
            return Err(Error::refused(msg!("settle-drawn-already"))
                .hint(msg!("settle-drawn-already-hint")));
        }
        tournament.decisions.push(Decision { round, method, order, note });
        let done = Done::new(summary).noting(replaced.then(|| msg!("settle-replaced")));
        Ok(done.warning(warnings.into_iter().flatten()))
    }
}

/// Takes back the decisions that name all of these players or teams.
#[derive(Debug, Clone, Deserialize)]
pub struct ReopenTie {
    pub tournament: TournamentId,
    #[serde(default)]
    pub players: Vec<EntryId>,
    pub round: Option<Round>,
}

impl Action for ReopenTie {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        change.edit(self.tournament, |tournament, _| {
            let round = round_of_tie(tournament, self.round)?;
            let named = find_each(tournament, &self.players)?;
            let names: Vec<_> =
                named.iter().map(|&one| tournament.competitor(one).cited()).collect();
            if !withdraw(tournament, round, &self.players, named.len()) {
                return Err(Error::not_found(msg!(
                    "settle-no-decision",
                    names = names,
                    round = round
                ))
                .hint(View::Standings));
            }
            Ok(Done::new(msg!("log-tie-reopened", names = names, round = round)))
        })
    }
}

/// Removes the round's decisions that name at least so many of these players. Tells if there were any.
fn withdraw(
    tournament: &mut Tournament,
    round: Round,
    players: &[EntryId],
    at_least: usize,
) -> bool {
    let before = tournament.decisions.len();
    let named =
        |decision: &Decision| decision.order.iter().filter(|id| players.contains(id)).count();
    tournament.decisions.retain(|decision| decision.round != round || named(decision) < at_least);
    tournament.decisions.len() < before
}

fn round_of_tie(tournament: &Tournament, asked: Option<Round>) -> Result<Round> {
    if tournament.settings.system == System::Knockout {
        return Err(Error::refused(msg!("settle-knockout")).hint(msg!("settle-knockout-hint")));
    }
    let latest = rounds_begun(tournament).checked_sub(1).map(Round::from_index);
    Ok(tournament.find_round(asked.or(latest))?.0)
}

/// At least one, and nobody twice.
fn find_each(tournament: &Tournament, ids: &[EntryId]) -> Result<Vec<Competitor>> {
    let mut indices = tournament.competitor_indices();
    let find = |id: &EntryId| {
        indices.remove(id).ok_or_else(|| match tournament.competitor_of(*id) {
            Some(again) => Error::invalid(msg!(
                "ranking-player-twice",
                name = tournament.competitor(again).name
            )),
            None => Error::stale(msg!("settle-gone")),
        })
    };
    let found: Result<Vec<_>> = ids.iter().map(find).collect();
    match found.map_err(|error| error.at("players"))? {
        nobody if nobody.is_empty() => {
            Err(Error::invalid(msg!("settle-one-player-hint")).at("players"))
        }
        found => Ok(found),
    }
}

/// Everybody whom the tie-breaks leave level with these players, who must be level themselves.
fn whole_tie<'s>(standings: &'s Standings, players: &[Competitor]) -> Result<&'s [Competitor]> {
    let Some((&first, others)) = players.split_first() else { return Ok(&[]) };
    let tie = standings.tied_before(first, Criterion::Decision(0));
    let first = standings.field.entrant(first);
    match others.iter().find(|player| !tie.contains(player)) {
        Some(&other) => {
            let other = standings.field.entrant(other);
            Err(Error::refused(msg!("settle-not-tied", first = first.name, second = other.name))
                .hint(View::Parting([first.number, other.number])))
        }
        None if tie.len() < 2 => {
            Err(Error::refused(msg!("settle-alone", name = first.name)).hint(View::Standings))
        }
        None => Ok(tie),
    }
}
