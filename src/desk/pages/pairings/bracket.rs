//! A knockout's matches, and the play-offs of those that ended level.

use std::sync::Arc;

use serde_json::json;

use crate::desk::page::{self, Page};
use crate::desk::visit::Visit;
use crate::error::Result;
use crate::pairing::Progress;
use crate::pairing::knockout::{Duel, Stage, Verdict, Win};
use crate::site::BracketView;
use crate::text::{Coded, msg};
use crate::tournament::{DecisionMethod, Tournament};
use crate::{ops, report};

pub fn page(visit: &Visit, tournament: Arc<Tournament>) -> Result<Page> {
    let bracket = ops::rounds::bracket(&tournament)?;
    let play_off = |duel: &Duel| {
        let sides =
            duel.players()?.map(|at| tournament.competitor(at)).map(|side| (side.id, side.name));
        let is_open = match duel.verdict {
            Verdict::Level => true,
            Verdict::Void | Verdict::Won { by: Win::Decision(_), .. } => false,
            Verdict::Open | Verdict::Won { .. } => return None,
        };
        Some(json!({"sides": sides, "is_open": is_open}))
    };
    let stage = tournament.latest_round().and_then(|round| bracket.stage_of(round));
    let play_offs = stage.into_iter().flat_map(Stage::all_matches).filter_map(play_off);
    let methods =
        DecisionMethod::ALL.iter().map(|method| (method.code(), visit.say(&method.as_reason())));
    let link = |target| page::link(tournament.id, "players/", target);
    let drawn = BracketView::of(&tournament, visit.language, link);
    Ok(Page::new("bracket.html", msg!("title-bracket"))
        .with("stages", &drawn.stages)
        .with("third_place", &drawn.third_place)
        .with("play_offs", &play_offs.collect::<Vec<_>>())
        .with(
            "next",
            &matches!(Progress::of(&tournament), Progress::Ready(_))
                .then(|| tournament.next_round()),
        )
        .with("methods", &methods.collect::<Vec<_>>())
        .listing(report::rounds::bracket(&tournament, &bracket)))
}
