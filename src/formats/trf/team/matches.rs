//! Rebuilding the matches of each round from the players' cells and the teams' records.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::records::{Forfeit, NamedLineup, TeamRecords, too_many_boards};
use super::seats::{Meeting, Seats};
use super::squads::Squads;
use crate::formats::trf::cell::Cell;
use crate::formats::trf::fault::Fault;
use crate::formats::trf::grid::Grid;
use crate::formats::trf::row::{player_id, team_id};
use crate::game::Side;
use crate::text::msg;
use crate::tournament::settings::matches::MatchRules;
use crate::tournament::{
    Board, BoardNumber, EntryId, GameResult, Lineup, PairedRound, Round, Tournament, limits,
};

pub struct Matches<'r> {
    squads: &'r Squads<'r>,
    players: &'r Grid,
    lineups: BTreeMap<(usize, u16), &'r NamedLineup>,
    /// By round, and by the lower of the two numbers.
    forfeits: BTreeMap<(usize, u16), &'r Forfeit>,
}

impl<'r> Matches<'r> {
    pub fn new(
        records: &'r TeamRecords,
        squads: &'r Squads<'r>,
        players: &'r Grid,
    ) -> Result<Self, Fault> {
        let said_otherwise = |other: usize| msg!("trf-said-otherwise", other = other);
        let (mut lineups, mut forfeits) = (BTreeMap::new(), BTreeMap::new());
        for lineup in &records.lineups {
            let numbers = |of: &NamedLineup| -> Seats {
                of.players.iter().map(|seat| seat.map(|seat| seat.value)).collect()
            };
            let earlier = lineups.insert((lineup.round.index(), lineup.team.value), lineup);
            if let Some(earlier) = earlier.filter(|earlier| numbers(earlier) != numbers(lineup)) {
                return Err(lineup.team.place.invalid(said_otherwise(earlier.team.place.line)));
            }
        }
        for forfeit in &records.forfeits {
            let [white, black] = forfeit.teams;
            let key = (forfeit.round.index(), white.value.min(black.value));
            if let Some(earlier) = forfeits.insert(key, forfeit)
                && (earlier.teams[0].value, earlier.winner) != (white.value, forfeit.winner)
            {
                return Err(white.place.invalid(said_otherwise(earlier.teams[0].place.line)));
            }
        }
        Ok(Self { squads, players, lineups, forfeits })
    }

    /// For a file that does not say: the most games that a team had in a round, or before round 1
    /// the size of the smallest squad.
    pub fn count_boards(&self, teams: &Grid) -> Result<u8, Fault> {
        let meetings = (0..teams.paired).flat_map(|round| self.meetings(teams, round));
        let fielded = meetings.flat_map(|meeting| {
            [0, 1].map(|team| {
                let named = meeting.named[team].map_or(0, |named| named.players.len());
                (meeting.present(team).count().max(named), meeting.teams[team])
            })
        });
        let sizes = self.squads.teams.iter().map(|squad| (squad.players.len(), squad.number.value));
        let (boards, team) = fielded.max().or_else(|| sizes.min()).unwrap_or((1, 1));
        let boards = u8::try_from(boards.max(1)).ok().filter(|&it| it <= limits::MATCH_BOARDS);
        boards.ok_or_else(|| too_many_boards(self.squads.squad(team).number.place))
    }

    /// Adds the paired rounds, and gives the teams' cells their colours.
    pub fn fill(
        &self,
        tournament: &mut Tournament,
        teams: &mut Grid,
        colourless: &mut BTreeSet<(Round, EntryId)>,
    ) -> Result<(), Fault> {
        let rules = &tournament.settings.matches;
        for round in 0..teams.paired {
            let mut paired = PairedRound::default();
            let meetings: Vec<_> = self.meetings(teams, round).collect();
            for meeting in &meetings {
                let (mut numbers, mut seats) = (meeting.teams, self.seats(meeting, rules)?);
                for (team, number) in numbers.into_iter().enumerate() {
                    let counted = meeting.counted_otherwise(team, &seats).map(lineup);
                    let named = &mut tournament.teams[usize::from(number) - 1].named;
                    named.extend(counted.map(|counted| (Round::from_index(round), counted)));
                }
                match meeting.side(&seats, rules) {
                    Some(side) => teams.colour(round, numbers, side),
                    None => _ = colourless.insert((Round::from_index(round), team_id(numbers[0]))),
                }
                if meeting.side(&seats, rules) == Some(Side::Black) {
                    numbers.reverse();
                    seats.reverse();
                }
                let [white, black] = seats.map(lineup);
                paired.add_match(rules, BoardNumber(1), numbers.map(team_id), [&white, &black]);
            }
            self.enter_results(&mut paired, round)?;
            for (meeting, held) in meetings.iter().zip(&paired.matches) {
                let result = paired.score(held, &tournament.settings.points).result;
                meeting.forfeit.map_or(Ok(()), |forfeit| check_forfeit(forfeit, result))?;
            }
            tournament.rounds.push(paired);
        }
        Ok(())
    }

    fn meetings(&self, teams: &Grid, round: usize) -> impl Iterator<Item = Meeting<'r>> {
        teams.rows.iter().filter_map(move |row| {
            let Cell::Paired { opponent, .. } = row.cell(round) else { return None };
            let teams = [row.number.value, opponent];
            (teams[0] < opponent).then(|| Meeting {
                round,
                teams,
                named: teams.map(|team| self.lineups.get(&(round, team)).copied()),
                forfeit: self.forfeits.get(&(round, teams[0])).copied(),
                squads: self.squads,
                players: self.players,
            })
        })
    }

    /// A team that won by forfeit, and whose players' cells do not show it, came in full.
    fn seats(&self, meeting: &Meeting, rules: &MatchRules) -> Result<[Seats; 2], Fault> {
        let mut seats = meeting.seats(rules.board_count())?;
        let winner = meeting.forfeit.and_then(|it| Some(it.teams[it.winner? as usize].value));
        if let Some(winner) = winner.filter(|_| seats.iter().flatten().all(Option::is_none)) {
            let squad = self.squads.squad(winner).players.iter().map(|player| Some(player.value));
            seats[usize::from(winner == meeting.teams[1])] = squad.collect();
        }
        Ok(seats)
    }

    /// Each game keeps the colours that its cells give, though the board's own may be the others.
    fn enter_results(&self, paired: &mut PairedRound, round: usize) -> Result<(), Fault> {
        let mut colourless = BTreeSet::new();
        let games = self.players.boards(round, &mut colourless)?.boards;
        let key = |board: &Board| board.white.min(board.black);
        let games: FxHashMap<_, _> = games.into_iter().map(|game| (key(&game), game)).collect();
        for board in &mut paired.boards {
            let Some(&game) = games.get(&key(board)) else { continue };
            let has_colours = !colourless.contains(&(Round::from_index(round), game.white));
            *board = if has_colours || game.white == board.white {
                Board { number: board.number, ..game }
            } else {
                Board { result: game.result.map(GameResult::mirrored), ..*board }
            };
        }
        Ok(())
    }
}

fn lineup(seats: Seats) -> Lineup {
    seats.into_iter().map(|seat| seat.map(player_id)).collect()
}

fn check_forfeit(forfeit: &Forfeit, result: Option<GameResult>) -> Result<(), Fault> {
    if result.is_some_and(|result| !result.is_played() && result.winner() == forfeit.winner) {
        return Ok(());
    }
    let [white, black] = forfeit.teams;
    let problem =
        msg!("trf-forfeit-misfit", white = white.value, black = black.value, round = forfeit.round);
    Err(white.place.invalid(problem))
}
