//! The records of a team event: its squads, line-ups, forfeited matches and pairing byes.

use super::record::{Record, decimal, round_points};
use crate::error::Result;
use crate::formats::trf::line::Columns;
use crate::formats::trf::team::records::{
    GAME_POINTS, MATCH_POINTS, SQUAD, TEAM_NAME, TEAM_NUMBER,
};
use crate::game::Side;
use crate::standings::Standings;
use crate::tournament::{ByeKind, Competitor, EntryId, System, TeamScore, Tournament};

const STRENGTH: Columns = Columns(48, 53);
const PLACE: Columns = Columns(69, 71);

/// `352` and `362`.
pub fn rules(tournament: &Tournament) -> Result<[Record; 2]> {
    let rules = &tournament.settings.matches;
    let letter = |board| if rules.colour(board) == Side::White { 'W' } else { 'B' };
    let mut points = Record::new("362");
    for (column, (code, value)) in (5..).step_by(9).zip(["TW", "TD", "TL"].iter().zip(rules.points))
    {
        points = points
            .left(Columns(column, column + 1), code)
            .right(Columns(column + 2, column + 5), round_points(value)?);
    }
    Ok([Record::of("352", (0..rules.board_count()).map(letter).collect::<String>()), points])
}

/// `310`.
pub fn squads(tournament: &Tournament, standings: &Standings) -> Vec<Record> {
    let (rounds, players) = (tournament.rounds.len(), tournament.entry_indices());
    let cards = tournament.team_cards(rounds);
    let [matches, games] =
        [TeamScore::Match, TeamScore::Game].map(|it| tournament.team_totals(&cards, rounds, it));
    let teams = tournament.teams.iter().zip(tournament.team_ratings()).enumerate();
    let lines = teams.map(|(index, (team, rating))| {
        let place = standings.row_of(Competitor::from_index(index)).map(|row| row.place);
        Record::new("310")
            .right(TEAM_NUMBER, index + 1)
            .left(TEAM_NAME, &team.name)
            .right(STRENGTH, rating.map_or(0, |rating| rating.0))
            .right(MATCH_POINTS, decimal(matches[index]))
            .right(GAME_POINTS, decimal(games[index]))
            .right(PLACE, place.unwrap_or(standings.rows().len() + 1))
            .numbers(SQUAD, team.squad.iter().map(|player| players[player] + 1))
    });
    lines.collect()
}

/// `320`, and then `330` and `300` for the matches that the players' cells leave in doubt.
pub fn rounds(tournament: &Tournament) -> Result<Vec<Record>> {
    let (teams, players) = (tournament.competitor_indices(), tournament.entry_indices());
    let number = |team: EntryId| teams[&team].index() + 1;
    let mut lines = Vec::new();
    if tournament.settings.system == System::Swiss {
        lines.push(pairing_byes(tournament, number)?);
    }
    for (round, paired) in tournament.paired_rounds() {
        let mut matches: Vec<_> = paired.matches.iter().collect();
        matches.sort_by_key(|held| held.teams.map(number).into_iter().min());
        for held in matches {
            let result = paired.score(held, &tournament.settings.points).result;
            if let Some(forfeit) = result.filter(|result| !result.is_played()) {
                let code = match forfeit.winner() {
                    Some(Side::White) => "+-",
                    Some(Side::Black) => "-+",
                    None => "--",
                };
                let record = Record::of("330", code).right(Columns(8, 10), round);
                lines.push(record.narrow_numbers(12, held.teams.map(number)));
            }
            for side in [Side::White, Side::Black] {
                let (lineup, team) = (held.lineup(side), held.team(side));
                let own = &tournament.teams[teams[&team]];
                let mut squad = own.squad.iter();
                let is_plain = lineup.iter().all(|&seat| squad.any(|&player| Some(player) == seat));
                if !is_plain && own.counted_otherwise(round, &lineup).is_none() {
                    let seats = lineup.iter().map(|seat| seat.map_or(0, |it| players[&it] + 1));
                    let record = Record::new("300")
                        .right(Columns(5, 7), round)
                        .narrow_numbers(9, [team, held.team(!side)].map(number));
                    lines.push(record.numbers(17, seats));
                }
            }
        }
    }
    Ok(lines)
}

fn pairing_byes(tournament: &Tournament, number: impl Fn(EntryId) -> usize) -> Result<Record> {
    let match_points = tournament.settings.matches.point_system().pairing_bye;
    let takers = tournament.paired_rounds().map(|(round, _)| {
        let taker = tournament.byes_in(round).find(|&(_, kind)| kind == ByeKind::Pairing);
        taker.map_or(0, |(team, _)| number(team))
    });
    Ok(Record::new("320")
        .right(Columns(5, 8), round_points(match_points)?)
        .right(Columns(10, 13), round_points(tournament.bye_game_points(ByeKind::Pairing))?)
        .narrow_numbers(15, takers.map(|team| format!("{team:03}"))))
}
