//! Who gets a diploma.

use serde::Serialize;
use tera::Context;

use super::Part;
use crate::error::{Error, Result, View};
use crate::site::facts;
use crate::standings::{Row, Standings, medals};
use crate::text::{Language, msg};
use crate::tournament::Competitor;

/// The places of a category that get one, where there is no prize list.
const PODIUM: usize = 3;

#[derive(Serialize)]
struct Diploma<'t> {
    name: &'t str,
    from: Option<&'t str>,
    place: String,
    /// The prize or the category, unless the place is in the whole field.
    prize: Option<&'t str>,
}

pub fn of(standings: &Standings<'_>, places: Option<u16>, language: Language) -> Result<Part> {
    let tournament = standings.tournament();
    if !standings.is_final() {
        return Err(Error::refused(msg!("site-print-unfinished", tournament = &tournament.name))
            .hint(View::Status));
    }
    let diploma = |player: Competitor, place: usize, prize| {
        let entry = &tournament.entries[player];
        let place = language.say(&msg!("site-diploma-place", place = place));
        Diploma { name: entry.name(), from: facts::origin(tournament, entry), place, prize }
    };
    let overall = overall(standings, places);
    let mut diplomas: Vec<_> =
        overall.iter().map(|&(player, place)| diploma(player, place, None)).collect();
    for (name, is_for_all, winners) in prizes(standings) {
        let is_repeat = |row: &&Row| is_for_all && overall.contains(&(row.competitor, row.place));
        let winners = winners.iter().filter(|row| !is_repeat(row));
        diplomas.extend(winners.map(|row| diploma(row.competitor, row.place, Some(name))));
    }
    let mut page = Context::new();
    page.insert("diplomas", &diplomas);
    Ok(("print/diplomas.html", page))
}

/// Each player with their place in the whole field. A second bronze is a third place.
fn overall(standings: &Standings<'_>, places: Option<u16>) -> Vec<(Competitor, usize)> {
    let medallists = medals::medallists(std::slice::from_ref(standings));
    let place = |row: &Row| {
        let medal = medallists.iter().find(|(_, placing)| placing.competitor == row.competitor);
        (row.competitor, medal.map_or(row.place, |&(medal, _)| medal as usize + 1))
    };
    let last = places.map_or(PODIUM, usize::from);
    standings.rows().iter().map(place).take_while(|&(_, place)| place <= last).collect()
}

/// Each prize, whether it is open to the whole field, and who takes it.
fn prizes<'t>(standings: &Standings<'t>) -> Vec<(&'t str, bool, Vec<Row>)> {
    let rules = &standings.tournament().settings.ranking;
    if !rules.prizes.is_empty() {
        let awards = standings.awards().into_iter();
        return awards
            .map(|a| (a.prize.name.as_str(), a.prize.category.is_none(), a.winners))
            .collect();
    }
    let podium = |filter| {
        standings.select(filter).rows.into_iter().take_while(|row| row.place <= PODIUM).collect()
    };
    rules.categories.iter().map(|c| (c.name.as_str(), false, podium(&c.filter))).collect()
}
