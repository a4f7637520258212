//! A knockout's bracket.

use serde::Serialize;

use super::frame::{File, Link};
use super::section::{BRACKET, Section};
use crate::error::Result;
use crate::pairing::knockout::{Berth, Bracket, Duel, Stage, Verdict, Win};
use crate::report::Target;
use crate::site::address;
use crate::text::msg;
use crate::tournament::{ByeKind, StartNumber};

#[derive(Serialize)]
struct StageView {
    name: String,
    matches: Vec<MatchView>,
}

#[derive(Serialize)]
struct MatchView {
    sides: [SlotView; 2],
    /// The games that can be replayed.
    games: Vec<Link>,
    /// What decided a level match.
    note: Option<String>,
}

#[derive(Default, Serialize)]
struct SlotView {
    number: Option<StartNumber>,
    name: String,
    href: Option<String>,
    score: Option<String>,
    through: bool,
}

pub fn page(section: &Section<'_>) -> Result<Vec<File>> {
    let (press, bracket) = (section.press, Bracket::of(section.tournament));
    let stage = |stage: &Stage| StageView {
        name: press.say(&stage.name()),
        matches: stage.matches.iter().map(|duel| view(section, duel)).collect(),
    };
    let third_place = bracket.stages.last().and_then(|last| last.third_place.as_ref());
    let mut page = section.frame.page(BRACKET, &press.say(&msg!("site-bracket")));
    page.insert("stages", &bracket.stages.iter().map(stage).collect::<Vec<_>>());
    page.insert("third_place", &third_place.map(|duel| view(section, duel)));
    Ok(vec![press.render(&section.frame, BRACKET, "site/bracket.html", &page)?])
}

fn view(section: &Section<'_>, duel: &Duel) -> MatchView {
    let press = section.press;
    let has_score = duel.games.iter().any(|(_, board)| board.result.is_some());
    let side = |index: usize| match duel.berths[index] {
        Berth::Player(player) => {
            let entry = &section.tournament.entries[player];
            SlotView {
                number: Some(entry.number),
                name: entry.name().to_owned(),
                href: Some(address::player(entry.id)),
                score: has_score.then(|| duel.scores[index].to_string()),
                through: duel.winner() == Some(player),
            }
        }
        Berth::Awaited => {
            SlotView { name: press.say(&msg!("site-awaited")), ..SlotView::default() }
        }
        Berth::Empty => SlotView { name: press.say(&ByeKind::Free.name()), ..SlotView::default() },
    };
    let games = duel.games.iter().filter_map(|&(round, board)| {
        let href = section.address(Target::Game(round, board.number))?;
        Some(press.link(&msg!("title-pairings", round = round), href))
    });
    let note = match duel.verdict {
        Verdict::Won { by: Win::Decision(method), .. } => Some(press.say(&method.as_reason())),
        _ => None,
    };
    MatchView { sides: [side(0), side(1)], games: games.collect(), note }
}
