//! The log, with undo and redo.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::desk::page::{Page, Reply};
use crate::desk::visit::{Form, Visit};
use crate::error::Result;
use crate::ops::OpenEvent;
use crate::ops::history::{Direction, Operation, Step};
use crate::report::history::{self, Log, NextStep};
use crate::text::msg;
use crate::tournament::TournamentId;

const LINES_SHOWN: usize = 100;

#[derive(Deserialize)]
pub struct Part {
    /// Only this tournament's lines, and its own undo.
    of: Option<TournamentId>,
    before: Option<i64>,
}

/// Newest first. An assistant sees only their own entries.
pub fn page(visit: &Visit, event: Arc<OpenEvent>, Form(part): Form<Part>) -> Result<Page> {
    let author = &visit.author()?;
    let next = |direction| -> Result<Option<Value>> {
        let change = event.ask(&NextStep { direction, tournament: part.of, author })?;
        Ok(change.map(|change| describe(visit, &change)))
    };
    let is_whole =
        ["q", "format"].iter().any(|name| visit.query.get(name).is_some_and(|it| !it.is_empty()));
    let mut lines = event.ask(&Log {
        tournament: part.of,
        author: author.is_assistant().then(|| author.clone()),
        before: part.before.filter(|_| !is_whole),
        last: (!is_whole).then_some(LINES_SHOWN + 1),
    })?;
    lines.reverse();
    let older = (!is_whole && lines.len() > LINES_SHOWN).then(|| lines.pop()).flatten();
    let headings = if visit.is_chief() { event.headings()? } else { Vec::new() };
    Ok(Page::new("log.html", msg!("title-log"))
        .with("undo", &next(Direction::Undo)?)
        .with("redo", &next(Direction::Redo)?)
        .with("of", &part.of)
        .with("tournaments", &headings.iter().map(|it| (it.id, &it.name)).collect::<Vec<_>>())
        .with("older", &older.map(|line| line.id + 1))
        .listing(history::log(&lines)))
}

/// A page always names the change, so that a second click takes back no other.
#[derive(Deserialize)]
pub struct Named {
    change: i64,
}

pub fn undo(visit: &Visit, Form(named): Form<Named>) -> Result<Reply> {
    step(visit, Direction::Undo, named.change)
}

pub fn redo(visit: &Visit, Form(named): Form<Named>) -> Result<Reply> {
    step(visit, Direction::Redo, named.change)
}

fn step(visit: &Visit, direction: Direction, change: i64) -> Result<Reply> {
    let (event, step) = (visit.event()?, Step { change: Some(change), ..Step::nearest(direction) });
    let done = event.step(&visit.author()?, &step)?;
    let headings = event.headings()?;
    // The page that sent this may have been one of a tournament that is now gone.
    let is_gone = |id| headings.iter().all(|heading| heading.id != id);
    let has_removed = done.value.changed().any(|scope| is_gone(scope.tournament));
    let is_from_the_log = visit.fields.get("_page").is_some_and(|page| page.starts_with("/log"));
    let reply = Reply::told(&done);
    Ok(if has_removed && !is_from_the_log { reply.then("/") } else { reply })
}

/// A line of the log, as a page names it.
pub fn describe(visit: &Visit, line: &Operation) -> Value {
    let about = [
        Some(line.at.format("%d.%m.%Y %H:%M").to_string()),
        line.only_tournament().map(|only| only.name.clone()),
        line.author.as_ref().map(|author| visit.say(&author.name())),
    ];
    let about = about.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    json!({ "id": line.id, "summary": visit.say(&line.summary), "about": about })
}
