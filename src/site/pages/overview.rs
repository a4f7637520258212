//! A tournament at a glance: its card on the front page, and its own first page.

use chrono::NaiveTime;
use serde::Serialize;

use super::frame::{File, Link};
use super::game;
use super::section::{PAIRINGS, PLAYERS, STANDINGS, Section};
use crate::error::Result;
use crate::report::{Cell, Target};
use crate::site::seating::Seating;
use crate::site::{FRONT_PAGE, address, facts};
use crate::standings::Row;
use crate::standings::medals::Medal;
use crate::text::{Message, msg};
use crate::tournament::{Round, System};

const LEADERS: usize = 5;

#[derive(Serialize)]
pub struct Card<'s> {
    name: &'s str,
    folder: &'s str,
    summary: String,
    /// `waiting`, `playing` or `finished`.
    stage: &'static str,
    status: String,
    leaders: Vec<Leader<'s>>,
    shortcuts: Vec<Link>,
}

#[derive(Serialize)]
struct Leader<'s> {
    place: usize,
    medal: Option<Medal>,
    name: &'s str,
    href: Option<String>,
    from: Option<&'s str>,
    points: String,
}

#[derive(Serialize)]
struct RoundTile {
    name: String,
    href: Option<String>,
    time: Option<String>,
    status: Option<String>,
}

impl<'s> Card<'s> {
    /// It names this many leaders, and any further medallists.
    pub fn of(section: &'s Section<'_>, leaders: usize) -> Self {
        let Section { press, tournament, ref standings, .. } = *section;
        let (settings, players) = (&tournament.settings, tournament.entries.len());
        let (system, speed) = (settings.system.name(), settings.speed.name());
        let (stage, status) = progress(&section.seating);
        let is_shown = |&(index, row): &(usize, &Row)| {
            index < leaders || section.medal_of(row.competitor).is_some() && index < 2 * leaders
        };
        // All who are still in a knockout share its first place.
        let has_leaders = section.played.is_some()
            && (settings.system != System::Knockout || standings.is_final());
        let rows = if has_leaders { standings.rows() } else { &[] };
        let shortcuts = [
            (msg!("site-pairings"), PAIRINGS),
            (msg!("site-standings"), STANDINGS),
            (msg!("column-players"), PLAYERS),
        ];
        Self {
            name: &tournament.name,
            folder: &section.frame.folder,
            summary: press.say(&msg!(
                "site-summary",
                system = system,
                speed = speed,
                players = players
            )),
            stage,
            status: press.say(&status),
            leaders: rows
                .iter()
                .enumerate()
                .take_while(is_shown)
                .map(|(_, row)| Leader::of(section, row))
                .collect(),
            shortcuts: shortcuts.iter().map(|(text, page)| press.link(text, *page)).collect(),
        }
    }
}

impl<'s> Leader<'s> {
    fn of(section: &'s Section<'_>, row: &Row) -> Self {
        let entrant = section.tournament.competitor(row.competitor);
        Self {
            place: row.place,
            medal: section.medal_of(row.competitor),
            name: entrant.name,
            href: section.address(Target::Player(entrant.id)),
            from: section.seating.find(entrant.id).and_then(|entry| section.seating.origin(entry)),
            points: Cell::from(section.standings.points(row.competitor))
                .written(section.press.language, true),
        }
    }
}

fn progress(seating: &Seating<'_>) -> (&'static str, Message) {
    match (seating.round, seating.tournament.total_rounds()) {
        (None, _) => ("waiting", msg!("site-not-started")),
        _ if seating.is_finished => ("finished", msg!("site-finished")),
        (Some(round), Some(last)) => {
            ("playing", msg!("site-round-of", round = round, rounds = last))
        }
        (Some(round), None) => ("playing", msg!("title-pairings", round = round)),
    }
}

pub fn page(section: &Section<'_>) -> Result<Vec<File>> {
    let Section { press, tournament, .. } = *section;
    let last = tournament.total_rounds().max(tournament.latest_round());
    let rounds: Vec<RoundTile> =
        last.into_iter().flat_map(Round::and_before).map(|round| tile(section, round)).collect();
    let mut page = section.frame.page(FRONT_PAGE, &press.say(&msg!("site-overview")));
    page.insert("card", &Card::of(section, LEADERS));
    page.insert("facts", &facts::of_tournament(tournament, press.language));
    page.insert("rounds", &rounds);
    page.insert("downloads", &game::downloads(section));
    Ok(vec![press.render(&section.frame, FRONT_PAGE, "site/tournament.html", &page)?])
}

fn tile(section: &Section<'_>, round: Round) -> RoundTile {
    let paired = section.tournament.round(round);
    let status = paired.map(|paired| {
        let decided = paired.boards.iter().filter(|board| board.result.is_some()).count();
        section.press.say(&msg!("site-results-in", count = decided, boards = paired.boards.len()))
    });
    let start = section.tournament.settings.timetable.get(&round);
    RoundTile {
        name: section.press.say(&msg!("title-pairings", round = round)),
        href: paired.map(|_| address::round(round)),
        time: start.map(|start| {
            let day = section.press.language.date(start.date());
            // Midnight stands for a day with no hour.
            match start.time() {
                NaiveTime::MIN => day,
                time => format!("{day}, {}", time.format("%H:%M")),
            }
        }),
        status,
    }
}
