//! Naming who plays for a team.

use serde::Deserialize;

use crate::error::{Error, Remedy, Result, View};
use crate::ops::players::presence;
use crate::ops::rounds::Mark;
use crate::ops::{Action, Author, Change, Done};
use crate::text::{Arg, Message, msg};
use crate::tournament::{EntryId, Lineup, Round, Squad, Tournament, TournamentId};

/// Names a team's line-up for a round, before it is paired or after.
#[derive(Debug, Clone, Deserialize)]
pub struct NameLineup {
    pub tournament: TournamentId,
    pub team: EntryId,
    /// The default is the round that the team is playing, or else the next.
    pub round: Option<Round>,
    /// From board 1 down. With no board at all, the team goes back to its usual line-up.
    #[serde(default)]
    pub seats: Lineup,
    /// It may change a board that has a result, which then stands for the new player.
    #[serde(default)]
    pub correct: bool,
    /// The arbiter takes it although it is out of board order.
    #[serde(default)]
    pub overrule: bool,
    pub seen: Option<Mark>,
}

impl Action for NameLineup {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        let is_chief = !matches!(change.author(), Author::Assistant(_));
        let before = change.view(self.tournament)?;
        let squad = before.squad(before.find_squad(self.team)?);
        let latest = before.latest_round().filter(|_| self.correct);
        let round = self.round.or(latest).unwrap_or_else(|| squad.current_round());
        check_round(&before, &squad, round).map_err(|error| error.at("round"))?;
        Mark::of_lineup(&squad.playing(round)).check(self.seen, View::Pairings(None))?;
        let lineup = self.lineup(&before, &squad, round).map_err(|error| error.at("seats"))?;
        let disorder = squad.out_of_order(&lineup).map(|[high, low]| {
            msg!(
                "lineup-out-of-order",
                high = high.name(),
                low = low.name(),
                team = &squad.team.name
            )
        });
        if let Some(disorder) = disorder.clone() {
            permit(disorder, self.overrule, is_chief, "overrule", msg!("lineup-overrule-hint"))?;
        }

        let mut tournament = change.load(self.tournament)?;
        let reseated = tournament.seat_lineup(round, self.team, &lineup);
        let finished: Vec<_> = reseated.iter().filter(|it| it.1).map(|it| it.0).collect();
        if !finished.is_empty() {
            let message = msg!("lineup-has-results", boards = finished.clone(), round = round);
            permit(message, self.correct, is_chief, "correct", msg!("lineup-correct-hint"))?;
        }
        for &player in lineup.iter().flatten() {
            tournament.count_in(player, round);
        }
        let named = &mut tournament.find_squad_mut(self.team)?.named;
        match self.seats.is_empty() {
            true => named.remove(&round),
            false => named.insert(round, lineup.clone()),
        };
        // The store drops the sheets of a board whose players change, but the game is the same.
        let mut sheets = Vec::new();
        for &board in finished.iter().filter(|&&board| tournament.find_board(round, board).is_ok())
        {
            sheets.extend(change.sheets_of_board(tournament.id, round, board)?);
        }
        change.save(&tournament)?;
        sheets.iter().try_for_each(|sheet| change.save_sheet(&tournament, sheet))?;

        let name =
            |seat: &Option<EntryId>| Arg::from(seat.map_or("—", |id| before.entry(id).name()));
        let players: Vec<Arg> = lineup.iter().map(name).collect();
        let summary = msg!("log-lineup", name = &squad.team.name, round = round, players = players);
        let is_past = !reseated.is_empty() && tournament.latest_round() > Some(round);
        Ok(Done::new(summary).noting(is_past.then(|| msg!("later-rounds-stay"))).warning(disorder))
    }
}

impl NameLineup {
    /// The line-up with a seat for every board, if each of its players may sit there.
    fn lineup(&self, tournament: &Tournament, squad: &Squad<'_>, round: Round) -> Result<Lineup> {
        let (boards, team) = (tournament.settings.matches.board_count(), &squad.team.name);
        if self.seats.is_empty() {
            return Ok(squad.usual_lineup(round));
        }
        if self.seats.len() > boards {
            let message = msg!("lineup-too-long", count = self.seats.len(), boards = boards);
            return Err(Error::invalid(message));
        }
        let now = squad.playing(round);
        for (board, seat) in self.seats.iter().enumerate() {
            let Some(player) = seat.map(|id| tournament.find_entry(id)).transpose()? else {
                continue;
            };
            let name = player.name();
            if !squad.team.squad.contains(&player.id) {
                return Err(Error::refused(msg!("lineup-stranger", name = name, team = team))
                    .hint(View::Teams));
            }
            if self.seats[..board].contains(seat) {
                return Err(Error::refused(msg!("lineup-twice", name = name)));
            }
            if !squad.fits(player, board) {
                return Err(Error::refused(msg!(
                    "lineup-women-only",
                    name = name,
                    board = board + 1
                )));
            }
            if !now.contains(seat) {
                presence::check_has_not_left(player.entrant(), round)?;
            }
        }
        let empty = std::iter::repeat(None);
        Ok(self.seats.iter().copied().chain(empty).take(boards).collect())
    }
}

fn check_round(tournament: &Tournament, squad: &Squad<'_>, round: Round) -> Result<()> {
    let team = squad.team.entrant();
    match tournament.round(round) {
        None => {
            presence::check_round_exists(tournament, round)?;
            presence::check_has_not_left(team, round)
        }
        Some(paired) if paired.match_of(team.id).is_none() => {
            Err(Error::refused(msg!("team-no-match", name = team.name, round = round))
                .hint(View::Matches(Some(round))))
        }
        Some(_) => Ok(()),
    }
}

/// Lets through what only the chief arbiter may insist on, if they have.
fn permit(
    doubt: Message,
    insists: bool,
    is_chief: bool,
    field: &'static str,
    advice: Message,
) -> Result<()> {
    match (is_chief, insists) {
        (true, true) => Ok(()),
        (true, false) => Err(Error::refused(doubt).hint(Remedy::insist(field, advice))),
        (false, _) => Err(Error::refused(doubt).hint(msg!("lineup-ask-chief"))),
    }
}
