//! Every file of the site. Any page can be drawn alone, and several side by side.
//!
//! A page holds no time of publishing and nothing that it does not show, so it stays the same
//! until its own facts change.

mod chart;
mod event_pages;
mod frame;
mod front;
mod game;
mod hall;
mod overview;
mod player;
mod press;
mod progress;
mod ratings;
mod replay;
mod results;
mod search;
mod section;
mod team;
mod tournament_pages;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use rayon::prelude::*;

use self::event_pages::EventPage;
use self::frame::File;
use self::front::Front;
pub use self::press::{Options, Press};
use self::ratings::RatingPage;
use self::section::{Attendance, Section};
use self::tournament_pages::TournamentPage;
use super::address;
use super::event::Event;
use crate::error::Result;

/// A page, with any files that go with it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Page {
    Event(EventPage),
    /// Of the section at this index.
    Tournament(usize, TournamentPage),
    Rating(RatingPage),
}

/// All that one state of the event can show.
pub struct Pages<'s>(Front<'s>);

impl<'s> Pages<'s> {
    pub fn new(event: &'s Event, press: &'s Press) -> Result<Self> {
        let attendance = Attendance::of(&event.tournaments);
        let sections = (event.tournaments.par_iter().zip(&event.sheets))
            .map(|(tournament, sheets)| Section::new(press, tournament, sheets, &attendance));
        Front::new(event, press, sections.collect::<Result<_>>()?).map(Self)
    }

    fn sections(&self) -> &[Section<'s>] {
        &self.0.sections
    }

    /// The parts of the site that need not be drawn again while their source is the same: each
    /// tournament's folder and each person's page, with a hash of that source and of `program`.
    pub fn parts(&self, program: impl Hash) -> Vec<(String, u64)> {
        let hasher = BuildHasherDefault::<DefaultHasher>::new();
        let (ratings, look) = (&self.0.ratings, hasher.hash_one((program, self.0.press)));
        let folders = self
            .sections()
            .par_iter()
            .map(|section| (section.folder().to_owned(), hasher.hash_one((look, section))));
        let people = ratings.careers.par_iter().map(|career| {
            (address::person(career.person.id), hasher.hash_one((look, ratings.source(career))))
        });
        folders.chain(people).collect()
    }

    /// Which of the [`parts`](Self::parts) a page is in, if any.
    pub fn part_of(&self, page: Page) -> Option<usize> {
        match page {
            Page::Tournament(section, _) => Some(section),
            Page::Rating(RatingPage::Person(index)) => Some(self.sections().len() + index),
            Page::Event(_) | Page::Rating(RatingPage::List(_)) => None,
        }
    }

    pub fn all(&self) -> Vec<Page> {
        let of_tournaments = self.sections().iter().enumerate().flat_map(|(index, section)| {
            TournamentPage::all(section).map(move |page| Page::Tournament(index, page))
        });
        EventPage::all(&self.0)
            .map(Page::Event)
            .chain(self.0.ratings.all().map(Page::Rating))
            .chain(of_tournaments)
            .collect()
    }

    /// The only page that could have a file at this path. It need not be among [`all`](Self::all).
    pub fn at(&self, path: &str) -> Option<Page> {
        let in_section = self.sections().iter().enumerate().find_map(|(index, section)| {
            let page = TournamentPage::at(section, path.strip_prefix(section.folder())?)?;
            Some(Page::Tournament(index, page))
        });
        let rated = || self.0.ratings.at(path).map(Page::Rating);
        in_section.or_else(rated).or_else(|| EventPage::at(path).map(Page::Event))
    }

    pub fn draw(&self, page: Page) -> Result<Vec<File>> {
        match page {
            Page::Event(page) => page.draw(&self.0),
            Page::Rating(page) => self.0.ratings.draw(page),
            Page::Tournament(section, page) => page.draw(&self.sections()[section]),
        }
    }
}
