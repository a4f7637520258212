//! Point penalties and bonuses.

use serde::Deserialize;

use super::places::Ranking;
use crate::error::{Error, Result, View};
use crate::ops::{Action, Change, Done, one_line};
use crate::text::{Arg, Message, msg};
use crate::tournament::{Adjustment, EntryId, Points, Round, Tournament, TournamentId};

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
            if tournament.competitor_of(self.player).is_none() {
                let gone = msg!("player-gone", tournament = &tournament.name);
                return Err(Error::stale(gone).hint(View::Players));
            }
            let signed = if self.bonus { size } else { Points::ZERO - size };
            let (points, game_points) = match self.game_points && tournament.is_of_teams() {
                true => (Points::ZERO, signed),
                false => (signed, Points::ZERO),
            };
            let adjustment = Adjustment { entry: self.player, round, points, game_points, reason };
            let (summary, old) =
                (describe_adjustment(tournament, &adjustment), Ranking::of(tournament));
            tournament.adjustments.push(adjustment);
            Ok(Done::new(summary).noting(old.changes(tournament, round)))
        })
    }
}

pub fn describe_adjustment(tournament: &Tournament, adjustment: &Adjustment) -> Message {
    let &Adjustment { entry, round, points, game_points, ref reason } = adjustment;
    let signed = if points == Points::ZERO { game_points } else { points };
    let size = signed.max(Points::ZERO - signed);
    let points = match signed == points {
        true => Arg::from(size),
        false => msg!("log-game-points", points = size).into(),
    };
    let name = tournament.entrant(entry).name;
    match signed > Points::ZERO {
        true => msg!("log-bonus", name = name, points = points, round = round, reason = reason),
        false => msg!("log-penalty", name = name, points = points, round = round, reason = reason),
    }
}
