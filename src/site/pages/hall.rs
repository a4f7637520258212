//! The screen in the hall: each tournament's pairings by name, and its standings.

use chrono::NaiveTime;
use serde::Serialize;
use tera::Context;

use super::frame::{File, script};
use super::press::Press;
use super::section::Section;
use crate::error::Result;
use crate::render::html::Table;
use crate::report::{Cell, Column, Listing, ranking};
use crate::site::seating::Absence;
use crate::site::{HALL_PAGE, columns, tables};
use crate::text::{Alphabet, msg};
use crate::tournament::{Outcome, Round, Score, System};

#[derive(Serialize)]
struct Panel<'s> {
    /// Names the tournament in the screen's address.
    folder: &'s str,
    /// `players`, `matches`, `pairings` or `standings`.
    kind: &'static str,
    /// When the next games begin, by the hall's clock.
    start: Option<String>,
    table: Table,
}

/// The page, and its tables again as a script, which an open page keeps reading.
pub fn screen(press: &Press, sections: &[Section<'_>]) -> Result<Vec<File>> {
    let mut page = Context::new();
    page.insert("panels", &sections.iter().flat_map(panels).collect::<Vec<_>>());
    page.insert("message", &press.details.message);
    let panels = press.templates.render("site/hall-panels.html", &page)?;
    page.insert("panels", &panels);
    Ok(vec![
        (HALL_PAGE.to_owned(), press.templates.render("site/hall.html", &page)?.into_bytes()),
        script("hall-data.js", "toguzHall", &panels),
    ])
}

/// The pairings while a round has games to play, and the standings unless it is just starting.
fn panels<'s>(section: &'s Section<'_>) -> Vec<Panel<'s>> {
    let tournament = section.tournament;
    let panel = |kind, listing: Listing, next: Round| {
        let mut table = section.table(&listing);
        table.rows.iter_mut().flatten().for_each(|field| field.href = None);
        let start =
            tournament.settings.timetable.get(&next).filter(|start| start.time() != NaiveTime::MIN);
        let start = start.map(|start| start.format("%Y-%m-%dT%H:%M").to_string());
        Panel { folder: section.folder().trim_end_matches('/'), kind, start, table }
    };
    let current = section.seating.round.and_then(|round| Some((round, tournament.round(round)?)));
    let Some((round, paired)) = current else {
        let mut entrants = tables::start_list(tournament);
        columns::narrow(&mut entrants, |column| ["number", "name", "team"].contains(&&*column.key));
        return vec![panel("players", entrants, Round::FIRST)];
    };
    let is_on = paired.missing_results().next().is_some();
    let next = if is_on { round } else { round.next() };
    let has_matches = is_on && tournament.is_of_teams();
    let matches = has_matches.then(|| panel("matches", matches(section, round), next));
    let pairings = is_on.then(|| panel("pairings", pairings(section, round), next));
    // In the middle of a knockout's round, most places are shared and say nothing.
    let has_standings =
        !is_on || (paired.has_begun() && tournament.settings.system != System::Knockout);
    let standings = has_standings.then(|| panel("standings", standings(section), next));
    [matches, pairings, standings].into_iter().flatten().collect()
}

/// Each team by name, with its boards and the score from its own side.
fn matches(section: &Section<'_>, round: Round) -> Listing {
    let (tournament, paired) = (section.tournament, &section.tournament.rounds[round.index()]);
    let columns = vec![
        Column::text("team", msg!("ranking-team")),
        Column::text("board", msg!("site-boards")).centred(),
        Column::text("opponent", msg!("column-opponent")),
        Column::text("result", msg!("column-result")).centred().optional(),
    ];
    let mut listing =
        Listing::new(msg!("title-matches", round = round), columns).of(&tournament.name);
    let (mut teams, alphabet) =
        (Vec::from_iter(&tournament.teams), Alphabet::of(tournament.settings.alphabet));
    teams.sort_by(|a, b| alphabet.compare(&a.name, &b.name));
    for team in teams {
        let name = Cell::from(team.name.as_str());
        let Some((_, held)) = paired.match_of(team.id) else {
            let bye = tournament
                .bye(round, team.id)
                .map(|kind| vec![name, Cell::Empty, kind.name().into(), Cell::Empty]);
            listing.rows.extend(bye);
            continue;
        };
        let (own, points) = (
            usize::from(held.teams[1] == team.id),
            paired.score(held, &tournament.settings.points).game_points,
        );
        let has_score = held.slots.iter().any(|slot| paired.slot_result(slot).is_some());
        let mut ends = Vec::from_iter(
            held.slots
                .first()
                .into_iter()
                .chain(held.slots.last())
                .map(|slot| slot.number.to_string()),
        );
        ends.dedup();
        listing.push(vec![
            name,
            ends.join("–").into(),
            tournament.entrant(held.teams[1 - own]).name.into(),
            has_score.then(|| format!("{} : {}", points[own], points[1 - own])).into(),
        ]);
    }
    listing
}

/// Only what can be read from the back of the hall.
fn pairings(section: &Section<'_>, round: Round) -> Listing {
    let seating = &section.seating;
    let mut listing = tables::roll_call(seating, round);
    listing.rows.retain(|row| {
        let entry = columns::player_of(row).map(|id| seating.entry(id));
        entry.is_none_or(|entry| seating.absence(entry, round) != Absence::KnockedOut)
    });
    columns::narrow(&mut listing, |column| {
        ["name", "board", "colour", "opponent"].contains(&&*column.key)
    });
    let column = Column::text("result", msg!("column-result")).optional();
    columns::insert_after(&mut listing, "opponent", column, |entry| {
        own_score(seating.card(entry)[round.index()]).into()
    });
    listing
}

fn own_score(outcome: Outcome) -> Option<&'static str> {
    Some(match outcome {
        Outcome::Game { score: Score::Win, .. } => "1",
        Outcome::Game { score: Score::Draw, .. } => "½",
        Outcome::Game { score: Score::Loss, .. } => "0",
        Outcome::Forfeit { won: true, .. } => "+",
        Outcome::Forfeit { won: false, .. } => "−",
        Outcome::Pending { .. } | Outcome::Bye(_) | Outcome::Absent => return None,
    })
}

/// The points, and the figure that comes next. A knockout's places owe nothing to either.
fn standings(section: &Section<'_>) -> Listing {
    let mut listing = ranking::standings(&section.standings);
    let shown = listing.columns_for_people().into_iter().map(|(_, column)| column.key.clone());
    let count = if section.tournament.settings.system == System::Knockout { 0 } else { 2 };
    let figures: Vec<_> = shown
        .skip_while(|key| key != "points")
        .take(count)
        .filter(|key| key != "decided_by")
        .collect();
    columns::narrow(&mut listing, |column| {
        ["place", "name", "team"].contains(&&*column.key) || figures.contains(&column.key)
    });
    listing
}
