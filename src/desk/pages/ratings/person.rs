//! One person's ratings, tournaments and opponents.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::json;

use super::leading_to;
use crate::desk::page::Page;
use crate::desk::visit::{Form, Visit};
use crate::error::Result;
use crate::ops::OpenEvent;
use crate::ops::ranking::ratings::{CareerOf, How};
use crate::report::ranking;
use crate::text::{Coded, Message, msg};
use crate::tournament::{PersonId, Speed};

#[derive(Deserialize)]
pub struct Wanted {
    person: PersonId,
}

pub fn page(visit: &Visit, event: Arc<OpenEvent>, Form(wanted): Form<Wanted>) -> Result<Page> {
    let career = event.ask(&CareerOf(wanted.person))?;
    let ratings = Speed::ALL.iter().filter_map(|&speed| {
        let (rating, chart) =
            (career.person.ratings[speed]?, ranking::rating_chart(&career, speed));
        Some(json!({ "speed": visit.say(&speed.name()), "rating": rating, "chart": chart }))
    });
    let adjustments = ranking::rating_adjustments(&career).map(|(line, words)| {
        let fields = json!({ "how": How::Cancel, "speed": line.speed, "date": line.date });
        json!({ "words": visit.language.write(&words), "fields": fields })
    });
    let hows = [
        (How::By, msg!("desk-rating-by")),
        (How::To, msg!("desk-rating-to")),
        (How::Start, msg!("desk-rating-start")),
    ];
    let speeds = Speed::ALL.iter().map(|speed| (speed, visit.say(&speed.name())));
    let met = career.opponents.iter().map(|opponent| opponent.person);
    Ok(Page::new("rating-person.html", Message::verbatim(career.person.described()))
        .with("ratings", &ratings.collect::<Vec<_>>())
        .with("adjustments", &adjustments.collect::<Vec<_>>())
        .with("hows", &hows.map(|(how, words)| (how, visit.say(&words))))
        .with("speeds", &speeds.collect::<Vec<_>>())
        .with("opponents", &leading_to(visit, &ranking::opponents(&career), "opponent", met))
        .listing(ranking::rating_history(&career)))
}
