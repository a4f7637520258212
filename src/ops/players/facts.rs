//! What is known of a person: as typed, as learnt from a list, and what changed.

use crate::error::Result;
use crate::formats::entry_list::Field;
use crate::formats::entry_list::values::{self, Reading};
use crate::text::{Message, msg};
use crate::tournament::{Person, Rating, Sex};

/// The values that the arbiter typed. `None` leaves a value alone, and a blank one clears it.
#[derive(Debug, Clone, Default)]
pub struct Facts {
    pub name: Option<String>,
    pub rating: Option<Option<Rating>>,
    pub club: Option<String>,
    pub region: Option<String>,
    pub federation: Option<String>,
    pub born: Option<String>,
    pub sex: Option<Option<Sex>>,
    pub title: Option<String>,
}

impl Facts {
    /// Sets everything but the rating, which needs a speed.
    pub(super) fn apply(&self, person: &mut Person) -> Result<()> {
        fn set<T>(
            value: &mut Option<T>,
            typed: Option<&str>,
            read: fn(&str) -> Reading<T>,
        ) -> Result<()> {
            if let Some(typed) = typed {
                *value = read(typed)?;
            }
            Ok(())
        }
        if let Some(name) = &self.name {
            person.name = values::name(name)?;
        }
        person.sex = self.sex.unwrap_or(person.sex);
        set(&mut person.club, self.club.as_deref(), values::line)?;
        set(&mut person.region, self.region.as_deref(), values::line)?;
        set(&mut person.federation, self.federation.as_deref(), values::line)?;
        set(&mut person.born, self.born.as_deref(), values::born)?;
        set(&mut person.title, self.title.as_deref(), values::title)
    }
}

/// A person with the rating that matters here: an entry's own, or theirs at one speed.
pub type Rated<'a> = (&'a Person, Option<Rating>);

/// Each value that differs, as in "rating 1800 → 1850".
pub fn differences(
    (before, old_rating): Rated<'_>,
    (after, new_rating): Rated<'_>,
) -> Vec<Message> {
    [
        difference(Field::Name.label(), Some(&before.name), Some(&after.name)),
        difference(Field::Rating.label(), old_rating, new_rating),
        difference(Field::Club.label(), before.club.as_ref(), after.club.as_ref()),
        difference(Field::Region.label(), before.region.as_ref(), after.region.as_ref()),
        difference(
            Field::Federation.label(),
            before.federation.as_ref(),
            after.federation.as_ref(),
        ),
        difference(Field::Born.label(), before.born, after.born),
        difference(Field::Sex.label(), before.sex, after.sex),
        difference(Field::Title.label(), before.title.as_ref(), after.title.as_ref()),
    ]
    .into_iter()
    .flatten()
    .collect()
}

pub fn difference<T: PartialEq + ToString>(
    field: Message,
    old: Option<T>,
    new: Option<T>,
) -> Option<Message> {
    let shown = |value: Option<T>| value.map_or_else(|| "–".into(), |value| value.to_string());
    (old != new)
        .then(|| msg!("log-value-changed", field = field, old = shown(old), new = shown(new)))
}
