//! What the arbiter says of a list.

use super::field::Field;
use super::mapping::Mapping;
use crate::text::{Encoding, Message, msg};
use crate::tournament::{Person, PersonId, Speed};

/// What the arbiter says of a file that is ambiguous, or that leaves something out.
#[derive(Debug, Clone, Default)]
pub struct ReadOptions {
    pub map: Vec<Mapping>,
    /// A sheet's name, its number from 1, or `all`.
    pub sheet: Option<String>,
    pub encoding: Option<Encoding>,
    pub presets: Vec<Preset>,
    /// The speed of a rating whose heading names none.
    pub speed: Speed,
    /// The list is to give each person a team.
    pub of_teams: bool,
}

/// A fact for everyone of whom the list does not say otherwise.
#[derive(Debug, Clone, PartialEq)]
pub struct Preset {
    field: Field,
    text: String,
}

impl Preset {
    /// Reads `sex=m` or `region=Almaty`.
    pub fn parse(text: &str) -> Result<Self, Message> {
        let unknown = || msg!("list-preset-unknown", text = text);
        let (field, value) = text.split_once('=').ok_or_else(unknown)?;
        let field = Field::named(field).filter(|field| !field.is_name()).ok_or_else(unknown)?;
        let blank = Person::named(PersonId(0), "");
        let mut person = blank.clone();
        field.set(&mut person, value)?;
        if person == blank { Err(unknown()) } else { Ok(Self { field, text: value.into() }) }
    }
}

impl ReadOptions {
    /// Somebody with the preset facts and no others, if any are given.
    pub(super) fn preset(&self) -> Option<Person> {
        let mut person = Person::named(PersonId(0), "");
        for Preset { field, text } in &self.presets {
            field.at(self.speed).set(&mut person, text).ok()?;
        }
        (!self.presets.is_empty()).then_some(person)
    }

    pub(super) fn wants_all_sheets(&self) -> bool {
        self.sheet.as_ref().is_some_and(|sheet| sheet.trim().eq_ignore_ascii_case("all"))
    }
}
