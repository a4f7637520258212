//! Play-offs of level matches.

use crate::error::{Error, Result};
use crate::ops::{Desk, Done, one_line};
use crate::pairing::knockout::{Bracket, Verdict};
use crate::text::{Message, msg};
use crate::tournament::{Decision, DecisionMethod, Entry, System, Tournament};

/// Records who goes on from a match that its games did not decide.
pub fn advance(
    desk: &Desk,
    player: &str,
    method: DecisionMethod,
    note: Option<&str>,
) -> Result<Done> {
    desk.change_tournament(|tournament, _| {
        let bracket = bracket(tournament)?;
        let winner = tournament.index_of(tournament.find_player(player)?.id);
        let next = tournament.next_round();
        let undecided = bracket.stages.iter().find_map(|stage| {
            let duel = stage.all_matches().find(|duel| duel.has(winner))?;
            let is_undecided = duel.verdict == Verdict::Level
                || (duel.verdict == Verdict::Void && stage.last_round.next() == next);
            let loser = duel.players()?.into_iter().find(|&player| player != winner)?;
            is_undecided.then_some((stage.last_round, loser))
        });
        let winner = &tournament.entries[winner];
        let Some((round, loser)) = undecided else {
            return Err(Error::new(msg!("knockout-not-level", name = winner.name()))
                .hint(Message::verbatim("toguz bracket")));
        };
        let loser = &tournament.entries[loser];
        let summary = msg!(
            "log-advanced",
            winner = winner.name(),
            loser = loser.name(),
            method = method.to_string()
        );
        let (order, note) = (vec![winner.id, loser.id], one_line(note.unwrap_or_default())?);
        tournament.decisions.push(Decision { round, method, order, note });
        Ok(Done::new(summary))
    })
}

/// The bracket, if the tournament is a knockout.
pub fn bracket(tournament: &Tournament) -> Result<Bracket> {
    if tournament.settings.system != System::Knockout {
        return Err(Error::new(msg!("knockout-only", tournament = &tournament.name))
            .hint(Message::verbatim("toguz standings")));
    }
    Ok(Bracket::of(tournament))
}

pub(super) fn check_play_offs(tournament: &Tournament) -> Result<()> {
    let bracket = Bracket::of(tournament);
    let level: Vec<[&Entry; 2]> = bracket
        .level_matches()
        .filter_map(|(_, duel)| Some(duel.players()?.map(|player| &tournament.entries[player])))
        .collect();
    let Some([example, _]) = level.first() else { return Ok(()) };
    let matches =
        level.iter().map(|[a, b]| Message::verbatim(format!("{} – {}", a.name(), b.name())));
    Err(Error::new(msg!("knockout-level", count = level.len()))
        .with_details(matches)
        .hint(msg!("knockout-level-hint", number = example.number)))
}
