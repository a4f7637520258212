//! The types of settings, and how each is read and written as text.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::text::{Coded, Message, msg};
use crate::tournament::Settings;

/// What a setting takes.
#[derive(Debug, Clone)]
pub enum Form {
    /// One of these codes, each with its name.
    Choice(Vec<(&'static str, Message)>),
    YesNo,
    /// A whole number.
    Number,
    /// Text in the shape that this placeholder and the setting's help describe.
    Text(&'static str),
    /// The start of each round.
    Timetable,
}

/// A value, or what should have been typed.
pub(super) type Parsed<T> = Result<T, Message>;

type Read = dyn Fn(&Settings) -> Option<String> + Send + Sync;
type Write = dyn Fn(&mut Settings, &str) -> Parsed<()> + Send + Sync;

pub(super) struct Value {
    pub form: Form,
    pub read: Box<Read>,
    pub write: Box<Write>,
}

/// Where in [`Settings`] a value lives. Make one with [`field!`].
pub(super) struct Field<T>(pub fn(&Settings) -> &T, pub fn(&mut Settings) -> &mut T);

macro_rules! field {
    ($($name:ident).+) => {
        super::value::Field(|settings| &settings.$($name).+, |settings| &mut settings.$($name).+)
    };
}
pub(super) use field;

const NONE: &str = "none";

impl Value {
    pub fn new(
        form: Form,
        read: impl Fn(&Settings) -> Option<String> + Send + Sync + 'static,
        write: impl Fn(&mut Settings, &str) -> Parsed<()> + Send + Sync + 'static,
    ) -> Self {
        Self { form, read: Box::new(read), write: Box::new(write) }
    }

    /// A field that always has a value.
    pub fn of<T: Display + 'static>(
        form: Form,
        Field(get, set): Field<T>,
        parse: fn(&str) -> Parsed<T>,
    ) -> Self {
        Self::new(
            form,
            move |settings| Some(get(settings).to_string()),
            move |settings, text| parse(text).map(|value| *set(settings) = value),
        )
    }

    /// A field that `none`, or no text, clears.
    pub fn optional<T: Display + 'static>(
        form: Form,
        Field(get, set): Field<Option<T>>,
        parse: fn(&str) -> Parsed<T>,
    ) -> Self {
        let read = move |settings: &Settings| get(settings).as_ref().map(T::to_string);
        Self::new(form, read, move |settings, text| {
            let is_given = !text.is_empty() && !text.eq_ignore_ascii_case(NONE);
            *set(settings) = is_given.then(|| parse(text)).transpose()?;
            Ok(())
        })
    }

    pub fn choice<T: Coded + Display>(field: Field<T>, name: fn(T) -> Message) -> Self {
        Self::of(Form::Choice(choices(name).collect()), field, coded)
    }

    pub fn optional_choice<T: Coded + Display>(
        field: Field<Option<T>>,
        name: fn(T) -> Message,
    ) -> Self {
        let choices = [(NONE, msg!("choice-none"))].into_iter().chain(choices(name));
        Self::optional(Form::Choice(choices.collect()), field, coded)
    }

    pub fn yes_no(Field(get, set): Field<bool>) -> Self {
        let read =
            move |settings: &Settings| Some(if *get(settings) { "yes" } else { "no" }.into());
        Self::new(Form::YesNo, read, move |settings, text| {
            *set(settings) = match text.to_lowercase().as_str() {
                "yes" | "y" | "true" | "t" | "on" | "1" => true,
                "no" | "n" | "false" | "f" | "off" | "0" => false,
                _ => return Err(msg!("value-choice", choices = "yes, no")),
            };
            Ok(())
        })
    }

    /// What else changes whenever this value is written.
    pub fn then(self, follow: fn(&mut Settings)) -> Self {
        let write = self.write;
        Self::new(self.form, self.read, move |settings, text| {
            write(settings, text).map(|()| follow(settings))
        })
    }
}

fn choices<T: Coded>(name: fn(T) -> Message) -> impl Iterator<Item = (&'static str, Message)> {
    T::ALL.iter().map(move |&value| (value.code(), name(value)))
}

fn coded<T: Coded>(text: &str) -> Parsed<T> {
    T::from_code(text).ok_or_else(|| {
        let codes: Vec<_> = T::ALL.iter().map(|value| value.code()).collect();
        msg!("value-choice", choices = codes.join(", "))
    })
}

pub(super) fn number<T: TryFrom<u16>>(text: &str, range: RangeInclusive<u16>) -> Parsed<T> {
    let number = text.parse().ok().filter(|number| range.contains(number));
    number
        .and_then(|number| T::try_from(number).ok())
        .ok_or_else(|| msg!("value-number", least = *range.start(), most = *range.end()))
}
