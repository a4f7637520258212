//! Team standings from individual play.

use super::combined::not_counted;
use super::standings::standings;
use super::{cells, notes};
use crate::report::{Cell, Column, Listing};
use crate::standings::combined::counts;
use crate::standings::team_sums::{TeamScoring, TeamSum, TeamSums};
use crate::standings::{Placing, Standings, Value};
use crate::text::{Message, msg};
use crate::tournament::Tournament;
use crate::tournament::settings::ranking::{Affiliation, Measure, Scorers};

/// The team rules of the first tournament that has team standings, else of the first of all.
pub fn team_scoring(tournaments: &[Tournament]) -> TeamScoring {
    let has_teams = |tournament: &&Tournament| tournament.settings.ranking.teams.by.is_some();
    let leading = tournaments.iter().find(has_teams).or(tournaments.first());
    let rules = leading.map(|tournament| tournament.settings.ranking.teams).unwrap_or_default();
    let by = leading.map_or(Affiliation::Club, cells::main_affiliation);
    TeamScoring { by, lineup: rules.lineup, score: rules.score, pooled: false }
}

/// The teams of one tournament, or of several taken together. Teams that meet in matches have
/// their own standings.
pub fn teams(all: &[Standings], scoring: TeamScoring) -> Listing {
    if let [of_matches] = all
        && of_matches.tournament().is_of_teams()
    {
        return standings(of_matches);
    }
    let table = TeamSums::of(all, scoring);
    let by_places = scoring.score == Measure::Places;
    let columns = vec![
        cells::place_column(),
        Column::text("team", scoring.by.name()),
        Column::number("places", msg!("column-sum-of-places")).optional(),
        Column::number("points", msg!("column-points")),
        Column::number("buchholz", Message::verbatim("BH")).optional(),
        Column::number("wins", Message::verbatim("WIN")),
        Column::text("players", msg!("column-players-counted")),
    ];
    let mut listing = Listing::new(msg!("title-teams"), columns);
    let has_buchholz = table.teams.iter().any(|team| team.buchholz != Value::ZERO);
    for (place, team) in cells::placed(&table.teams, |team| team.place) {
        listing.push(vec![
            place,
            team.name.into(),
            by_places.then_some(team.places).into(),
            team.points.into(),
            has_buchholz.then_some(team.buchholz).into(),
            team.wins.into(),
            players(all, team, scoring.score),
        ]);
    }
    if let [only] = all {
        listing = listing.of(&only.tournament().name);
    }
    listing.notes = notes::sources(all);
    listing.notes.extend(rules(scoring, all.len()));
    listing.notes.extend(not_counted(all).filter(|_| all.iter().any(counts)));
    listing.notes.extend(remarks(all, &table, scoring));
    listing
}

fn players(all: &[Standings], team: &TeamSum, score: Measure) -> Cell {
    let for_programs = team.counted.iter().map(|placing| {
        serde_json::json!({
            "tournament": all[placing.tournament].tournament().name,
            "number": placing.entry(all).number,
            "name": placing.entry(all).name(),
            "place": placing.place,
            "points": Value::from(placing.points).to_f64(),
        })
    });
    let for_people = team.counted.iter().map(|placing| match score {
        Measure::Points => format!("{} {}", placing.entry(all).name(), placing.points),
        Measure::Places => format!("{} {}", placing.entry(all).name(), placing.place),
    });
    let label = msg!("verbatim", text = for_people.collect::<Vec<_>>());
    Cell::from(serde_json::Value::from_iter(for_programs)).labelled(label)
}

/// One row for each result that counts for a team.
pub fn team_players(all: &[Standings], scoring: TeamScoring) -> Listing {
    let table = TeamSums::of(all, scoring);
    let mut columns = vec![
        Column::text("team", scoring.by.name()),
        Column::text("tournament", msg!("column-tournament")),
    ];
    columns.extend(cells::player_columns());
    columns.extend([cells::place_column(), Column::number("points", msg!("column-points"))]);
    let mut listing = Listing::new(msg!("column-players-counted"), columns);
    for team in &table.teams {
        for placing in &team.counted {
            let tournament = all[placing.tournament].tournament();
            listing.push(vec![
                team.name.into(),
                tournament.name.as_str().into(),
                placing.entry(all).number.into(),
                placing.entry(all).name().into(),
                placing.place.into(),
                placing.points.into(),
            ]);
        }
    }
    listing.notes = notes::sources(all);
    listing.notes.extend(remarks(all, &table, scoring));
    listing
}

/// Who counts for a team, as a sentence.
pub fn scorers(lineup: Scorers) -> Message {
    match lineup {
        Scorers::All => msg!("teams-lineup-all"),
        Scorers::Best(seats) => msg!("teams-lineup-best", count = seats),
        Scorers::BySex { men, women } => msg!("teams-lineup-by-sex", men = men, women = women),
    }
}

/// The rules in words, so that a printed table can be checked.
fn rules(scoring: TeamScoring, tournaments: usize) -> impl Iterator<Item = Message> {
    let span = if scoring.pooled { msg!("teams-pooled") } else { msg!("teams-in-each") };
    let order = match scoring.score {
        Measure::Points => msg!("teams-by-points"),
        Measure::Places => msg!("teams-by-places"),
    };
    let chooses = tournaments > 1 && scoring.lineup != Scorers::All;
    [Some(scorers(scoring.lineup)), chooses.then_some(span), Some(order)].into_iter().flatten()
}

fn remarks(
    all: &[Standings],
    table: &TeamSums,
    scoring: TeamScoring,
) -> impl Iterator<Item = Message> {
    let teams = |wanted: &dyn Fn(&TeamSum) -> bool| {
        let names: Vec<_> =
            table.teams.iter().filter(|team| wanted(team)).map(|team| team.name).collect();
        (!names.is_empty()).then_some(names)
    };
    let players = |placings: &[Placing]| {
        (!placings.is_empty())
            .then(|| notes::names(placings.iter().map(|placing| placing.entrant(all))))
    };
    let pays_for_seats = |team: &TeamSum| scoring.score == Measure::Places && team.empty_seats > 0;
    let remarks = [
        teams(&|team| team.by_direct_encounter)
            .map(|teams| msg!("teams-direct-encounter", teams = teams)),
        teams(&pays_for_seats).map(|teams| msg!("teams-empty-seats", teams = teams)),
        players(&table.without_team).map(|names| notes::unaffiliated(scoring.by, names)),
        players(&table.without_sex).map(|names| msg!("category-no-sex", names = names)),
    ];
    remarks.into_iter().flatten()
}
