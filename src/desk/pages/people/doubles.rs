//! People who may be one person, side by side.

use std::sync::Arc;

use serde_json::json;

use super::likely_doubles;
use super::register::Chosen;
use crate::desk::page::{Page, Reply};
use crate::desk::visit::{Form, Visit};
use crate::error::Result;
use crate::ops::OpenEvent;
use crate::ops::players::{Fact, MergePeople};
use crate::report::players::Entered;
use crate::text::{Coded, msg};
use crate::tournament::Person;

const MOST_PAIRS: usize = 50;

/// The likely pairs. With `person`, that one beside each whom the search finds.
pub fn page(visit: &Visit, event: Arc<OpenEvent>) -> Result<Page> {
    let everyone = event.people()?;
    let chosen = visit
        .query
        .get("person")
        .map(|_| visit.fields.read::<Chosen>()?.among(&everyone))
        .transpose()?;
    let pairs: Vec<[&Person; 2]> = match chosen {
        Some(_) if visit.query.get("q").is_none_or(str::is_empty) => Vec::new(),
        Some(one) => {
            everyone.iter().filter(|other| other.id != one.id).map(|other| [one, other]).collect()
        }
        None => likely_doubles(&event, &Vec::from_iter(everyone.iter()))?,
    };
    let pairs = visit.found(pairs, |[_, other]| other.full_name().into());
    let shown = pairs[..pairs.len().min(MOST_PAIRS)].concat();
    let card = |(person, entered): (&&Person, Vec<crate::ops::Heading>)| {
        let known = Fact::ALL
            .iter()
            .filter(|fact| ![Fact::Name, Fact::Patronymic, Fact::Sex, Fact::Speeds].contains(fact));
        let facts: Vec<_> =
            known.filter_map(|fact| Some([visit.say(&fact.label()), fact.of(person)?])).collect();
        let entered: Vec<String> = entered.into_iter().map(|heading| heading.name).collect();
        json!({ "id": person.id, "name": person.full_name(), "facts": facts, "entered": entered })
    };
    let cards: Vec<_> = shown.iter().zip(event.ask(&Entered(&shown))?).map(card).collect();
    Ok(Page::new("doubles.html", msg!("title-duplicates"))
        .with("chosen", &chosen.map(Person::described))
        .with("pairs", &Vec::from_iter(cards.chunks(2)))
        .with("more", &pairs.len().saturating_sub(MOST_PAIRS)))
}

/// The page that sent it may be about the one who goes.
pub fn merge(visit: &Visit, Form(action): Form<MergePeople>) -> Result<Reply> {
    Ok(visit.run(&action)?.then("/people/doubles"))
}
