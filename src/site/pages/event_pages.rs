//! The pages of the event as a whole: which there are, where, and what draws each.

use super::frame::File;
use super::front::Front;
use super::{hall, search};
use crate::error::Result;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum EventPage {
    Hall,
    Assets,
    Front,
    Teams,
    Combined,
    Medals,
    Search,
    Freshness,
}

impl EventPage {
    pub(super) fn all(front: &Front<'_>) -> impl Iterator<Item = Self> {
        let optional = [
            (!front.of_teams.is_empty(), Self::Teams),
            (!front.of_people.is_empty(), Self::Combined),
            (front.medals.is_some(), Self::Medals),
        ];
        let optional = optional.into_iter().filter_map(|(is_there, page)| is_there.then_some(page));
        [Self::Hall, Self::Assets, Self::Front, Self::Search, Self::Freshness]
            .into_iter()
            .chain(optional)
    }

    pub(super) fn at(path: &str) -> Option<Self> {
        Some(match path.split(['/', '-', '.']).next()? {
            "assets" | "logo" => Self::Assets,
            "index" => Self::Front,
            "teams" => Self::Teams,
            "combined" => Self::Combined,
            "medals" | "medallists" => Self::Medals,
            "hall" => Self::Hall,
            "search" => Self::Search,
            "fresh" => Self::Freshness,
            _ => return None,
        })
    }

    pub(super) fn draw(self, front: &Front<'_>) -> Result<Vec<File>> {
        match self {
            Self::Assets => Ok(front.press.assets()),
            Self::Front => front.page(),
            Self::Teams => front.teams_page(),
            Self::Combined => front.combined_page(),
            Self::Medals => front.medals_page(),
            Self::Hall => hall::screen(front.press, &front.sections),
            Self::Freshness => Ok(vec![front.freshness()]),
            Self::Search => Ok(vec![search::index(front.press, &front.sections)]),
        }
    }
}
