//! Closing a tournament: what is still open, and then the awards, the paper and the files.

use std::sync::Arc;

use super::standings::tie::Tie;
use crate::desk::fields::Fields;
use crate::desk::page::Page;
use crate::desk::remedy::{Offer, offer};
use crate::desk::visit::Visit;
use crate::error::Result;
use crate::ops::OpenEvent;
use crate::ops::ranking::ratings::AsRated;
use crate::pairing::{Progress, knockout};
use crate::report::{ranking, status};
use crate::standings::Standings;
use crate::text::msg;
use crate::tournament::Tournament;

pub fn page(visit: &Visit, event: Arc<OpenEvent>, tournament: Arc<Tournament>) -> Result<Page> {
    let (progress, details) = (Progress::of(&tournament), event.details()?);
    let standings = &Standings::of(&tournament)?;
    let next = match offer(
        &progress.next_step(&tournament),
        Some(tournament.id),
        ("", &Fields::default()),
    ) {
        Offer::Link(words, href) => Some((visit.say(&words), href)),
        Offer::Words(_) | Offer::Button(..) => None,
    };
    let open = standings.medal_ties().map(|(_, tie)| tie[0]);
    let named = standings.decisions().filter_map(|made| tournament.competitor_of(made.order[0]));
    let settled = named.filter(|&one| standings.decision(one).is_some());
    let ties: Vec<_> =
        open.chain(settled).filter_map(|one| Tie::around(visit, standings, one)).collect();
    let (rated, carriage) = event.ask(&AsRated(tournament.id))?;
    let is_rated =
        !rated.settings.ranking.unrated && rated.entries.iter().any(|entry| entry.rating.is_some());
    let has_prizes = standings.is_final() && !tournament.settings.ranking.prizes.is_empty();

    let page = Page::new("closing.html", msg!("desk-tab-closing"))
        .with("is_finished", &(progress == Progress::Finished))
        .with("state", &visit.say(&status::state(&progress).1))
        .with(
            "overturned",
            &Vec::from_iter(knockout::overturned(&tournament).iter().map(|it| visit.say(it))),
        )
        .with("has_prizes", &has_prizes)
        .with("next", &next)
        .with("ties", &ties)
        .with("open_ties", &standings.medal_ties().count())
        .with("chief_arbiter", &details.chief_arbiter)
        .with("chief_secretary", &details.chief_secretary)
        .with("gives_medals", &!tournament.settings.ranking.no_medals)
        .with("is_rated", &is_rated)
        .with("carriage", &carriage);
    let medallists = standings.gives_medals().then(|| ranking::podium(standings));
    Ok(medallists
        .into_iter()
        .chain(has_prizes.then(|| ranking::prizes(standings)))
        .fold(page, Page::listing))
}
