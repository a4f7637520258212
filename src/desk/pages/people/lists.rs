//! Entry lists: brought, looked over and corrected, then taken.
//!
//! The address holds each file's token, and what was chosen for it under names that end in that token.

use serde_json::json;

use super::event_at_hand;
use crate::desk::access::Key;
use crate::desk::fields::Upload;
use crate::desk::page::{Page, Reply};
use crate::desk::pages::start;
use crate::desk::refusal::Refusal;
use crate::desk::visit::Visit;
use crate::error::{Error, Result};
use crate::formats::entry_list::{self, Field, Mapping, Preset, ReadOptions};
use crate::ops::players::{ImportLists, SentList};
use crate::ops::{Done, OpenEvent};
use crate::report::players::as_read;
use crate::text::{Coded, Message, msg};
use crate::tournament::Speed;

/// How many people of one list the page shows.
const MOST_SHOWN: usize = 500;

/// Takes files, pasted rows or a correction, and goes on to show how they read.
pub fn bring(visit: &Visit) -> Result<Reply> {
    let mut fields = visit.fields.clone();
    if let Some(rows) = visit.fields.get("rows") {
        if rows.trim().is_empty() {
            return Err(Error::invalid(msg!("desk-field-blank")).at("rows"));
        }
        let token = Key::random().as_str().to_owned();
        let upload =
            Upload { name: visit.say(&msg!("desk-list-pasted")), bytes: rows.to_owned().into() };
        visit.desk.uploads.keep(token.clone(), upload, rows.len());
        fields.set("file", &token);
    } else {
        brought(visit)?;
    }
    let without = visit.fields.get("without");
    fields.0.retain(|(name, value)| {
        let is_passing =
            name.starts_with('_') || ["rows", "without", "tournament"].contains(&&**name);
        !is_passing && !value.is_empty() && Some(&**value) != without
    });
    Ok(Reply::to(format!("{}?{}", visit.path, fields.encoded())))
}

pub fn page(visit: &Visit) -> Result<Page> {
    let words = |lines: &[Message]| Vec::from_iter(lines.iter().map(|line| visit.say(line)));
    let problem = |error: &Error| Refusal::new(error, visit);
    let mut page = Page::new("lists.html", msg!("title-entry-list")).with("back", list_page(visit));
    let (mut files, mut lists) = (Vec::new(), Vec::new());
    for (token, upload, options) in brought(visit)? {
        let survey = entry_list::survey(&upload.bytes, &options);
        let read = entry_list::read(&upload.bytes, &options);
        let chosen = |name| visit.fields.get(&format!("{name}-{token}")).unwrap_or_default();
        let count = read.as_ref().map(|list| list.people.len()).ok();
        let of_all_sheets = (survey.sheets.len() > 1 && options.sheet.is_none()).then(|| {
            let all = ReadOptions { sheet: Some("all".into()), ..options.clone() };
            entry_list::read(&upload.bytes, &all).map_or(0, |list| list.people.len())
        });
        files.push(json!({
            "token": token,
            "name": upload.name,
            "table": lists.len(),
            "count": count,
            "on_other_sheets": of_all_sheets.zip(count).map(|(all, read)| all.saturating_sub(read)),
            "problem": read.as_ref().err().map(problem),
            "columns": Vec::from_iter(survey.columns.iter().map(|column| {
                json!({
                    "letter": column.letter,
                    "heading": column.heading,
                    "sample": column.sample,
                    "is_read": column.field.is_some(),
                    "choices": menu(visit, &column.letter, column.field),
                })
            })),
            "maps": Vec::from_iter(visit.fields.all(&format!("map-{token}"))),
            "sheets": survey.sheets,
            "sheet": chosen("sheet"),
            "sex": chosen("sex"),
            "region": chosen("region"),
        }));
        if let Ok(list) = read {
            page = page.listing(as_read(list.people.iter().map(|it| &it.person).take(MOST_SHOWN)));
            lists.push(SentList { file: upload.name, list });
        }
    }
    let is_read = lists.len() == files.len();
    let import = import_of(visit, lists);
    let outcome = is_read.then(|| match event_at_hand(visit)? {
        Some(_) => visit.preview(&import),
        None => OpenEvent::blank("".as_ref())?.preview(&visit.author()?, &import),
    });
    let done = outcome.as_ref().and_then(|outcome| outcome.as_ref().ok()).map(|done| {
        json!({ "summary": visit.say(&done.summary), "notes": words(&done.notes), "warnings": words(&done.warnings), "doubles": done.value.len() })
    });
    let spares = |done: &Done<_>| done.warnings.iter().any(|line| line.id == "list-ratings-kept");
    let is_spared = outcome.as_ref().is_some_and(|outcome| outcome.as_ref().is_ok_and(spares));
    Ok(page
        .with("resets", &(is_spared || import.reset_ratings).then_some(import.reset_ratings))
        .with("files", &files)
        .with("new_name", &visit.fields.get("event_name"))
        .with("is_new", &event_at_hand(visit)?.is_none())
        .with("done", &done)
        .with("problem", &outcome.and_then(Result::err).as_ref().map(problem)))
}

