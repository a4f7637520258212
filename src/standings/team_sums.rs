//! Team standings drawn from individual play, in one tournament or across several.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::combined::counts;
use super::ladder::Ladder;
use super::roster::Roster;
use super::tiebreak::direct_encounter::{DirectEncounter, opponent_met};
use super::{Kind, Placing, Standings, Tiebreak, Value};
pub use crate::tournament::settings::ranking::TeamScoring;
use crate::tournament::settings::ranking::{Measure, Scorers};
use crate::tournament::{Competitor, Points, Sex, System};

/// One line of the team standings.
#[derive(Debug, Clone, PartialEq)]
pub struct TeamSum<'t> {
    pub name: &'t str,
    pub place: usize,
    /// The results that count, tournament by tournament and best first.
    pub counted: Vec<Placing>,
    pub points: Points,
    /// The sum of the places. An empty seat counts as one place below the last player.
    pub places: usize,
    /// Seats that another team fills and this one does not.
    pub empty_seats: usize,
    /// The sum over the results from Swiss tournaments.
    pub buchholz: Value,
    pub wins: Value,
    /// It stands where it does through the games against the teams level with it.
    pub by_direct_encounter: bool,
}

/// The teams, best first, and the results that could count for none.
#[derive(Debug, Clone, PartialEq)]
pub struct TeamSums<'t> {
    pub teams: Vec<TeamSum<'t>>,
    pub without_team: Vec<Placing>,
    /// Only where the line-up goes by sex.
    pub without_sex: Vec<Placing>,
}

/// What can part two teams, in the order in which it applies.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Step {
    Places,
    Points,
    DirectEncounter,
    Buchholz,
    Wins,
}

impl<'t> TeamSums<'t> {
    pub fn of(all: &[Standings<'t>], scoring: TeamScoring) -> Self {
        let mut roster = Roster::of(scoring.by);
        let (mut members, mut without_team) = (Vec::new(), Vec::new());
        let has_begun = all.iter().any(counts);
        let is_counted = |placing: &Placing| !has_begun || counts(&all[placing.tournament]);
        for placing in Placing::of_players(all).filter(is_counted) {
            match scoring.by.of(&placing.entry(all).person) {
                Some(name) => members.push((roster.index(name), placing)),
                None => without_team.push(placing),
            }
        }
        let mut teams: Vec<TeamSum> =
            roster.names().iter().map(|name| TeamSum::named(name)).collect();
        let pool_of = |placing: &Placing| if scoring.pooled { 0 } else { placing.tournament };
        for pool in members.chunk_by(|a, b| pool_of(&a.1) == pool_of(&b.1)) {
            for (sex, seats) in sections(scoring.lineup) {
                let fits = |(_, placing): &&(Competitor, Placing)| {
                    sex.is_none() || placing.entry(all).person.sex == sex
                };
                fill_seats(
                    &mut teams,
                    all,
                    pool.iter().filter(fits).copied().collect(),
                    seats,
                    scoring.score,
                );
            }
        }
        let by_sex = matches!(scoring.lineup, Scorers::BySex { .. });
        let lacks_sex = |placing: &Placing| by_sex && placing.entry(all).person.sex.is_none();
        let without_sex = members.iter().map(|member| member.1).filter(lacks_sex).collect();
        Self { teams: ranked(teams, all, scoring.score), without_team, without_sex }
    }
}

impl<'t> TeamSum<'t> {
    fn named(name: &'t str) -> Self {
        Self {
            name,
            place: 0,
            counted: Vec::new(),
            points: Points::ZERO,
            places: 0,
            empty_seats: 0,
            buchholz: Value::ZERO,
            wins: Value::ZERO,
            by_direct_encounter: false,
        }
    }

