//! The boards of a round, of one tournament or of the whole hall.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};

use super::place::rounds_shown;
use super::rows::Rows;
use crate::desk::page::Page;
use crate::desk::visit::{Form, Visit};
use crate::error::Result;
use crate::ops::OpenEvent;
use crate::pairing::Progress;
use crate::report;
use crate::text::{Message, msg};
use crate::tournament::{BoardNumber, Round, Tournament};

/// An archive has thousands, and those in play are the newest.
const TOURNAMENTS_SEARCHED: usize = 200;

#[derive(Deserialize)]
pub struct Wanted {
    round: Option<Round>,
    /// The page's script asks for one row, after it has sent that row's result.
    board: Option<BoardNumber>,
}

pub fn page(
    visit: &Visit,
    tournament: Arc<Tournament>,
    Form(wanted): Form<Wanted>,
) -> Result<Page> {
    let (progress, last) = (Progress::of(&tournament), rounds_shown(visit, &tournament));
    let asked = wanted.round.filter(|round| round.index() < last);
    let Some(round) = asked.or_else(|| round_in_play(&progress, last)) else {
        return Ok(Page::new("no-results.html", msg!("desk-tab-results")));
    };
    let section = Rows::of(visit, &tournament).section(round, wanted.board);
    let page = Page::new("results.html", msg!("desk-results-of-round", round = round))
        .with("share", &section.share)
        .with("sections", &[section])
        .with("round", &round)
        .with("last", &last)
        .with("has_others", &(visit.event()?.headings()?.len() > 1))
        .with("step", &next_step(visit, &progress, round, last));
    Ok(match visit.query.get("format") {
        Some(_) => page.listing(report::rounds::pairings(&tournament, round)),
        None => page,
    })
}

/// Every tournament's round in play, so that one pile of slips serves them all.
pub fn hall(visit: &Visit, event: Arc<OpenEvent>) -> Result<Page> {
    let mut in_play = Vec::new();
    let headings = event.headings()?;
    let own = headings.iter().filter(|heading| visit.role.covers(heading.id));
    for heading in own.rev().take(TOURNAMENTS_SEARCHED) {
        let tournament = event.tournament(heading.id)?;
        let progress = Progress::of(&tournament);
        let round = round_in_play(&progress, rounds_shown(visit, &tournament));
        if let Some(round) = round.filter(|_| !matches!(progress, Progress::Finished)) {
            in_play.push((tournament, round));
        }
    }
    let sections = in_play.iter().rev();
    let sections: Vec<_> =
        sections.map(|(one, round)| Rows::of(visit, one).section(*round, None)).collect();
    let share = [0, 1].map(|nth| sections.iter().map(|one| one.share[nth]).sum::<usize>());
    Ok(Page::new("results.html", msg!("desk-results-of-hall"))
        .with("sections", &sections)
        .with("share", &share)
        .with("step", &Value::Null))
}

fn round_in_play(progress: &Progress, shown: usize) -> Option<Round> {
    match progress {
        Progress::Playing { round, .. } if round.index() < shown => Some(*round),
        _ => shown.checked_sub(1).map(Round::from_index),
    }
}

/// Where the page leads once its own round has nothing more to wait for.
fn next_step(visit: &Visit, progress: &Progress, round: Round, shown: usize) -> Option<Value> {
    let link = |label: Message, page: String| json!({ "label": visit.say(&label), "page": page, "pairs": null });
    match *progress {
        Progress::Playing { round: other, .. } => {
            (other != round && other.index() < shown).then(|| {
                link(msg!("desk-results-go-to", round = other), format!("results?round={other}"))
            })
        }
        _ if !visit.is_chief() => None,
        Progress::Ready(next) => Some(
            json!({ "label": visit.say(&msg!("desk-home-pair", round = next)), "pairs": next }),
        ),
        Progress::Level => Some(link(msg!("desk-home-name-winner"), "bracket".into())),
        Progress::Finished => Some(link(msg!("desk-home-close"), "closing".into())),
        _ => Some(link(msg!("desk-tab-pairings"), "pairings".into())),
    }
}
