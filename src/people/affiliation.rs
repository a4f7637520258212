//! Whom a person plays for.

use super::{Country, Person};
use crate::text::{Message, coded_enum, fold, msg};

coded_enum! {
    /// What people have in common who form a delegation or a team, or are kept apart.
    pub enum Affiliation {
        Club = "club",
        Region = "region",
        Federation = "federation",
    }
}

impl Affiliation {
    pub fn name(self) -> Message {
        match self {
            Self::Club => msg!("column-club"),
            Self::Region => msg!("column-region"),
            Self::Federation => msg!("column-player-federation"),
        }
    }

    /// A person's club, region or federation, as it was written.
    pub fn of(self, person: &Person) -> Option<&str> {
        match self {
            Self::Club => person.club.as_deref(),
            Self::Region => person.region.as_deref(),
            Self::Federation => person.federation.as_deref(),
        }
    }

    /// What all spellings of one have in common. A country's names and codes share it too.
    pub fn key(self, written: &str) -> String {
        let country = (self == Self::Federation).then(|| Country::find(written)).flatten();
        fold::key(country.map_or(written, |country| country.code()))
    }

    pub fn key_of(self, person: &Person) -> Option<String> {
        self.of(person).map(|written| self.key(written))
    }

    /// Whether two people have the same one, if both have any.
    pub fn is_shared(self, a: &Person, b: &Person) -> Option<bool> {
        let (a, b) = (self.of(a)?, self.of(b)?);
        Some(a == b || self.key(a) == self.key(b))
    }
}
