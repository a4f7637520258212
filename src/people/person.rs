//! Someone on the event's list of people.

use std::borrow::Cow;
use std::fmt;

use chrono::{Datelike, NaiveDate};

use super::speed::{Ratings, Speed, Speeds};
use crate::numbers::{ListId, PersonId};
use crate::text::{coded_enum, fold};

/// A person, who may play in any number of the event's tournaments.
#[derive(Debug, Clone, PartialEq, Hash)]
pub struct Person {
    pub id: PersonId,
    pub name: String,
    /// Only if it was given apart from the name.
    pub patronymic: Option<String>,
    pub club: Option<String>,
    pub region: Option<String>,
    /// As written: a country's code or its name.
    pub federation: Option<String>,
    pub born: Option<Born>,
    pub sex: Option<Sex>,
    /// As written, such as `КМС` or `GM`.
    pub title: Option<String>,
    pub ratings: Ratings,
    /// The speeds that they have entered for. `None` is all of them.
    pub speeds: Option<Speeds>,
    pub fide_id: Option<String>,
    /// Their number in their federation's own register. It is never a national ID.
    pub federation_number: Option<String>,
    /// The entry list that they came on.
    pub list: Option<ListId>,
}

impl Person {
    pub fn named(id: PersonId, name: impl Into<String>) -> Self {
        Self {
            id,
            name: name.into(),
            patronymic: None,
            club: None,
            region: None,
            federation: None,
            born: None,
            sex: None,
            title: None,
            ratings: Ratings::default(),
            speeds: None,
            fide_id: None,
            federation_number: None,
            list: None,
        }
    }

    /// The name with the patronymic, as a protocol or a diploma has it.
    pub fn full_name(&self) -> Cow<'_, str> {
        match &self.patronymic {
            Some(patronymic) if !self.name_holds(patronymic) => {
                format!("{} {patronymic}", self.name).into()
            }
            _ => self.name.as_str().into(),
        }
    }

    /// One list has the patronymic in the name's cell, and another in a column of its own.
    fn name_holds(&self, patronymic: &str) -> bool {
        self.name.split(' ').count() > 2
            && format!("{} ", fold::folded(&self.name))
                .contains(&format!(" {} ", fold::folded(patronymic)))
    }

    /// The name with enough to tell two people of that name apart.
    pub fn described(&self) -> String {
        let home = self.club.as_ref().or(self.region.as_ref());
        let facts = [home.cloned(), self.born.map(|born| born.year().to_string())];
        match facts.into_iter().flatten().collect::<Vec<_>>() {
            none if none.is_empty() => self.full_name().into(),
            facts => format!("{} ({})", self.full_name(), facts.join(", ")),
        }
    }

    pub fn plays(&self, speed: Speed) -> bool {
        self.speeds.is_none_or(|speeds| speeds.contains(speed))
    }

    /// This record, with whatever it leaves unsaid taken from another of the same person.
    pub fn filled_from(&self, other: &Self) -> Self {
        let either =
            |own: &Option<String>, others: &Option<_>| own.clone().or_else(|| others.clone());
        let born = match (self.born, other.born) {
            (Some(year @ Born::Year(_)), Some(date)) if year.year() == date.year() => Some(date),
            (own, others) => own.or(others),
        };
        Self {
            id: self.id,
            name: self.name.clone(),
            patronymic: either(&self.patronymic, &other.patronymic),
            club: either(&self.club, &other.club),
            region: either(&self.region, &other.region),
            federation: either(&self.federation, &other.federation),
            born,
            sex: self.sex.or(other.sex),
            title: either(&self.title, &other.title),
            ratings: Ratings(std::array::from_fn(|at| self.ratings.0[at].or(other.ratings.0[at]))),
            speeds: self.speeds.or(other.speeds),
            fide_id: either(&self.fide_id, &other.fide_id),
            federation_number: either(&self.federation_number, &other.federation_number),
            list: self.list.or(other.list),
        }
    }
}

/// The indices of the people whom a name fits best. A patronymic may be added to tell them apart.
pub fn named<'a>(query: &str, people: impl Iterator<Item = &'a Person> + Clone) -> Vec<usize> {
    let found = fold::best_matches(query, people.clone().map(|person| &*person.name));
    if !found.is_empty() {
        return found;
    }
    let full_names: Vec<_> = people.map(Person::full_name).collect();
    fold::best_matches(query, full_names.iter().map(AsRef::as_ref))
}

coded_enum! {
    /// A person's sex, for categories and teams.
    pub enum Sex {
        Male = "m",
        Female = "f",
    }
}

/// A date of birth, or only its year.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Born {
    Year(u16),
    Date(NaiveDate),
}

impl Born {
    pub fn year(self) -> i32 {
        match self {
            Self::Year(year) => year.into(),
            Self::Date(date) => date.year(),
        }
    }

    pub fn date(self) -> Option<NaiveDate> {
        match self {
            Self::Year(_) => None,
            Self::Date(date) => Some(date),
        }
    }

    pub fn is_after(self, day: NaiveDate) -> bool {
        self.date().map_or(self.year() > day.year(), |date| date > day)
    }

    /// Reads what [`Display`](fmt::Display) writes.
    pub fn from_iso(text: &str) -> Option<Self> {
        text.parse().map(Self::Year).ok().or_else(|| text.parse().map(Self::Date).ok())
    }
}

impl fmt::Display for Born {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Year(year) => year.fmt(f),
            Self::Date(date) => date.fmt(f),
        }
    }
}
