//! What is known of a person, as text: typed, shown in a form, and compared.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::error::{Error, Result};
use crate::formats::entry_list::Field;
use crate::text::{Coded, Message, coded_enum, msg};
use crate::tournament::{Entry, Person, Ratings, Speed};

coded_enum! {
    /// One thing that is known of a person.
    pub enum Fact {
        Name = "name",
        Patronymic = "patronymic",
        Rating = "rating",
        RapidRating = "rapid_rating",
        BlitzRating = "blitz_rating",
        Club = "club",
        Region = "region",
        Federation = "federation",
        Born = "born",
        Sex = "sex",
        Title = "title",
        Speeds = "speeds",
        FideId = "fide_id",
        FederationNumber = "federation_number",
    }
}

impl Fact {
    pub fn rating(speed: Speed) -> Self {
        [Self::Rating, Self::RapidRating, Self::BlitzRating][speed as usize]
    }

    /// The same fact in an entry list, which is read and named alike.
    fn field(self) -> Field {
        Field::named(self.code()).expect("a list can hold every fact")
    }

    pub fn label(self) -> Message {
        self.field().label()
    }

    /// The value, as it could be typed.
    pub fn of(self, person: &Person) -> Option<String> {
        let rating = |speed| person.ratings[speed].map(|rating| rating.to_string());
        match self {
            Self::Name => Some(person.name.clone()),
            Self::Patronymic => person.patronymic.clone(),
            Self::Rating => rating(Speed::Classic),
            Self::RapidRating => rating(Speed::Rapid),
            Self::BlitzRating => rating(Speed::Blitz),
            Self::Club => person.club.clone(),
            Self::Region => person.region.clone(),
            Self::Federation => person.federation.clone(),
            Self::Born => person.born.map(|born| born.to_string()),
            Self::Sex => person.sex.map(|sex| sex.to_string()),
            Self::Title => person.title.clone(),
            Self::Speeds => person.speeds.map(|speeds| speeds.to_string()),
            Self::FideId => person.fide_id.clone(),
            Self::FederationNumber => person.federation_number.clone(),
        }
    }

    /// Sets the value from what was typed. A blank clears it.
    pub fn set(self, person: &mut Person, typed: &str) -> Result<(), Message> {
        self.field().set(person, typed)
    }
}

/// The values that the arbiter typed or saw. One that is left out stays as it is.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(transparent)]
pub struct Facts(BTreeMap<Fact, String>);

impl<T: Into<String>> FromIterator<(Fact, T)> for Facts {
    fn from_iter<I: IntoIterator<Item = (Fact, T)>>(facts: I) -> Self {
        Self(facts.into_iter().map(|(fact, text)| (fact, text.into())).collect())
    }
}

impl Facts {
    pub(super) fn has(&self, fact: Fact) -> bool {
        self.0.contains_key(&fact)
    }

    /// Someone new, who has no id yet.
    pub(super) fn person(&self) -> Result<Person> {
        let mut facts = self.clone();
        facts.0.entry(Fact::Name).or_default();
        facts.applied(&Person::named(crate::numbers::PersonId(0), ""), &Self::default())
    }

    /// A person with these facts. Only those that differ from what the user saw count, so two
    /// people may mend different facts at once, but not the same one.
    pub(super) fn applied(&self, before: &Person, seen: &Self) -> Result<Person> {
        let mut after = before.clone();
        for (&fact, typed) in self.0.iter().filter(|(fact, typed)| seen.0.get(fact) != Some(typed))
        {
            fact.set(&mut after, typed)
                .map_err(|problem| Error::invalid(problem).at(fact.code()))?;
            let now = fact.of(before);
            let is_as_seen =
                seen.0.get(&fact).is_none_or(|seen| seen == now.as_deref().unwrap_or(""));
            if !is_as_seen && fact.of(&after) != now {
                let message = msg!(
                    "fact-stale",
                    name = &before.name,
                    field = fact.label(),
                    value = shown(now)
                );
                return Err(Error::stale(message).at(fact.code()));
            }
        }
        Ok(after)
    }
}

/// A player as one tournament has them: their one rating is the entry's.
pub fn as_entered(entry: &Entry) -> Person {
    Person { ratings: Ratings([entry.rating, None, None]), ..entry.person.clone() }
}

/// Each value that differs, as in "rating 1800 → 1850".
pub(super) fn differences(before: &Person, after: &Person) -> Vec<Message> {
    if before == after {
        return Vec::new();
    }
    let differing = |fact: &Fact| difference(fact.label(), fact.of(before), fact.of(after));
    Fact::ALL.iter().filter_map(differing).collect()
}

pub(super) fn difference<T: PartialEq + ToString>(
    field: Message,
    old: Option<T>,
    new: Option<T>,
) -> Option<Message> {
    (old != new)
        .then(|| msg!("log-value-changed", field = field, old = shown(old), new = shown(new)))
}

/// The differences under the person's name, if there are any.
pub fn news(before: &Person, after: &Person) -> Option<Message> {
    let changes = differences(before, after);
    (!changes.is_empty()).then(|| msg!("person-changed", name = &before.name, changes = changes))
}

fn shown(value: Option<impl ToString>) -> String {
    value.map_or_else(|| "–".into(), |value| value.to_string())
}
