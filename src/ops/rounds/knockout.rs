//! Play-offs of level matches.

use crate::error::{Error, Result};
use crate::ops::{Desk, Done, one_line};
use crate::pairing::knockout::{Bracket, Verdict, Win};
use crate::text::{Message, msg};
use crate::tournament::{Competitor, Decision, DecisionMethod, Entry, Round, System, Tournament};

/// How a level match was settled.
#[derive(Debug, Clone)]
pub struct PlayOff {
    /// The winner, as typed.
    pub winner: String,
    pub method: DecisionMethod,
    pub note: Option<String>,
    /// It may take the place of one that is already recorded.
    pub corrects: bool,
}

/// Records who goes on from a match that its games did not decide.
pub fn advance(desk: &Desk, play_off: &PlayOff) -> Result<Done> {
    desk.change_tournament(|tournament, _| {
        let bracket = bracket(tournament)?;
        let winner = tournament.find_player(&play_off.winner)?;
        let (round, loser) = undecided_match(tournament, &bracket, winner, play_off.corrects)?;
        let method = play_off.method;
        let summary = msg!(
            "log-advanced",
            winner = winner.name(),
            loser = loser.name(),
            method = method.to_string()
        );
        let order = vec![winner.id, loser.id];
        let note = one_line(play_off.note.as_deref().unwrap_or_default())?;
        tournament.decisions.retain(|old| old.round != round || !old.order.contains(&order[0]));
        tournament.decisions.push(Decision { round, method, order, note });
        Ok(Done::new(summary))
    })
}

/// The last round of the player's match in the stage being played, and the opponent in it.
fn undecided_match<'t>(
    tournament: &'t Tournament,
    bracket: &Bracket,
    entry: &Entry,
    corrects: bool,
) -> Result<(Round, &'t Entry)> {
    let player = Competitor::from_index(tournament.index_of(entry.id));
    let current = tournament.latest_round().and_then(|round| bracket.stage_of(round));
    let found = current.and_then(|stage| {
        let duel = stage.all_matches().find(|duel| duel.has(player))?;
        let opponent = duel.players()?.into_iter().find(|&other| other != player)?;
        Some((duel.verdict, (stage.last_round, &tournament.entries[opponent])))
    });
    match found {
        Some((Verdict::Level | Verdict::Void, found)) => Ok(found),
        Some((Verdict::Won { by: Win::Decision(_), .. }, found)) if corrects => Ok(found),
        Some((Verdict::Won { by: Win::Decision(_), winner }, _)) => {
            let message =
                msg!("knockout-already-settled", name = tournament.entries[winner].name());
            let command = format!("toguz advance {} --correct", entry.number);
            Err(Error::new(message).hint(Message::verbatim(command)))
        }
        _ => Err(Error::new(msg!("knockout-not-level", name = entry.name()))
            .hint(Message::verbatim("toguz bracket"))),
    }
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
