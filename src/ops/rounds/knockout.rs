//! Play-offs of level matches.

use serde::Deserialize;

use crate::error::{Error, Remedy, Result, View};
use crate::ops::{Action, Change, Done, one_line};
use crate::pairing::knockout::{Bracket, Verdict, Win};
use crate::text::{Message, msg};
use crate::tournament::{
    Decision, DecisionMethod, Entrant, EntryId, Round, System, Tournament, TournamentId,
};

/// Records who goes on from a match that its games did not decide.
#[derive(Debug, Clone, Deserialize)]
pub struct Advance {
    pub tournament: TournamentId,
    pub winner: EntryId,
    pub method: DecisionMethod,
    #[serde(default)]
    pub note: String,
    /// It may take the place of one that is already recorded.
    #[serde(default)]
    pub correct: bool,
}

impl Action for Advance {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        change.edit(self.tournament, |tournament, _| {
            let bracket = bracket(tournament)?;
            let winner = tournament.find_rival(self.winner)?;
            let (round, loser) = undecided_match(tournament, &bracket, winner, self.correct)?;
            let method = self.method;
            let summary = msg!(
                "log-advanced",
                winner = winner.name,
                loser = loser.name,
                method = method.to_string()
            );
            let order = vec![winner.id, loser.id];
            let note = one_line(&self.note).map_err(|error| error.at("note"))?;
            tournament.decisions.retain(|old| old.round != round || !old.order.contains(&order[0]));
            tournament.decisions.push(Decision { round, method, order, note });
            Ok(Done::new(summary))
        })
    }
}

/// The last round of the player's match in the stage being played, and the opponent in it.
fn undecided_match<'t>(
    tournament: &'t Tournament,
    bracket: &Bracket,
    entry: Entrant<'_>,
    corrects: bool,
) -> Result<(Round, Entrant<'t>)> {
    let player = tournament.competitor_of(entry.id);
    let current = tournament.latest_round().and_then(|round| bracket.stage_of(round));
    let found = current.and_then(|stage| {
        let player = player?;
        let duel = stage.all_matches().find(|duel| duel.has(player))?;
        let opponent = duel.players()?.into_iter().find(|&other| other != player)?;
        Some((duel.verdict, (stage.last_round, tournament.competitor(opponent))))
    });
    match found {
        Some((Verdict::Level | Verdict::Void, found)) => Ok(found),
        Some((Verdict::Won { by: Win::Decision(_), .. }, found)) if corrects => Ok(found),
        Some((Verdict::Won { by: Win::Decision(_), winner }, _)) => {
            let message =
                msg!("knockout-already-settled", name = tournament.competitor(winner).name);
            let advice = msg!("knockout-correct-hint", number = entry.number);
            Err(Error::refused(message).hint(Remedy::insist("correct", advice)))
        }
        _ => Err(Error::refused(msg!("knockout-not-level", name = entry.name)).hint(View::Bracket)),
    }
}

/// The bracket, if the tournament is a knockout.
pub fn bracket(tournament: &Tournament) -> Result<Bracket> {
    if tournament.settings.system != System::Knockout {
        return Err(Error::refused(msg!("knockout-only", tournament = &tournament.name))
            .hint(View::Standings));
    }
    Ok(Bracket::of(tournament))
}

/// The refusal to pair on while matches are level.
pub(super) fn level_matches(tournament: &Tournament) -> Error {
    let bracket = Bracket::of(tournament);
    let level: Vec<_> = bracket
        .level_matches()
        .filter_map(|(_, duel)| Some(duel.players()?.map(|at| tournament.competitor(at))))
        .collect();
    let matches = level.iter().map(|[a, b]| Message::verbatim(format!("{} – {}", a.name, b.name)));
    let error = Error::refused(msg!("knockout-level", count = level.len())).with_details(matches);
    match level.first() {
        Some([example, _]) => error.hint(msg!("knockout-level-hint", number = example.number)),
        None => error,
    }
}