    fn count(&mut self, placing: Placing, standings: &Standings) {
        let value =
            |kind| Tiebreak::plain(kind).working(&standings.field, placing.competitor)?.value;
        if standings.tournament().settings.system == System::Swiss {
            self.buchholz = self.buchholz + value(Kind::Buchholz).unwrap_or(Value::ZERO);
        }
        self.wins = self.wins + value(Kind::Wins).unwrap_or(Value::ZERO);
        self.points += placing.points;
        self.places += placing.place;
        self.counted.push(placing);
    }
}

/// The parts of a line-up: who may sit in each, and its number of seats.
fn sections(lineup: Scorers) -> Vec<(Option<Sex>, usize)> {
    match lineup {
        Scorers::All => vec![(None, usize::MAX)],
        Scorers::Best(seats) => vec![(None, seats.into())],
        Scorers::BySex { men, women } => {
            vec![(Some(Sex::Male), men.into()), (Some(Sex::Female), women.into())]
        }
    }
}

/// Gives each team's seats to its best candidates.
fn fill_seats(
    teams: &mut [TeamSum],
    all: &[Standings],
    mut candidates: Vec<(Competitor, Placing)>,
    seats: usize,
    by: Measure,
) {
    let largest_field =
        candidates.iter().map(|(_, placing)| all[placing.tournament].rows().len()).max();
    candidates.sort_by_key(|(_, placing)| placing.merit(by));
    let mut filled = vec![0; teams.len()];
    for (team, placing) in candidates {
        if filled[team] < seats {
            filled[team] += 1;
            teams[team].count(placing, &all[placing.tournament]);
        }
    }
    let fullest = filled.iter().copied().max().unwrap_or(0);
    for (team, filled) in teams.iter_mut().zip(filled) {
        team.empty_seats += fullest - filled;
        team.places += (fullest - filled) * (largest_field.unwrap_or(0) + 1);
    }
}

/// Orders by the score, then as the Kazakh rulebook does for boards paired on their own.
fn ranked<'t>(teams: Vec<TeamSum<'t>>, all: &[Standings], score: Measure) -> Vec<TeamSum<'t>> {
    let mut ladder =
        Ladder::new(Competitor::all(teams.len()).filter(|&team| !teams[team].counted.is_empty()));
    if score == Measure::Places {
        ladder.split_by_key(Step::Places, |team| teams[team].places);
    }
    ladder.split_by_key(Step::Points, |team| Reverse(teams[team].points));
    let rule = DirectEncounter { games: encounters(&teams, all), win: None };
    ladder.split_into(Step::DirectEncounter, |group| rule.order(group));
    ladder.split_by_key(Step::Buchholz, |team| Reverse(teams[team].buchholz));
    ladder.split_by_key(Step::Wins, |team| Reverse(teams[team].wins));
    let line = |(position, (place, team)): (usize, (usize, Competitor))| {
        let by_direct_encounter =
            ladder.partings_around(position).any(|step| step == Step::DirectEncounter);
        TeamSum { place, by_direct_encounter, ..teams[team].clone() }
    };
    ladder.in_order().enumerate().map(line).collect()
}

/// Gives a team's games against other teams, between players who count for them.
fn encounters(
    teams: &[TeamSum],
    all: &[Standings],
) -> impl Fn(Competitor) -> Vec<(Competitor, Points)> {
    let seats = Competitor::all(teams.len())
        .zip(teams)
        .flat_map(|(index, team)| team.counted.iter().map(move |seat| (seat, index)));
    let team_of: FxHashMap<_, _> =
        seats.map(|(seat, team)| ((seat.tournament, seat.competitor), team)).collect();
    let encounter = Tiebreak::plain(Kind::DirectEncounter);
    move |team| {
        let mut games = Vec::new();
        for seat in &teams[team].counted {
            let field = &all[seat.tournament].field;
            games.extend(
                field.card(seat.competitor).iter().zip(field.earned(seat.competitor)).filter_map(
                    |(&outcome, &points)| {
                        let opponent = opponent_met(field, &encounter, outcome)?;
                        Some((*team_of.get(&(seat.tournament, opponent))?, points))
                    },
                ),
            );
        }
        games
    }
}
