//! Point penalties and bonuses.

use super::places;
use crate::error::{Error, Result};
use crate::ops::{Desk, Done, one_line};
use crate::text::msg;
use crate::tournament::{Adjustment, Points, Round};

/// Adds points to a player's score from a round on, or takes them away if they are negative.
pub fn adjust(
    desk: &Desk,
    player: &str,
    points: Points,
    reason: &str,
    round: Option<Round>,
) -> Result<Done> {
    let reason = one_line(reason)?.ok_or_else(|| {
        Error::new(msg!("adjustment-no-reason")).hint(msg!("adjustment-no-reason-hint"))
    })?;
    desk.change_tournament(|tournament, _| {
        let (round, _) = tournament.find_round(round)?;
        let entry = tournament.find_player(player)?;
        let (name, reason_given) = (entry.name(), reason.as_str());
        let summary = if points < Points::ZERO {
            msg!(
                "log-penalty",
                name = name,
                points = Points::ZERO - points,
                round = round,
                reason = reason_given
            )
        } else {
            msg!("log-bonus", name = name, points = points, round = round, reason = reason_given)
        };
        let (entry, old_places) = (entry.id, places::of(tournament));
        tournament.adjustments.push(Adjustment {
            entry,
            round,
            points,
            game_points: Points::ZERO,
            reason,
        });
        Ok(Done::new(summary).noting(places::changes(tournament, &old_places, round)))
    })
}
