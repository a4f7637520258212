//! Adding up tournaments, for teams or for each person, and keeping the table.

use std::num::NonZeroUsize;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::desk::page::{Page, Reply};
use crate::desk::visit::{Form, Visit};
use crate::error::{Error, Result};
use crate::ops::ranking::KeepTable;
use crate::ops::{Heading, OpenEvent};
use crate::people::Affiliation;
use crate::report::ranking;
use crate::standings::combined::{are_apart, by_field};
use crate::standings::rank_each;
use crate::text::{Coded, msg};
use crate::tournament::settings::ranking::{Combination, Measure, Scorers, Sum, TeamScoring};
use crate::tournament::{Points, Tournament, TournamentId};

/// Of an archive, the form offers this many of the latest tournaments.
const MOST_OFFERED: usize = 200;

/// The form. What it leaves out is as the tournaments have set it.
#[derive(Deserialize, Serialize, Default)]
#[serde(default)]
pub struct Wanted {
    teams: bool,
    tournaments: Vec<TournamentId>,
    score: Option<Measure>,
    by: Option<Affiliation>,
    lineup: Option<String>,
    pooled: bool,
    best: Option<NonZeroUsize>,
    place_points: Option<String>,
    name: Option<String>,
}

pub fn page(visit: &Visit, event: Arc<OpenEvent>, Form(wanted): Form<Wanted>) -> Result<Page> {
    let headings = event.headings()?;
    let mut chosen = among(&event, &headings, &wanted.tournaments)?;
    chosen.retain(|tournament| !tournament.is_of_teams());
    let (all, sum) = (rank_each(&chosen)?, wanted.sum(&chosen)?);
    // Until some are chosen, the first tournament shows how the event counts its teams.
    let first = Vec::from_iter(headings.first().map(|first| first.id));
    let usual = match chosen.is_empty() {
        true => wanted.scoring(&event.tournaments(&first)?)?,
        false => wanted.scoring(&chosen)?,
    };
    let oldest = headings.len().saturating_sub(MOST_OFFERED);
    let offered = headings
        .iter()
        .enumerate()
        .filter(|(at, one)| *at >= oldest || wanted.tournaments.contains(&one.id));
    // Where the fields do not overlap, each set of tournaments with the same players is offered alone.
    let sets = (!wanted.teams && are_apart(&all)).then(|| by_field(&chosen));
    let link = |set: &Vec<&Tournament>| {
        let names: Vec<_> = set.iter().map(|one| one.name.as_str()).collect();
        let ids: Vec<_> = set.iter().map(|one| format!("tournaments[]={}", one.id)).collect();
        (set.len() > 1).then(|| (names.join(" + "), format!("/awards/sum?{}", ids.join("&"))))
    };
    let lineups =
        lineups(usual.lineup).map(|one| (one.to_string(), visit.say(&ranking::scorers(one))));
    let title = if wanted.teams { msg!("title-teams") } else { msg!("title-combined") };
    let page = Page::new("sum.html", title)
        .with("wanted", &wanted)
        .with("offered", &Vec::from_iter(offered.map(|(_, one)| (one.id, &one.name))))
        .with("by", &usual.by)
        .with("score", &if wanted.teams { usual.score } else { wanted.score.unwrap_or_default() })
        .with("lineup", &usual.lineup.to_string())
        .with("lineups", &lineups.collect::<Vec<_>>())
        .with(
            "affiliations",
            &Vec::from_iter(Affiliation::ALL.iter().map(|by| (by, visit.say(&by.name())))),
        )
        .with(
            "measures",
            &Vec::from_iter(Measure::ALL.iter().map(|one| (one, visit.say(&one.name())))),
        )
        .with("are_apart", &sets.is_some())
        .with("sets", &Vec::from_iter(sets.iter().flatten().filter_map(link)));
    Ok(if all.is_empty() { page } else { page.listing(ranking::sum(&all, &sum)) })
}

/// Checks the form, so that a refusal stands beside its field, and goes on to the table.
pub fn show(visit: &Visit, event: Arc<OpenEvent>, Form(wanted): Form<Wanted>) -> Result<Reply> {
    if wanted.tournaments.is_empty() {
        return Err(Error::invalid(msg!("table-no-tournaments")).at("tournaments"));
    }
    wanted.sum(&event.tournaments(&wanted.tournaments)?)?;
    let mut fields = visit.fields.clone();
    fields.0.retain(|(name, value)| !name.starts_with('_') && !value.is_empty());
    Ok(Reply::to(format!("/awards/sum?{}", fields.encoded())))
}

pub fn keep(visit: &Visit, event: Arc<OpenEvent>, Form(wanted): Form<Wanted>) -> Result<Reply> {
    let sum = wanted.sum(&event.tournaments(&wanted.tournaments)?)?;
    let name = wanted.name.unwrap_or_default();
    Ok(visit.run(&KeepTable { name, tournaments: wanted.tournaments, sum })?.then("/awards"))
}

/// Those of these tournaments that the event still has, oldest first.
pub(super) fn among(
    event: &OpenEvent,
    headings: &[Heading],
    ids: &[TournamentId],
) -> Result<Vec<Tournament>> {
    event.tournaments(&Vec::from_iter(
        headings.iter().map(|one| one.id).filter(|id| ids.contains(id)),
    ))
}

impl Wanted {
    fn sum(&self, tournaments: &[Tournament]) -> Result<Sum> {
        if self.teams {
            return self.scoring(tournaments).map(Sum::Teams);
        }
        let typed = self.place_points.as_deref().unwrap_or_default().split([' ', ',', ';']);
        let read = |word| Points::parse(word).filter(|&points| points >= Points::ZERO);
        let place_points = typed.filter(|word| !word.is_empty()).map(read).collect::<Option<_>>();
        let unreadable = || Error::invalid(msg!("desk-place-points-help")).at("place_points");
        let (by, best) = (self.score.unwrap_or_default(), self.best);
        Ok(Sum::People(Combination {
            by,
            best,
            place_points: place_points.ok_or_else(unreadable)?,
        }))
    }

    fn scoring(&self, tournaments: &[Tournament]) -> Result<TeamScoring> {
        let usual = ranking::team_scoring(tournaments);
        let lineup = self.lineup.as_deref().map_or(Some(usual.lineup), Scorers::parse);
        Ok(TeamScoring {
            by: self.by.unwrap_or(usual.by),
            lineup: lineup.ok_or_else(|| Error::invalid(msg!("value-scorers")).at("lineup"))?,
            score: self.score.unwrap_or(usual.score),
            pooled: self.pooled,
        })
    }
}

/// The usual ways of choosing who counts, and the one in force if it is another.
fn lineups(current: Scorers) -> impl Iterator<Item = Scorers> {
    let mixed = (1..=4).flat_map(|men| (1..=men).map(move |women| Scorers::BySex { men, women }));
    let usual = [Scorers::All].into_iter().chain((1..=10).map(Scorers::Best)).chain(mixed);
    let is_rare = !usual.clone().any(|one| one == current);
    usual.chain(is_rare.then_some(current))
}
