//! The flags that say who someone is.

use crate::cli::values;
use crate::formats::entry_list::values as spelled;
use crate::ops::players::Facts;
use crate::text::Language;
use crate::tournament::{BoardNumber, Rating, Sex};

/// A value, or a word for none. It has a name of its own so that clap takes it as one value.
pub type Clearable<T> = Option<T>;

#[derive(Debug, clap::Args)]
pub struct FactFlags {
    /// The rating, or 0 for unrated
    #[arg(long, value_name = "N", value_parser = rating)]
    rating: Option<Clearable<Rating>>,

    /// The club, team or school
    #[arg(long)]
    club: Option<String>,

    /// The region or city
    #[arg(long)]
    region: Option<String>,

    /// The federation, such as KAZ
    #[arg(long)]
    federation: Option<String>,

    /// The date or year of birth: 2011-03-27, 27.03.2011 or 2011
    #[arg(long, value_name = "DATE")]
    born: Option<String>,

    /// The sex
    #[arg(long, value_name = "m|f", value_parser = sex)]
    sex: Option<Clearable<Sex>>,

    /// The title or rank, such as КМС or 1
    #[arg(long)]
    title: Option<String>,
}

impl FactFlags {
    pub fn with_name(self, name: Option<String>) -> Facts {
        let Self { rating, club, region, federation, born, sex, title } = self;
        Facts { name, rating, club, region, federation, born, sex, title }
    }
}

pub fn fixed_board(text: &str) -> Result<Clearable<BoardNumber>, &'static str> {
    if spelled::says_none(text) { Ok(None) } else { values::board(text).map(Some) }
}

fn rating(text: &str) -> Result<Clearable<Rating>, String> {
    spelled::rating(text).map_err(|problem| Language::English.say(&problem))
}

fn sex(text: &str) -> Result<Clearable<Sex>, String> {
    spelled::sex(text).map_err(|problem| Language::English.say(&problem))
}
