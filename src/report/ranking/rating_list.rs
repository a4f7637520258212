//! The rating list, and the rules that it is kept by.

use super::prizes::described;
use super::ratings::{day, signed};
use crate::ops::ranking::ratings::{Listed, RatingList};
use crate::report::{Cell, Column, Listing};
use crate::text::{Coded, Message, msg};
use crate::tournament::settings::ranking::{Filter, RatingRules};

/// One row a rated person. It is published, so it has only the year of birth.
pub fn rating_list(list: &RatingList) -> Listing {
    let columns = vec![
        Column::number("place", msg!("column-place")),
        Column::for_programs("id"),
        Column::text("name", msg!("column-name")),
        Column::text("federation_number", msg!("column-federation-number")).optional(),
        Column::text("title", msg!("column-title")).optional(),
        Column::number("born", msg!("column-born")).optional(),
        Column::for_programs("sex"),
        Column::for_programs("club"),
        Column::text("region", msg!("column-region")).optional(),
        Column::number("rating", msg!("column-rating")),
        Column::number("change", msg!("column-rating-change")).optional(),
        Column::number("games", msg!("column-rated-games")),
        Column::text("last_played", msg!("column-last-played")).optional(),
        Column::for_programs("inactive"),
        Column::text("remark", msg!("column-player-notes")).for_people().optional(),
    ];
    let speed = list.speed.name();
    let title = match list.date {
        Some(date) => msg!("title-rating-list-on", speed = speed, date = date.to_string()),
        None => msg!("title-rating-list", speed = speed),
    };
    let title = match list.filter == Filter::default() {
        true => title,
        false => msg!("title-in-category", title = title, category = described(&list.filter, None)),
    };
    let mut listing = Listing::new(title, columns);
    list.rows.iter().for_each(|listed| listing.push(row(listed)));
    let has_inactive = list.rows.iter().any(|row| row.is_inactive);
    let notes = [
        list.since.map(|since| msg!("rating-list-since", date = since.to_string())),
        has_inactive.then(|| msg!("rating-list-inactive", months = list.rules.idle_months())),
        list.rows.is_empty().then(|| msg!("rating-list-empty")),
    ];
    listing.notes = notes.into_iter().flatten().collect();
    listing
}

fn row(listed: &Listed) -> Vec<Cell> {
    let person = &listed.person;
    vec![
        listed.place.into(),
        person.id.0.into(),
        person.name.as_str().into(),
        person.federation_number.as_deref().into(),
        person.title.as_deref().into(),
        person.born.map(|born| born.year()).into(),
        person.sex.map(Coded::code).into(),
        person.club.as_deref().into(),
        person.region.as_deref().into(),
        listed.rating.into(),
        listed.change.map(signed).into(),
        listed.games.into(),
        listed.last_played.map(day).into(),
        listed.is_inactive.into(),
        listed.is_inactive.then(|| msg!("rating-inactive")).into(),
    ]
}

pub fn rating_rules(rules: RatingRules) -> Listing {
    let columns = vec![
        Column::text("setting", msg!("column-setting")),
        Column::text("value", msg!("column-value")),
    ];
    let mut listing = Listing::new(msg!("title-rating-rules"), columns);
    let k = rules.k_factor.or(rules.formula.map(|formula| formula.usual_k()));
    let formula = rules.formula.map(|formula| Cell::coded(formula, formula.name()));
    let own = || Cell::Empty.labelled(msg!("rating-rule-own"));
    let never = || Cell::Empty.labelled(msg!("rating-rule-never"));
    let rows: [(&str, Message, Cell); 4] = [
        ("formula", msg!("setting-rating-formula"), formula.unwrap_or_else(own)),
        ("k-factor", msg!("setting-k-factor"), k.map_or_else(own, Cell::from)),
        (
            "first-games",
            msg!("rating-first-games"),
            rules.first_games.map_or_else(never, Cell::from),
        ),
        ("inactive-months", msg!("rating-inactive-months"), rules.idle_months().into()),
    ];
    for (code, name, value) in rows {
        listing.push(vec![Cell::from(code).labelled(name), value]);
    }
    listing
}
