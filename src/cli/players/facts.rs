//! The flags that say who someone is.

use crate::cli::values;
use crate::formats::entry_list::values as spelled;
use crate::ops::players::{Fact, Facts};
use crate::text::Language;
use crate::tournament::{Person, PersonId, Speed};

#[derive(Debug, clap::Args)]
pub struct FactFlags {
    /// The rating, or 0 for unrated
    #[arg(long, value_name = "N", value_parser = checked(Fact::Rating))]
    rating: Option<String>,

    /// The club, team or school
    #[arg(long)]
    club: Option<String>,

    /// The region or city
    #[arg(long)]
    region: Option<String>,

    /// The federation: a country's code or name, such as KAZ
    #[arg(long)]
    federation: Option<String>,

    /// The date or year of birth: 2011-03-27, 27.03.2011 or 2011
    #[arg(long, value_name = "DATE")]
    born: Option<String>,

    /// The sex
    #[arg(long, value_name = "m|f", value_parser = checked(Fact::Sex))]
    sex: Option<String>,

    /// The title or rank, such as КМС or 1
    #[arg(long)]
    title: Option<String>,

    /// The patronymic, if it is not a part of the name
    #[arg(long)]
    patronymic: Option<String>,

    /// The speeds that a split enters them for, such as classic,blitz [default: all]
    #[arg(long, value_name = "LIST", value_parser = checked(Fact::Speeds))]
    plays: Option<String>,

    /// The FIDE id
    #[arg(long, value_name = "ID")]
    fide_id: Option<String>,

    /// The number in the federation's own register. Never a national ID
    #[arg(long, value_name = "NUMBER")]
    federation_number: Option<String>,
}

impl FactFlags {
    /// The facts that were given, with the rating as that of this speed.
    pub fn with_name(self, name: Option<String>, speed: Speed) -> Facts {
        let given = [
            (Fact::Name, name),
            (Fact::Patronymic, self.patronymic),
            (Fact::rating(speed), self.rating),
            (Fact::Club, self.club),
            (Fact::Region, self.region),
            (Fact::Federation, self.federation),
            (Fact::Born, self.born),
            (Fact::Sex, self.sex),
            (Fact::Title, self.title),
            (Fact::Speeds, self.plays),
            (Fact::FideId, self.fide_id),
            (Fact::FederationNumber, self.federation_number),
        ];
        given.into_iter().filter_map(|(fact, text)| Some((fact, text?))).collect()
    }
}

pub fn fixed_board(text: &str) -> Result<String, &'static str> {
    if spelled::says_none(text) {
        Ok(text.into())
    } else {
        values::board(text).map(|board| board.to_string())
    }
}

/// A value that does not read is wrong usage.
fn checked(fact: Fact) -> impl Fn(&str) -> Result<String, String> + Clone {
    move |text| match fact.set(&mut Person::named(PersonId(0), ""), text) {
        Ok(()) => Ok(text.into()),
        Err(problem) => Err(Language::English.say(&problem)),
    }
}
