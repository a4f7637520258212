//! The rating list of each speed, and a page for each person.

mod list;
mod person;

use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::{Value, json};

use super::frame::{File, Frame, Link};
use super::press::Press;
use crate::error::Result;
use crate::ops::ranking::ratings::{Career, Listed, RatingList};
use crate::site::event::Event;
use crate::site::{FRONT_PAGE, address};
use crate::text::{Coded, msg};
use crate::tournament::{PersonId, Speed, TournamentId};

/// How many of each list the front page names.
const LEADERS: usize = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum RatingPage {
    /// Every page of the list at this index.
    List(usize),
    /// Of the career at this index.
    Person(usize),
}

pub struct Ratings<'s> {
    press: &'s Press,
    lists: &'s [RatingList],
    /// Of those who have a rating or have played. Nobody else is published.
    pub careers: Vec<&'s Career>,
    indices: FxHashMap<PersonId, usize>,
    /// The tournaments that have pages.
    published: FxHashSet<TournamentId>,
    tabs: Vec<Link>,
}

impl<'s> Ratings<'s> {
    pub fn new(event: &'s Event, press: &'s Press) -> Self {
        let entries =
            event.tournaments.iter().filter(|_| press.has_people).flat_map(|one| &one.entries);
        let entered: FxHashSet<PersonId> = entries.map(|entry| entry.person.id).collect();
        let is_known = |&Career { person, lines, opponents }: &&Career| {
            Speed::ALL.iter().any(|&speed| person.ratings[speed].is_some())
                || lines.len() + opponents.len() > 0
                || entered.contains(&person.id)
        };
        let careers: Vec<_> =
            event.careers.iter().filter(|_| press.has_people).filter(is_known).collect();
        let first = press.link(&msg!("site-overview"), format!("../{FRONT_PAGE}"));
        let tab = |list: &RatingList| Link::new(speed_name(press, list.speed), tab_of(list.speed));
        Self {
            press,
            lists: &event.lists,
            indices: careers.iter().map(|career| career.person.id).zip(0..).collect(),
            careers,
            published: event.tournaments.iter().map(|tournament| tournament.id).collect(),
            tabs: [first].into_iter().chain(event.lists.iter().map(tab)).collect(),
        }
    }

    pub fn all(&self) -> impl Iterator<Item = RatingPage> {
        (0..self.lists.len())
            .map(RatingPage::List)
            .chain((0..self.careers.len()).map(RatingPage::Person))
    }

    pub fn at(&self, path: &str) -> Option<RatingPage> {
        let Some(name) = path.strip_prefix(address::PEOPLE) else {
            let is_there = |list: &RatingList| path.starts_with(&address::rating_list(list.speed));
            return self.lists.iter().position(is_there).map(RatingPage::List);
        };
        let id = name.strip_prefix("person-")?.strip_suffix(".html")?.parse().ok()?;
        self.indices.get(&PersonId(id)).copied().map(RatingPage::Person)
    }

    pub fn draw(&self, page: RatingPage) -> Result<Vec<File>> {
        match page {
            RatingPage::List(index) => list::pages(self, &self.lists[index]),
            RatingPage::Person(index) => person::page(self, self.careers[index]),
        }
    }

    /// All that a person's page is drawn from, beside the press.
    pub fn source(&self, career: &'s Career) -> impl std::hash::Hash {
        let speeds: Vec<Speed> = self.lists.iter().map(|list| list.speed).collect();
        (career, speeds, Vec::from_iter(person::tournaments(self, career)))
    }

    /// Each list for the front page, in the shape of a tournament's card.
    pub fn cards(&self) -> Vec<Value> {
        let leader = |Listed { place, person, rating, .. }: &Listed| {
            let href = format!("../{}", address::person(person.id));
            json!({ "place": place, "name": person.name, "href": href, "from": person.region, "points": rating })
        };
        let card = |list: &RatingList| {
            json!({
                "name": speed_name(self.press, list.speed),
                "folder": address::rating_list(list.speed),
                "summary": self.press.say(&msg!("site-rated-people", count = list.rows.len())),
                "stage": "finished",
                "status": self.press.say(&msg!("site-rating-list")),
                "leaders": list.rows.iter().take(LEADERS).map(leader).collect::<Vec<_>>(),
                "shortcuts": [self.press.link(&msg!("site-whole-list"), FRONT_PAGE)],
            })
        };
        self.lists.iter().map(card).collect()
    }

    fn frame(&self, folder: String) -> Frame {
        Frame::new(folder, None, &self.tabs)
    }
}

fn tab_of(speed: Speed) -> String {
    format!("../{}{FRONT_PAGE}", address::rating_list(speed))
}

/// With a capital, to stand alone.
fn speed_name(press: &Press, speed: Speed) -> String {
    let name = press.say(&speed.name());
    name.chars().take(1).flat_map(char::to_uppercase).chain(name.chars().skip(1)).collect()
}

fn local_date(press: &Press, text: &mut String) {
    if let Ok(day) = text.parse() {
        *text = press.language.date(day);
    }
}