/// What a column can be said to hold. The choice that stands has no value, since it changes nothing.
fn menu(visit: &Visit, letter: &str, read_as: Option<Field>) -> Vec<(Option<String>, String)> {
    let unread =
        (read_as.map(|field| format!("{field}=none")), visit.say(&msg!("desk-column-unread")));
    let choice = |&field: &Field| {
        ((read_as != Some(field)).then(|| format!("{field}={letter}")), visit.say(&field.label()))
    };
    [unread].into_iter().chain(Field::ALL.iter().map(choice)).collect()
}

pub fn take(visit: &Visit) -> Result<Reply> {
    let read = |(_, upload, options): (_, Upload, _)| {
        let list = entry_list::read(&upload.bytes, &options)
            .map_err(|error| error.of_file(&upload.name))?;
        Ok(SentList { file: upload.name, list })
    };
    let lists = brought(visit)?.into_iter().map(read).collect::<Result<_>>()?;
    let import = import_of(visit, lists);
    let name = visit.fields.get("event_name").filter(|name| !name.trim().is_empty());
    let name = name.map_or_else(|| visit.say(&msg!("desk-new-championship")), Into::into);
    let (reply, _) = start::run_or_create(visit, &name, &import)?;
    Ok(reply.then(list_page(visit)))
}

fn import_of(visit: &Visit, lists: Vec<SentList>) -> ImportLists {
    let reset_ratings = visit.fields.get("reset_ratings").is_some();
    ImportLists { tournament: visit.tournament_id(), lists, late_points: None, reset_ratings }
}

/// The page of the people or players whom the lists are for.
fn list_page(visit: &Visit) -> &str {
    visit.path.split("/lists").next().unwrap_or_default()
}

/// Each file with its token, and how it is to be read.
fn brought(visit: &Visit) -> Result<Vec<(&str, Upload, ReadOptions)>> {
    let tournament = visit.tournament_id().map(|id| visit.event()?.tournament(id)).transpose()?;
    let speed = tournament.map_or(Speed::Classic, |tournament| tournament.settings.speed);
    let options = |token: &str| -> Result<ReadOptions> {
        let chosen =
            |name| visit.fields.get(&format!("{name}-{token}")).filter(|it| !it.is_empty());
        let mut map: Vec<Mapping> = Vec::new();
        for later in visit.fields.all(&format!("map-{token}")).filter_map(Mapping::parse) {
            map.retain(|earlier| !later.overrides(earlier));
            map.push(later);
        }
        let preset = |name| {
            let read = Preset::parse(&format!("{name}={}", chosen(name)?));
            Some(read.map_err(|problem| Error::invalid(problem).at(format!("{name}-{token}"))))
        };
        let presets = ["sex", "region"].into_iter().filter_map(preset).collect::<Result<_>>()?;
        Ok(ReadOptions {
            map,
            sheet: chosen("sheet").map(Into::into),
            presets,
            of_teams: list_page(visit).ends_with("/teams"),
            speed,
            ..ReadOptions::default()
        })
    };
    let tokens = visit.fields.all("file").filter(|token| !token.is_empty());
    tokens
        .zip(visit.uploads("file")?)
        .map(|(token, upload)| Ok((token, upload, options(token)?)))
        .collect()
}
