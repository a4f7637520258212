//! The whole event's medals, and the tables that add up its tournaments.

pub mod sum;

use std::sync::Arc;

use serde::Deserialize;
use serde_json::json;

use super::standings::{choice, in_query};
use crate::desk::page::{Page, address};
use crate::desk::visit::{Form, Visit};
use crate::error::Result;
use crate::ops::OpenEvent;
use crate::people::Affiliation;
use crate::report::{Listing, ranking};
use crate::standings::kept::Kept;
use crate::standings::medals::MedalOrder;
use crate::standings::{Standings, rank_each};
use crate::text::{Coded, Message, msg};

/// A file with more tournaments is an archive, whose medals are counted only when that is asked for.
const MOST_AT_ONCE: usize = 100;

#[derive(Deserialize)]
pub struct Wanted {
    by: Option<Affiliation>,
    order: Option<MedalOrder>,
    #[serde(default)]
    all: bool,
}

pub fn page(visit: &Visit, event: Arc<OpenEvent>, Form(wanted): Form<Wanted>) -> Result<Page> {
    let (details, headings) = (event.details()?, event.headings()?);
    let is_deferred = headings.len() > MOST_AT_ONCE && !wanted.all;
    let tournaments = if is_deferred { Vec::new() } else { event.every_tournament()? };
    let (all, kept) = (rank_each(&tournaments)?, Kept::each(&details.tables, &tournaments)?);
    let order = wanted.order.unwrap_or_default();
    let table = ranking::medal_table(&all, &kept, wanted.by, order);
    let counted_by = |by: &Affiliation| {
        let is_current = table.columns.iter().any(|column| column.heading == by.name());
        choice(visit, visit.say(&by.name()), &[("by", Some(by.code()))], is_current)
    };
    let orders = [
        (MedalOrder::Gold, msg!("desk-gold-first")),
        (MedalOrder::Total, msg!("desk-total-first")),
    ];
    let orders = orders.map(|(one, words)| {
        choice(visit, visit.say(&words), &[("order", Some(one.code()))], one == order)
    });
    let to_close = |one: &Standings| {
        let is_tied = one.medal_ties().next().is_some();
        let href = address(one.tournament().id, "closing");
        (is_tied || !one.is_final())
            .then(|| json!({ "name": one.tournament().name, "href": href, "is_tied": is_tied }))
    };
    let describe = |kept: &Kept| {
        let own = headings.iter().filter(|one| kept.table.tournaments.contains(&one.id));
        let names: Vec<_> = own.map(|one| &one.name).collect();
        json!({ "name": kept.table.name, "query": in_query(&kept.table.name), "tournaments": names })
    };
    let shared = kept.iter().flat_map(Kept::medal_tie_warnings).map(|it| visit.say(&it));
    let shared: Vec<_> = shared.collect();
    let winners = ranking::medallists(&all, &kept);
    let page = Page::new("awards.html", msg!("desk-tab-awards"))
        .with("counted_by", &Affiliation::ALL.iter().map(counted_by).collect::<Vec<_>>())
        .with("deferred", &is_deferred.then_some(headings.len()))
        .with("orders", &orders)
        .with("shared", &shared)
        .with("to_close", &all.iter().filter_map(to_close).collect::<Vec<_>>())
        .with("kept", &kept.iter().map(describe).collect::<Vec<_>>());
    Ok(if winners.rows.is_empty() {
        page
    } else {
        page.listing(table).listing(Listing { notes: Vec::new(), ..winners })
    })
}

/// One kept table.
pub fn table(visit: &Visit, event: Arc<OpenEvent>) -> Result<Page> {
    let details = event.details()?;
    let table = details.find_table(visit.query.get("name").unwrap_or_default())?;
    let tournaments = sum::among(&event, &event.headings()?, &table.tournaments)?;
    let listing = ranking::kept_table(&Kept::of(table, &tournaments)?);
    Ok(Page::new("listing.html", Message::verbatim(&table.name)).listing(listing))
}
