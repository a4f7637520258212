//! Point penalties and bonuses.

use serde::Deserialize;

use super::places;
use crate::error::{Error, Result, View};
use crate::ops::{Action, Change, Done, one_line};
use crate::text::{Arg, msg};
use crate::tournament::{Adjustment, EntryId, Points, Round, TournamentId};

const MOST: Points = Points::from_hundredths(9_999);

/// Takes points from a player or a team from a round on, or gives them.
#[derive(Debug, Clone, Deserialize)]
pub struct AdjustPoints {
    pub tournament: TournamentId,
    /// The team, where teams are ranked.
    pub player: EntryId,
    /// By default the latest.
    pub round: Option<Round>,
    pub points: String,
    /// They are given, not taken.
    #[serde(default)]
    pub bonus: bool,
    /// They are a team's game points, not its match points.
    #[serde(default)]
    pub game_points: bool,
    pub reason: String,
    /// How many penalties and bonuses the tournament had when its user looked.
    pub seen: Option<usize>,
}

impl Action for AdjustPoints {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        let size = Points::parse(&self.points).filter(|&size| Points::ZERO < size && size <= MOST);
        let size =
            size.ok_or_else(|| Error::invalid(msg!("adjustment-bad-points")).at("points"))?;
        let reason =
            one_line(&self.reason).map_err(|error| error.at("reason"))?.ok_or_else(|| {
                let error = Error::invalid(msg!("adjustment-no-reason")).at("reason");
                error.hint(msg!("adjustment-no-reason-hint"))
            })?;
        change.edit(self.tournament, |tournament, _| {
            let (round, _) = tournament.find_round(self.round)?;
            if self.seen.is_some_and(|seen| seen != tournament.adjustments.len()) {
                return Err(Error::stale(msg!("adjustments-changed")).hint(View::Log));
            }
            let competitor = tournament.competitor_of(self.player).ok_or_else(|| {
                Error::stale(msg!("player-gone", tournament = &tournament.name)).hint(View::Players)
            })?;
            let are_game_points = self.game_points && tournament.is_of_teams();
            let (name, why) = (tournament.competitor(competitor).name, reason.as_str());
            let amount = match are_game_points {
                true => Arg::from(msg!("log-game-points", points = size)),
                false => size.into(),
            };
            let summary = match self.bonus {
                true => {
                    msg!("log-bonus", name = name, points = amount, round = round, reason = why)
                }
                false => {
                    msg!("log-penalty", name = name, points = amount, round = round, reason = why)
                }
            };
            let signed = if self.bonus { size } else { Points::ZERO - size };
            let (points, game_points) =
                if are_game_points { (Points::ZERO, signed) } else { (signed, Points::ZERO) };
            let (entry, old_places) = (self.player, places::of(tournament));
            tournament.adjustments.push(Adjustment { entry, round, points, game_points, reason });
            Ok(Done::new(summary).noting(places::changes(tournament, &old_places, round)))
        })
    }
}
