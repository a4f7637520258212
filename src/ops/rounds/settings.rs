//! Pairing settings that cannot be run, or that may end badly.

use crate::error::{Error, Result};
use crate::text::{Message, msg};
use crate::tournament::settings::pairing::Acceleration;
use crate::tournament::{PointSystem, Points, Round, Rules, System, Tournament};

/// The most rounds that pass without remark while the field is still unknown.
const USUAL_ROUNDS: usize = 11;

/// Refuses pairing settings that cannot be run, and warns of doubtful ones. `new` and
/// `tournament set` call it.
pub fn vet_settings(tournament: &Tournament) -> Result<Vec<Message>> {
    let settings = &tournament.settings;
    if settings.pairing.acceleration == Acceleration::Baku {
        if settings.system != System::Swiss {
            return Err(Error::new(msg!("baku-not-swiss")).hint(msg!("baku-hint")));
        }
        let PointSystem { win, draw, loss, .. } = settings.points;
        let uses_formula = tournament.virtual_points.is_empty();
        if uses_formula && (win != draw + draw || loss != Points::ZERO) {
            let message = msg!("baku-points", points = format!("{win},{draw},{loss}"));
            return Err(Error::new(message).hint(msg!("baku-hint")));
        }
    }
    if settings.pairing.match_games != 1 && settings.system != System::Knockout {
        return Err(Error::new(msg!("match-games-not-knockout"))
            .hint(msg!("match-games-not-knockout-hint")));
    }
    let next = tournament.next_round();
    let players = tournament.entries.iter().filter(|entry| entry.is_in(next)).count();
    Ok(doubts_about_rounds(tournament, players))
}

/// What speaks against the rounds of a Swiss with so many players.
pub(super) fn doubts_about_rounds(tournament: &Tournament, players: usize) -> Vec<Message> {
    let settings = &tournament.settings;
    let Some(last) = settings.rounds.filter(|&last| tournament.next_round() <= last) else {
        return Vec::new();
    };
    let (rounds, seats) = (usize::from(last.0), players.next_multiple_of(2));
    // Past about half the field, the pairs that have not met can fail to make a whole round.
    let safe = seats / 2 + 1;
    let too_many = match players {
        0 | 1 => (rounds > USUAL_ROUNDS)
            .then(|| msg!("rounds-need-players", rounds = rounds, players = 2 * rounds - 3)),
        _ if rounds >= seats => {
            Some(msg!("rounds-too-many", rounds = rounds, players = players, most = seats - 1))
        }
        _ => (rounds > safe)
            .then(|| msg!("rounds-tight", rounds = rounds, players = players, most = safe)),
    };
    let is_even = settings.rules == Rules::Kazakhstan && rounds.is_multiple_of(2);
    too_many.into_iter().chain(is_even.then(|| msg!("rounds-even", rounds = rounds))).collect()
}

/// The rounds of a Swiss whose organiser named none: an odd number that finds a clear winner.
pub(super) fn rounds_for(players: usize) -> Round {
    Round(match players {
        ..=2 => 1,
        3..=6 => 3,
        7..=16 => 5,
        17..=64 => 7,
        65..=512 => 9,
        _ => 11,
    })
}
