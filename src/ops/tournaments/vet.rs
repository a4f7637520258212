//! Settings that cannot be run, or that may end badly.

use super::schedule;
use crate::error::{Error, Result};
use crate::ops::{one_line, ranking};
use crate::text::{Message, msg};
use crate::tournament::settings::pairing::Acceleration;
use crate::tournament::settings::table::Setting;
use crate::tournament::{
    PointSystem, Points, Round, Settings, System, TeamScore, Tournament, limits,
};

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
    vet_matches(tournament)?;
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
        if tournament.is_of_teams() && settings.matches.primary == TeamScore::Game {
            return Err(Error::refused(msg!("baku-game-points"))
                .at("acceleration")
                .hint(msg!("baku-hint")));
        }
        let PointSystem { win, draw, loss, .. } = match tournament.is_of_teams() {
            true => settings.matches.point_system(),
            false => settings.points,
        };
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
    let players = tournament.competitors().filter(|entrant| entrant.is_in(next)).count();
    Ok(schedule::doubts_about_rounds(tournament, players))
}

fn vet_matches(tournament: &Tournament) -> Result<()> {
    let (settings, rules) = (&tournament.settings, &tournament.settings.matches);
    let Some(boards) = rules.boards else {
        if !tournament.teams.is_empty() {
            return Err(Error::refused(msg!("matches-has-teams")).at("boards"));
        }
        let is_set =
            |it: &&Setting| it.is_of_teams && it.read(settings) != it.read(&Settings::default());
        return Setting::all().find(is_set).map_or(Ok(()), |setting| {
            Err(Error::refused(msg!("matches-need-boards")).at(setting.flag))
        });
    };
    if ![0, rules.board_count()].contains(&rules.board_colours.len()) {
        return Err(
            Error::refused(msg!("matches-colours-length", boards = boards)).at("board-colours")
        );
    }
    match rules.women_boards.iter().find(|&&board| board > boards) {
        Some(&board) => {
            Err(Error::refused(msg!("matches-no-such-board", board = board, boards = boards))
                .at("women-boards"))
        }
        None => Ok(()),
    }
}
