//! Why one player sits where they do, and moving them.

use std::sync::Arc;

use serde_json::{Value, json};

use super::choices;
use crate::desk::page::{Page, Reply, address};
use crate::desk::visit::{Form, Visit};
use crate::error::Result;
use crate::ops::OpenEvent;
use crate::ops::rounds::{Mark, Rearrange};
use crate::report::explain_pairing::{Line, Section, WhyPaired};
use crate::text::Coded;
use crate::tournament::settings::entry::ByePoints;
use crate::tournament::{ByeKind, System, Tournament};

pub fn page(
    visit: &Visit,
    event: Arc<OpenEvent>,
    tournament: Arc<Tournament>,
    Form(mut why): Form<WhyPaired>,
) -> Result<Page> {
    let (round, paired) = tournament.find_round(why.round)?;
    // Where teams meet, it is the player's team that was paired.
    let team = tournament.teams.iter().find(|team| team.squad.contains(&why.player));
    why.player = team.map_or(why.player, |team| team.id);
    let (explanation, player) = (event.ask(&why)?, why.player);
    let section = |section: &Section| {
        let of_others = |line: &&Line| section.topic == "bracket" && !line.players.is_empty();
        let (others, own): (Vec<_>, Vec<_>) = section.lines.iter().partition(of_others);
        let words =
            |lines: Vec<&Line>| Vec::from_iter(lines.into_iter().map(|line| worded(visit, line)));
        json!({
            "heading": section.heading.as_ref().map(|heading| visit.say(heading)),
            "lines": words(own),
            "ruled_out": words(others),
        })
    };
    let holder = tournament.byes_in(round).find(|&(_, kind)| kind == ByeKind::Pairing);
    let byes = ByePoints::ALL.iter().map(|points| (points.code(), visit.say(&points.name())));
    let seat = json!({
        "player": player,
        "round": round,
        "against": why.against,
        "is_swiss": tournament.settings.system == System::Swiss,
        "plays": paired.meeting_of(player).is_some(),
        "bye_is_given": holder.is_some(),
        "has_the_bye": holder.is_some_and(|(holder, _)| holder == player),
        "has_open_games": tournament.boards().any(|(_, board)| board.result.is_none() && board.side_of(player).is_some()),
        "seen": Mark::of_seats(&tournament, round),
    });
    Ok(Page::new("seat.html", explanation.title.clone())
        .with("sections", &explanation.sections.iter().map(section).collect::<Vec<_>>())
        .with("seat", &seat)
        .with("others", &choices::competitors(&tournament, |id| id != player))
        .with("byes", &byes.collect::<Vec<_>>()))
}

/// Only FIDE's numbered criteria are cited: the other codes mean nothing outside toguz.
fn worded(visit: &Visit, line: &Line) -> Value {
    json!({"text": visit.say(&line.text), "rule": line.rule.filter(|rule| rule.starts_with('C'))})
}

pub fn rearrange(visit: &Visit, Form(change): Form<Rearrange>) -> Result<Reply> {
    let round = change.round.map(|round| format!("?round={round}")).unwrap_or_default();
    Ok(visit.run(&change)?.then(address(change.tournament, format!("pairings{round}"))))
}
