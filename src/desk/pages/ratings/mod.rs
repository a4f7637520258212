//! The rating list.

pub mod person;

use std::sync::Arc;

use serde_json::json;

use super::standings::choice;
use crate::desk::page::{Page, Reply};
use crate::desk::visit::Visit;
use crate::error::Result;
use crate::ops::OpenEvent;
use crate::ops::ranking::ratings::{ListOf, Register};
use crate::render::html::Table;
use crate::report::{Listing, players, ranking};
use crate::text::{Coded, Message, msg};
use crate::tournament::settings::ranking::RatingFormula;
use crate::tournament::{PersonId, Sex, Speed};

const ROWS_A_PAGE: usize = 100;

pub fn page(visit: &Visit, event: Arc<OpenEvent>) -> Result<Page> {
    let wanted = wanted(visit)?;
    let mut list = event.ask(&wanted)?;
    let page = Page::new("rating-list.html", msg!("desk-ratings"));
    list.rows = visit.found(list.rows, |row| {
        format!("{} {}", row.person.name, row.person.federation_number.as_deref().unwrap_or(""))
    });
    if visit.query.get("format").is_some() {
        return Ok(page.listing(ranking::rating_list(&list)));
    }
    let count = list.rows.len();
    let last = count.div_ceil(ROWS_A_PAGE).max(1);
    let shown =
        visit.query.get("page").and_then(|page| page.parse().ok()).unwrap_or(1).clamp(1, last);
    list.rows = list.rows.into_iter().skip((shown - 1) * ROWS_A_PAGE).take(ROWS_A_PAGE).collect();
    let is_near = |page: &usize| page.abs_diff(shown) <= 2 || [1, last].contains(page);
    let pages = (1..=last).filter(is_near).map(|page| {
        choice(visit, page.to_string(), &[("page", Some(&page.to_string()))], page == shown)
    });
    let speeds = Speed::ALL.iter().map(|speed| {
        let fields = [("speed", Some(speed.code())), ("page", None)];
        choice(visit, visit.say(&speed.name()), &fields, *speed == list.speed)
    });
    let worded = |(code, words): (&'static str, Message)| (code, visit.say(&words));
    let sexes = [
        ("", msg!("desk-everybody")),
        (Sex::Male.code(), msg!("category-male")),
        (Sex::Female.code(), msg!("category-female")),
    ];
    let formulas = RatingFormula::ALL.iter().map(|formula| (formula.code(), formula.name()));
    let formulas = [("", msg!("rating-rule-own"))].into_iter().chain(formulas).map(worded);
    let everywhere = (String::new(), visit.say(&msg!("desk-everybody")));
    let regions = list.regions.iter().map(|region| (region.clone(), region.clone()));
    let ListOf { speed, conditions, active, .. } = &wanted;
    let typed = json!({
        "speed": speed, "date": list.date, "since": list.since, "active": active,
        "sex": conditions.sex, "under": conditions.under, "over": conditions.over,
        "region": conditions.region,
    });
    let people = list.rows.iter().map(|row| row.person.id);
    let mut table = leading_to(visit, &ranking::rating_list(&list), "name", people);
    table.stress("rating", &["federation_number", "last_played"]);
    Ok(page
        .with("list", &table)
        .with("count", &count)
        .with("typed", &typed)
        .with("speeds", &speeds.collect::<Vec<_>>())
        .with("pages", &pages.collect::<Vec<_>>())
        .with("sexes", &sexes.map(worded))
        .with("regions", &[everywhere].into_iter().chain(regions).collect::<Vec<_>>())
        .with("formulas", &formulas.collect::<Vec<_>>())
        .with("rules", &list.rules))
}

/// Checks the form, so that a refusal stands beside its field, and goes on to the list.
pub fn show(visit: &Visit, event: Arc<OpenEvent>) -> Result<Reply> {
    event.ask(&wanted(visit)?)?;
    let mut fields = visit.fields.clone();
    fields.0.retain(|(name, value)| !name.starts_with('_') && !value.trim().is_empty());
    Ok(Reply::to(format!("/ratings?{}", fields.encoded())))
}

/// The file for the next event.
pub fn export(visit: &Visit, event: Arc<OpenEvent>) -> Result<Page> {
    let date = visit.query.get("date").map(str::to_owned);
    let listing = players::register(&event.ask(&Register { date })?);
    Ok(Page::new("listing.html", listing.title.clone()).listing(listing))
}

/// A field that is left blank is no condition.
fn wanted(visit: &Visit) -> Result<ListOf> {
    let mut fields = visit.fields.clone();
    fields.0.retain(|(_, value)| !value.trim().is_empty());
    fields.read()
}

/// A table in one of whose columns each cell leads to a person's page.
fn leading_to(
    visit: &Visit,
    listing: &Listing,
    key: &str,
    people: impl Iterator<Item = PersonId>,
) -> Table {
    let mut table = Table::unlinked(listing, visit.language);
    for (cell, person) in table.column_mut(key).zip(people) {
        cell.href = Some(format!("/ratings/people/{person}"));
    }
    table
}
