//! The options that pick a part of the field.

use crate::cli::values;
use crate::ops::ranking::Conditions;
use crate::tournament::{Rating, Sex};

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
    #[arg(long, value_parser = clap::value_parser!(u16).range(1900..=2999))]
    year: Option<u16>,

    /// Only those rated at least this
    #[arg(long, value_name = "N", value_parser = values::rating)]
    min_rating: Option<Rating>,

    /// Only those rated at most this, and without --min-rating the unrated too
    #[arg(long, value_name = "N", value_parser = values::rating)]
    max_rating: Option<Rating>,

    /// Only this club
    #[arg(long)]
    club: Option<String>,

    /// Only this region
    #[arg(long)]
    region: Option<String>,

    /// Only this country, by its code or its name
    #[arg(long)]
    federation: Option<String>,
}

impl From<FilterFlags> for Conditions {
    fn from(flags: FilterFlags) -> Self {
        let FilterFlags {
            sex,
            under,
            over,
            year,
            min_rating,
            max_rating,
            club,
            region,
            federation,
        } = flags;
        Self { sex, under, over, year, min_rating, max_rating, club, region, federation }
    }
}
