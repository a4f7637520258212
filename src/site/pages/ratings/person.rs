//! A person's page: each rating with its chart, every rated tournament, and each opponent.

use serde_json::json;

use super::{Ratings, local_date, speed_name};
use crate::error::Result;
use crate::ops::ranking::ratings::Career;
use crate::render::html::Table;
use crate::report::ranking;
use crate::site::pages::frame::File;
use crate::site::{FRONT_PAGE, address, facts};
use crate::standings::ratings::Cause;
use crate::text::{Coded, msg};
use crate::tournament::{Speed, TournamentId};

pub fn page(ratings: &Ratings<'_>, career: &Career) -> Result<Vec<File>> {
    let (press, person) = (ratings.press, &career.person);
    let rated = Speed::ALL.iter().filter_map(|&speed| {
        let chart = ranking::rating_chart(career, speed);
        Some(json!({ "rating": person.ratings[speed]?, "speed": speed_name(press, speed), "chart": chart }))
    });
    let about = [
        (msg!("column-federation-number"), person.federation_number.as_deref().into()),
        (msg!("column-title"), person.title.as_deref().into()),
        (msg!("column-born"), person.born.map(|born| born.year()).into()),
        (msg!("column-club"), person.club.as_deref().into()),
        (msg!("column-region"), person.region.as_deref().into()),
        (msg!("column-player-federation"), facts::country(person, press.language).into()),
    ];
    let mut tables = vec![history(ratings, career), opponents(ratings, career)];
    tables.retain(|table| !table.rows.is_empty());

    let mut page = ratings.frame(address::PEOPLE.into()).page("", &person.name);
    page.insert("ratings", &rated.collect::<Vec<_>>());
    page.insert("facts", &facts::known(press.language, about));
    page.insert("tables", &tables);
    let html = press.templates.render("site/person.html", &page)?;
    Ok(vec![(address::person(person.id), html.into_bytes())])
}

/// For each row of the history, its tournament if that has pages.
pub fn tournaments(
    ratings: &Ratings<'_>,
    career: &Career,
) -> impl Iterator<Item = Option<TournamentId>> {
    career.lines.iter().filter_map(|line| match &line.cause {
        Cause::Played(played) => Some(ratings.published.get(&played.tournament).copied()),
        Cause::Adjusted(..) => None,
    })
}

/// The latest is first.
fn history(ratings: &Ratings<'_>, career: &Career) -> Table {
    let press = ratings.press;
    let mut table = Table::unlinked(&ranking::rating_history(career), press.language);
    table.stress("rating", &["speed"]);
    table.column_mut("date").for_each(|field| local_date(press, &mut field.text));
    for (field, tournament) in table.column_mut("tournament").zip(tournaments(ratings, career)) {
        field.href = tournament.map(|id| format!("../{}{FRONT_PAGE}", address::folder(id)));
    }
    table.rows.reverse();
    table
}

fn opponents(ratings: &Ratings<'_>, career: &Career) -> Table {
    let mut table = Table::unlinked(&ranking::opponents(career), ratings.press.language);
    for (field, opponent) in table.column_mut("opponent").zip(&career.opponents) {
        field.href = Some(format!("../{}", address::person(opponent.person)));
    }
    table
}
