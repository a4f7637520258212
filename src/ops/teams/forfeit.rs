//! Forfeiting a whole match, and the games of a player who should not have played.

use serde::Deserialize;

use crate::error::{Error, Remedy, Result, View};
use crate::game::Side;
use crate::ops::results::places;
use crate::ops::rounds::forfeit;
use crate::ops::{Action, Change, Done, typed};
use crate::text::msg;
use crate::tournament::{EntryId, GameResult, PairedRound, Round, TournamentId};

/// A team loses every board of its match by forfeit.
#[derive(Debug, Clone, Deserialize)]
pub struct ForfeitMatch {
    pub tournament: TournamentId,
    pub team: EntryId,
    /// The default is the round that the team is playing, or else the latest.
    pub round: Option<Round>,
    /// Its later matches too, as when it leaves a round robin whose whole schedule is open.
    #[serde(default)]
    pub onwards: bool,
    /// Do it even if it replaces results.
    #[serde(default)]
    pub force: bool,
}

impl Action for ForfeitMatch {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        change.edit(self.tournament, |tournament, _| {
            let team = tournament.find_squad(self.team)?.clone();
            let playing = Some(tournament.squad(&team).current_round());
            let playing = playing.filter(|&round| tournament.round(round).is_some());
            let (first, _) = tournament.find_round(self.round.or(playing))?;
            let last = tournament.latest_round().filter(|_| self.onwards).unwrap_or(first);
            let (mut rounds, mut replaced, old_places) = (Vec::new(), 0, places::of(tournament));
            for round in (first.0..=last.0).map(Round) {
                let paired = &mut tournament.rounds[round.index()];
                let Some((_, held)) = paired.match_of(team.id) else { continue };
                let side = held.side_of(team.id).unwrap_or(Side::White);
                let players: Vec<EntryId> = held.lineup(side).into_iter().flatten().collect();
                let lost = lose(paired, &players);
                replaced += lost.iter().flatten().count();
                rounds.extend((!lost.is_empty()).then_some(round));
            }
            if rounds.is_empty() {
                let message = msg!("team-nothing-to-forfeit", name = &team.name, round = first);
                return Err(Error::refused(message).hint(View::Matches(Some(first))));
            }
            if replaced > 0 && !self.force {
                return Err(Error::refused(msg!("team-forfeit-replaces", count = replaced))
                    .hint(Remedy::insist("force", msg!("team-forfeit-replaces-hint"))));
            }
            let moves = (replaced > 0).then(|| places::changes(tournament, &old_places, first));
            let summary = msg!("log-match-forfeited", name = &team.name, rounds = rounds);
            Ok(Done::new(summary).noting(moves.into_iter().flatten()))
        })
    }
}

/// Turns every game of a player into a loss by forfeit, and disqualifies them.
#[derive(Debug, Clone, Deserialize)]
pub struct ForfeitIneligible {
    pub tournament: TournamentId,
    pub player: EntryId,
    pub reason: String,
}

impl Action for ForfeitIneligible {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        let reason = typed::reason(&self.reason)?;
        change.edit(self.tournament, |tournament, _| {
            tournament.check_is_of_teams()?;
            let entry = tournament.find_entry(self.player)?.clone();
            let old_places = places::of(tournament);
            tournament.entry_mut(entry.id).disqualified = Some(reason.clone());
            tournament.reseat_ahead(entry.id);
            let lost = tournament.rounds.iter_mut().map(|paired| lose(paired, &[entry.id]).len());
            let lost: Vec<usize> = lost.collect();
            let first = lost.iter().position(|&count| count > 0).map(Round::from_index);
            if first.is_none() && entry.disqualified.is_some() {
                return Err(Error::refused(msg!("player-is-disqualified", name = entry.name()))
                    .hint(View::Players));
            }
            let count: usize = lost.iter().sum();
            let summary =
                msg!("log-ineligible", name = entry.name(), reason = reason, count = count);
            let moves = first.map(|round| places::changes(tournament, &old_places, round));
            Ok(Done::new(summary).noting(moves.into_iter().flatten()))
        })
    }
}

/// Makes these players lose by forfeit, and takes one who faces an empty seat off the board. Gives
/// what each board that changed had before. An opponent who had forfeited does not come to win.
fn lose(paired: &mut PairedRound, players: &[EntryId]) -> Vec<Option<GameResult>> {
    let mut before = Vec::new();
    for board in &mut paired.boards {
        let had_forfeited = |id| {
            board.result.is_some_and(|had| !had.is_played() && had.winner() != board.side_of(id))
        };
        let result = forfeit::result(board, |id| players.contains(&id) || had_forfeited(id));
        if players.iter().any(|&id| board.side_of(id).is_some()) && result != board.result {
            before.push(board.result);
            *board = board.with_result(result);
        }
    }
    for slot in paired.matches.iter_mut().flat_map(|held| &mut held.slots) {
        if let [Some(alone), None] | [None, Some(alone)] = slot.players
            && players.contains(&alone)
        {
            slot.players = [None, None];
            before.push(None);
        }
    }
    before
}
