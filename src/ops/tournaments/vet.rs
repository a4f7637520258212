//! Settings that cannot be run, or that may end badly.

use super::schedule;
use crate::error::{Error, Result};
use crate::ops::{one_line, ranking};
use crate::text::{Message, msg};
use crate::tournament::settings::pairing::Acceleration;
use crate::tournament::{PointSystem, Points, Round, System, Tournament, limits};

/// Refuses settings that cannot be run, and warns of doubtful ones.
pub(super) fn vet(tournament: &Tournament) -> Result<Vec<Message>> {
    let settings = &tournament.settings;
    one_line(settings.time_control.as_deref().unwrap_or_default())
        .map_err(|error| error.at("time-control"))?;
    let paired = tournament.latest_round().unwrap_or(Round::FIRST);
    match settings.rounds {
        Some(_) if settings.system != System::Swiss => {
            return Err(Error::refused(msg!("rounds-not-swiss"))
                .at("rounds")
                .hint(msg!("rounds-not-swiss-hint")));
        }
        Some(rounds) if rounds.0 > limits::ROUNDS || rounds < paired => {
            return Err(Error::refused(msg!("rounds-out-of-range", rounds = rounds))
                .at("rounds")
                .hint(msg!("rounds-out-of-range-hint", least = paired, most = limits::ROUNDS)));
        }
        _ => {}
    }
    let mut warnings = vet_pairing(tournament)?;
    warnings.extend(ranking::vet_settings(tournament).map_err(|error| error.at("tiebreaks"))?);
    warnings.extend(schedule::out_of_order(&settings.timetable));
    Ok(warnings)
}

fn vet_pairing(tournament: &Tournament) -> Result<Vec<Message>> {
    let settings = &tournament.settings;
    if settings.pairing.acceleration == Acceleration::Baku {
        if settings.system != System::Swiss {
            return Err(Error::refused(msg!("baku-not-swiss"))
                .at("acceleration")
                .hint(msg!("baku-hint")));
        }
        let PointSystem { win, draw, loss, .. } = settings.points;
        let uses_formula = tournament.virtual_points.is_empty();
        if uses_formula && (win != draw + draw || loss != Points::ZERO) {
            let message = msg!("baku-points", points = format!("{win},{draw},{loss}"));
            return Err(Error::refused(message).at("acceleration").hint(msg!("baku-hint")));
        }
    }
    if settings.pairing.match_games != 1 && settings.system != System::Knockout {
        return Err(Error::refused(msg!("match-games-not-knockout"))
            .at("match-games")
            .hint(msg!("match-games-not-knockout-hint")));
    }
    let next = tournament.next_round();
    let players = tournament.entries.iter().filter(|entry| entry.is_in(next)).count();
    Ok(schedule::doubts_about_rounds(tournament, players))
}
