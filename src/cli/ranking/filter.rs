//! The options that pick a part of the field.

use chrono::{Datelike, Local};

use crate::cli::values;
use crate::cli::values::rating;
use crate::error::{Error, Result};
use crate::ops::one_line;
use crate::text::msg;
use crate::tournament::settings::ranking::Filter;
use crate::tournament::{Rating, Settings, Sex};

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Who belongs")]
pub struct FilterFlags {
    /// Only this sex
    #[arg(long, value_parser = values::coded::<Sex>())]
    sex: Option<Sex>,

    /// Only those who turn at most this age in the event's year: U14 in 2026 is born in 2012 or later
    #[arg(long, value_name = "AGE")]
    under: Option<u8>,

    /// Only those who turn at least this age in the event's year
    #[arg(long, value_name = "AGE")]
    over: Option<u8>,

    /// The year in which ages are counted [default: that of the timetable, else this year]
    #[arg(long, value_parser = clap::value_parser!(i32).range(1900..=2999))]
    year: Option<i32>,

    /// Only those rated at least this
    #[arg(long, value_name = "N", value_parser = rating)]
    min_rating: Option<Rating>,

    /// Only those rated at most this, and without --min-rating the unrated too
    #[arg(long, value_name = "N", value_parser = rating)]
    max_rating: Option<Rating>,

    /// Only this club
    #[arg(long)]
    club: Option<String>,

    /// Only this region
    #[arg(long)]
    region: Option<String>,
}

impl FilterFlags {
    /// The default filter if no flag was given.
    pub fn filter(&self, settings: &Settings) -> Result<Filter> {
        let is_upside_down = self.over.zip(self.under).is_some_and(|(least, most)| least > most)
            || self.min_rating.zip(self.max_rating).is_some_and(|(least, most)| least > most);
        if is_upside_down {
            return Err(
                Error::new(msg!("category-impossible")).hint(msg!("category-impossible-hint"))
            );
        }
        let first_day = settings.timetable.values().next();
        let year =
            || self.year.or(first_day.map(Datelike::year)).unwrap_or_else(|| Local::now().year());
        let name = |typed: &Option<String>| typed.as_deref().map_or(Ok(None), one_line);
        Ok(Filter {
            sex: self.sex,
            born_from: self.under.map(|age| year() - i32::from(age)),
            born_to: self.over.map(|age| year() - i32::from(age)),
            min_rating: self.min_rating,
            max_rating: self.max_rating,
            club: name(&self.club)?,
            region: name(&self.region)?,
        })
    }
}
