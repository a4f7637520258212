//! What a column can hold, and how its text becomes a fact of a person.

use super::values;
use crate::text::{Coded, Message, coded_enum, msg};
use crate::tournament::{Person, Speed};

coded_enum! {
    /// What a column holds.
    pub enum Field {
        Number = "number",
        Name = "name",
        Surname = "surname",
        GivenName = "given-name",
        Patronymic = "patronymic",
        Rating = "rating",
        RapidRating = "rapid-rating",
        BlitzRating = "blitz-rating",
        Club = "club",
        Region = "region",
        Born = "born",
        Sex = "sex",
        /// Such as "Girls under 14", which gives the sex.
        Group = "group",
        Title = "title",
        Federation = "federation",
        FideId = "fide-id",
        FederationNumber = "federation-number",
        Speeds = "speeds",
        /// A tick for those who play it.
        PlaysClassic = "plays-classic",
        PlaysRapid = "plays-rapid",
        PlaysBlitz = "plays-blitz",
        /// Tells players from coaches and officials.
        Role = "role",
        Team = "team",
        Board = "board",
        Coach = "coach",
    }
}

impl Field {
    /// By its code, or by the key that a listing has for it.
    pub fn named(text: &str) -> Option<Self> {
        Self::from_code(&text.trim().replace('_', "-"))
    }

    pub fn rating(speed: Speed) -> Self {
        [Self::Rating, Self::RapidRating, Self::BlitzRating][speed as usize]
    }

    pub fn plays(speed: Speed) -> Self {
        [Self::PlaysClassic, Self::PlaysRapid, Self::PlaysBlitz][speed as usize]
    }

    /// Where the arbiter says just `rating`, it is the one of the speed that the list is for.
    pub(super) fn at(self, speed: Speed) -> Self {
        if self == Self::Rating { Self::rating(speed) } else { self }
    }

    pub fn is_name(self) -> bool {
        matches!(self, Self::Name | Self::Surname | Self::GivenName)
    }

    pub fn label(self) -> Message {
        match self {
            Self::Number => msg!("field-number"),
            Self::Name => msg!("field-name"),
            Self::Surname => msg!("field-surname"),
            Self::GivenName => msg!("field-given-name"),
            Self::Patronymic => msg!("fact-patronymic"),
            Self::Rating => msg!("field-rating"),
            Self::RapidRating => msg!("fact-rapid-rating"),
            Self::BlitzRating => msg!("fact-blitz-rating"),
            Self::Club => msg!("field-club"),
            Self::Region => msg!("field-region"),
            Self::Born => msg!("field-born"),
            Self::Sex => msg!("field-sex"),
            Self::Group => msg!("field-group"),
            Self::Title => msg!("field-title"),
            Self::Federation => msg!("field-federation"),
            Self::FideId => msg!("fact-fide-id"),
            Self::FederationNumber => msg!("fact-federation-number"),
            Self::Speeds => msg!("fact-speeds"),
            Self::PlaysClassic => msg!("field-plays", speed = Speed::Classic.name()),
            Self::PlaysRapid => msg!("field-plays", speed = Speed::Rapid.name()),
            Self::PlaysBlitz => msg!("field-plays", speed = Speed::Blitz.name()),
            Self::Role => msg!("field-role"),
            Self::Team => msg!("field-team"),
            Self::Board => msg!("field-board"),
            Self::Coach => msg!("field-coach"),
        }
    }

    /// Sets the fact from its text, of which a blank clears it. A field that is no fact by itself
    /// changes nothing.
    pub fn set(self, person: &mut Person, text: &str) -> Result<(), Message> {
        match self {
            Self::Name => person.name = values::name(text)?,
            Self::Patronymic => person.patronymic = values::optional_line(text)?,
            Self::Rating => person.ratings[Speed::Classic] = values::rating(text)?,
            Self::RapidRating => person.ratings[Speed::Rapid] = values::rating(text)?,
            Self::BlitzRating => person.ratings[Speed::Blitz] = values::rating(text)?,
            Self::Club => person.club = values::line(text)?,
            Self::Region => person.region = values::line(text)?,
            Self::Federation => person.federation = values::line(text)?,
            Self::Born => person.born = values::past(values::born(text)?)?,
            Self::Sex => person.sex = values::sex(text)?,
            Self::Title => person.title = values::optional_line(text)?,
            Self::Speeds => person.speeds = values::speeds(text)?,
            Self::FideId => person.fide_id = values::fide_id(text)?,
            Self::FederationNumber => person.federation_number = values::optional_line(text)?,
            Self::Number | Self::Surname | Self::GivenName | Self::Group | Self::Role => {}
            Self::PlaysClassic | Self::PlaysRapid | Self::PlaysBlitz => {}
            Self::Team | Self::Board | Self::Coach => {}
        }
        Ok(())
    }
}
