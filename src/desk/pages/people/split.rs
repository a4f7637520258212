//! Splitting the people into a championship's tournaments.

use std::collections::BTreeMap;
use std::sync::Arc;

use chrono::{Datelike, Local};
use serde::Deserialize;
use serde_json::json;

use super::all_tournaments;
use crate::desk::fields::Fields;
use crate::desk::page::{Page, Reply};
use crate::desk::pages::tournaments::form;
use crate::desk::visit::Visit;
use crate::error::Result;
use crate::ops::OpenEvent;
use crate::ops::players::Split;
use crate::people::Age;
use crate::text::{Coded, Message, msg};
use crate::tournament::settings::Changes;
use crate::tournament::{Settings, Speed, Tournament};

/// The form, and the groups that it would make.
pub fn page(visit: &Visit, event: Arc<OpenEvent>) -> Result<Page> {
    let earlier = as_before(&all_tournaments(&event)?);
    let fields = match (visit.query.get("ages"), &earlier) {
        (Some(_), _) => visit.query.clone(),
        (None, Some(earlier)) => earlier.clone(),
        (None, None) => Fields::parse(b"open=true&speeds[]=classic&spare_boards=1"),
    };
    let words = |lines: &[Message]| Vec::from_iter(lines.iter().map(|line| visit.say(line)));
    let preview = match action(visit, &fields).and_then(|split| visit.preview(&split)) {
        Ok(done) => {
            json!({ "lines": words(&done.notes), "warnings": words(&done.warnings), "problem": null })
        }
        Err(error) => {
            json!({ "lines": [], "warnings": words(error.details()), "problem": visit.say(error.message()) })
        }
    };
    let speed = |speed: &Speed| {
        (*speed, visit.say(&speed.name()), fields.all("speeds[]").any(|it| it == speed.code()))
    };
    Ok(Page::new("split.html", msg!("desk-split"))
        .with("is_again", &earlier.is_some())
        .with("values", &BTreeMap::from_iter(fields.0.iter().cloned()))
        .with("year", &Local::now().year())
        .with("speeds", &Vec::from_iter(Speed::ALL.iter().map(speed)))
        .with("settings", &form::Fields::for_new(visit))
        .with("preview", &preview))
}

pub fn make(visit: &Visit) -> Result<Reply> {
    Ok(visit.run(&action(visit, &visit.fields)?)?.then("/"))
}

/// The settings that the form showed.
#[derive(Deserialize)]
struct Shown {
    #[serde(default)]
    was: Changes,
}

/// The form has a tick for the open group, so that nobody need know its code.
fn action(visit: &Visit, fields: &Fields) -> Result<Split> {
    let mut fields = fields.clone();
    fields.set("language", visit.language.code());
    let mut split: Split = fields.read()?;
    split.settings = split.settings.edited(&fields.read::<Shown>()?.was, &Settings::default());
    if fields.get("open").is_some() {
        split.ages = format!("{},{}", split.ages, Age::Open);
    }
    Ok(split)
}

/// The form as the last split had it, so that running it again enters the newcomers.
fn as_before(tournaments: &[Arc<Tournament>]) -> Option<Fields> {
    let groups = || tournaments.iter().filter_map(|it| Some((it, &it.section.as_ref()?.division)));
    let (_, division) = groups().next_back()?;
    let mut fields = Fields::parse(b"spare_boards=1");
    let limits = division.ages.iter().filter(|&&age| age != Age::Open).map(Age::to_string);
    fields.set("ages", &Vec::from_iter(limits).join(", "));
    fields.set("year", &division.year.to_string());
    for (name, is_ticked) in
        [("open", division.ages.contains(&Age::Open)), ("mixed", !division.by_sex)]
    {
        fields.0.extend(is_ticked.then(|| (name.into(), "true".into())));
    }
    let played =
        Speed::ALL.iter().filter(|&&speed| groups().any(|(it, _)| it.settings.speed == speed));
    fields.0.extend(played.map(|speed| ("speeds[]".into(), speed.to_string())));
    Some(fields)
}
