//! Recording how a tie that the tie-breaks left was settled.

use crate::error::{Error, Result};
use crate::ops::{Desk, Done, one_line};
use crate::standings::{Chain, Criterion, Standings};
use crate::text::{Message, msg};
use crate::tournament::{Competitor, Decision, DecisionMethod, EntryId, Round, System, Tournament};

/// What the arbiter says of a tie.
#[derive(Debug, Clone)]
pub struct Settlement {
    /// Best first.
    pub players: Vec<String>,
    pub method: DecisionMethod,
    /// Lots are drawn here and now: among the players, or in the whole tie of a single one.
    pub draw: bool,
    /// The latest round, unless given.
    pub round: Option<Round>,
    pub note: Option<String>,
}

/// Records the order of tied players. It replaces an earlier decision between any two of them.
pub fn settle(desk: &Desk, settlement: &Settlement) -> Result<Done> {
    let note = settlement.note.as_deref().map(one_line).transpose()?.flatten();
    desk.change_tournament(|tournament, _| {
        let round = round_of_tie(tournament, settlement.round)?;
        let standings =
            Standings::after(tournament, round.index() + 1, Chain::of(&tournament.settings)?);
        let mut players = find_each(tournament, &settlement.players)?;
        let tie = whole_tie(&standings, &players)?;
        if settlement.draw {
            if players.len() == 1 {
                players = tie.to_vec();
            }
            fastrand::shuffle(&mut players);
        }
        let names = |players: &[Competitor]| {
            Vec::from_iter(players.iter().map(|&p| tournament.entries[p].cited()))
        };
        let left_out =
            Vec::from_iter(tie.iter().copied().filter(|player| !players.contains(player)));
        if players.len() == 1 {
            return Err(Error::new(msg!("settle-one-player", names = names(&left_out)))
                .hint(msg!("settle-one-player-hint")));
        }
        let missing = standings.field.missing_results();
        let warnings = [
            (!left_out.is_empty()).then(|| msg!("settle-partial", names = names(&left_out))),
            (missing > 0).then(|| msg!("settle-provisional", count = missing)),
        ];
        let method = settlement.method;
        let summary = msg!(
            "log-tie-settled",
            method = method.as_reason(),
            names = names(&players),
            round = round
        );

        let order: Vec<EntryId> =
            players.iter().map(|&player| tournament.entries[player].id).collect();
        let replaced = withdraw(tournament, round, &order, 2);
        if replaced && settlement.draw {
            return Err(
                Error::new(msg!("settle-drawn-already")).hint(msg!("settle-drawn-already-hint"))
            );
        }
        tournament.decisions.push(Decision { round, method, order, note });
        let done = Done::new(summary).noting(replaced.then(|| msg!("settle-replaced")));
        Ok(done.warning(warnings.into_iter().flatten()))
    })
}

/// Takes back the decisions that name all of these players.
pub fn cancel(desk: &Desk, players: &[String], round: Option<Round>) -> Result<Done> {
    desk.change_tournament(|tournament, _| {
        let round = round_of_tie(tournament, round)?;
        let entries =
            find_each(tournament, players)?.into_iter().map(|player| &tournament.entries[player]);
        let (ids, names): (Vec<_>, Vec<_>) = entries.map(|entry| (entry.id, entry.cited())).unzip();
        if !withdraw(tournament, round, &ids, ids.len()) {
            return Err(Error::new(msg!("settle-no-decision", names = names, round = round))
                .hint(Message::verbatim("toguz standings")));
        }
        Ok(Done::new(msg!("log-tie-reopened", names = names, round = round)))
    })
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
        return Err(Error::new(msg!("settle-knockout")).hint(msg!("settle-knockout-hint")));
    }
    Ok(tournament.find_round(asked)?.0)
}

fn find_each(tournament: &Tournament, queries: &[String]) -> Result<Vec<Competitor>> {
    let mut players = Vec::new();
    for query in queries {
        let entry = tournament.find_player(query)?;
        let player = Competitor::from_index(tournament.index_of(entry.id));
        if players.contains(&player) {
            return Err(msg!("ranking-player-twice", name = entry.name()).into());
        }
        players.push(player);
    }
    Ok(players)
}

/// Everybody whom the tie-breaks leave level with these players, who must be level themselves.
fn whole_tie<'s>(standings: &'s Standings, players: &[Competitor]) -> Result<&'s [Competitor]> {
    let name = |player| standings.field.entry(player).name();
    let Some((&first, others)) = players.split_first() else { return Ok(&[]) };
    let tie = standings.tied_before(first, Criterion::Decision(0));
    match others.iter().find(|player| !tie.contains(player)) {
        Some(&other) => {
            Err(Error::new(msg!("settle-not-tied", first = name(first), second = name(other)))
                .hint(Message::verbatim(format!(
                    "toguz explain place {} {}",
                    standings.field.entry(first).number,
                    standings.field.entry(other).number
                ))))
        }
        None if tie.len() < 2 => Err(Error::new(msg!("settle-alone", name = name(first)))
            .hint(Message::verbatim("toguz standings"))),
        None => Ok(tie),
    }
}
