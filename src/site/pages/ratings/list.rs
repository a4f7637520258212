//! One speed's rating list: its pages, its CSV, and the data that `ratings.js` narrows.

use std::collections::BTreeSet;

use chrono::{Datelike, Local};
use serde_json::json;

use super::{Ratings, local_date, tab_of};
use crate::error::Result;
use crate::ops::ranking::ratings::{Listed, RatingList};
use crate::render::html::{Field, Table};
use crate::report::ranking;
use crate::site::pages::frame::{File, Link, script};
use crate::site::pages::search::Spelling;
use crate::site::{FRONT_PAGE, address};
use crate::text::{Coded, fold};

const ROWS_A_PAGE: usize = 200;
const COPY: &str = "list.csv";

pub fn pages(ratings: &Ratings<'_>, list: &RatingList) -> Result<Vec<File>> {
    let (press, frame) = (ratings.press, ratings.frame(address::rating_list(list.speed)));
    let listing = ranking::rating_list(list);
    let mut files = vec![(format!("{}{COPY}", frame.folder), press.csv(&listing))];
    let mut table = Table::unlinked(&listing, press.language);
    drop(listing);
    table.stress("rating", &["federation_number", "games", "last_played"]);
    table.column_mut("last_played").for_each(|field| local_date(press, &mut field.text));
    for (field, listed) in table.column_mut("name").zip(&list.rows) {
        field.href = Some(format!("../{}", address::person(listed.person.id)));
    }
    files.push(script(&format!("{}list.js", frame.folder), "toguzList", &data(list, &table)));

    let mut page = frame.page(&tab_of(list.speed), &table.title);
    let regions = list.rows.iter().filter_map(|row| row.person.region.as_deref());
    page.insert("regions", &regions.collect::<BTreeSet<_>>());
    page.insert("year", &list.date.unwrap_or_else(|| Local::now().date_naive()).year());
    page.insert("downloads", &json!([{ "text": COPY, "href": COPY, "file": format!("{}.csv", table.title.replace(':', "")) }]));
    let (count, mut rows) =
        (table.rows.len().div_ceil(ROWS_A_PAGE), std::mem::take(&mut table.rows).into_iter());
    for shown in 1..=count {
        let is_near = |&number: &usize| {
            number == 1 || number == count || number % 10 == 0 || number.abs_diff(shown) <= 4
        };
        let link =
            |number: usize| Link::new(number.to_string(), name(number)).current_if(number == shown);
        table.rows = rows.by_ref().take(ROWS_A_PAGE).collect();
        page.insert("table", &table);
        page.insert("pages", &(1..=count).filter(is_near).map(link).collect::<Vec<_>>());
        files.push(press.render(&frame, &name(shown), "site/ratings.html", &page)?);
    }
    Ok(files)
}

fn name(number: usize) -> String {
    if number == 1 { FRONT_PAGE.to_owned() } else { format!("page-{number}.html") }
}

/// A row is an array, which halves the file: see `Row` in `ratings.js`.
fn data<'l>(list: &'l RatingList, table: &'l Table) -> impl serde::Serialize {
    let row = |(listed, fields): (&'l Listed, &'l Vec<Field>)| {
        let person = &listed.person;
        let texts: Vec<&str> = fields.iter().map(|field| field.text.as_str()).collect();
        let (sex, born) = (person.sex.map(Coded::code), person.born.map(|born| born.year()));
        (
            person.id,
            fold::folded(&person.name),
            sex,
            born,
            &person.region,
            listed.is_inactive,
            texts,
        )
    };
    (Spelling::new(), &table.keys, list.rows.iter().zip(&table.rows).map(row).collect::<Vec<_>>())
}
