//! The groups of a championship: who belongs to which, and what each is called.

use serde::{Deserialize, Serialize};

use super::{Person, Sex, Speed};
use crate::text::{Message, msg};

/// An age group. Age is the year of the event minus the year of birth.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Age {
    /// This age or younger.
    UpTo(u8),
    /// Everyone whom no other group takes.
    Open,
    /// This age or older.
    From(u8),
}

impl Age {
    /// Reads `14`, `U14`, `open` or `50+`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_lowercase();
        match text.strip_suffix('+') {
            Some(age) => age.parse().ok().map(Self::From),
            None if text == "open" => Some(Self::Open),
            None => text.trim_start_matches('u').parse().ok().map(Self::UpTo),
        }
    }
}

/// As [`Age::parse`] reads it.
impl std::fmt::Display for Age {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::UpTo(age) => age.fmt(f),
            Self::Open => f.write_str("open"),
            Self::From(age) => write!(f, "{age}+"),
        }
    }
}

/// One age group of one sex, or of both.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct AgeGroup {
    pub age: Age,
    pub sex: Option<Sex>,
}

/// How people are divided.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Division {
    pub ages: Vec<Age>,
    pub by_sex: bool,
    pub year: i32,
}

impl Division {
    pub fn has(&self, group: AgeGroup) -> bool {
        self.ages.contains(&group.age) && group.sex.is_some() == self.by_sex
    }

    /// The narrowest group that takes a person, or why there is none.
    pub fn group_of(&self, person: &Person) -> Result<AgeGroup, Message> {
        let name = &*person.full_name();
        let needs_age = self.ages.iter().any(|&age| age != Age::Open);
        let years = match (person.born, person.sex) {
            (None, None) if needs_age && self.by_sex => {
                return Err(msg!("split-no-born-or-sex", name = name, id = person.id));
            }
            (None, _) if needs_age => {
                return Err(msg!("split-no-born", name = name, id = person.id));
            }
            (_, None) if self.by_sex => {
                return Err(msg!("split-no-sex", name = name, id = person.id));
            }
            (born, _) => born.map_or(0, |born| self.year - born.year()),
        };
        let ages = || self.ages.iter().copied();
        let junior = ages()
            .filter(
                |age| matches!(age, Age::UpTo(limit) if (0..=i32::from(*limit)).contains(&years)),
            )
            .min();
        let veteran = ages()
            .filter(|age| matches!(age, Age::From(limit) if years >= i32::from(*limit)))
            .max();
        let age = junior.or(veteran).or(ages().find(|&age| age == Age::Open));
        let age =
            age.ok_or_else(|| msg!("split-no-group", name = name, id = person.id, age = years))?;
        Ok(AgeGroup { age, sex: person.sex.filter(|_| self.by_sex) })
    }
}

impl AgeGroup {
    pub fn name(self, speed: Speed) -> Message {
        let sex = self.sex.map_or_else(|| "mixed".into(), |sex| sex.to_string());
        match self.age {
            Age::UpTo(age) => {
                msg!("split-name-juniors", sex = sex, age = age, speed = speed.name())
            }
            Age::Open => msg!("split-name-open", sex = sex, speed = speed.name()),
            Age::From(age) => {
                msg!("split-name-veterans", sex = sex, age = age, speed = speed.name())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::PersonId;
    use crate::people::Born;

    #[test]
    fn each_age_falls_in_its_narrowest_group() {
        let ages = ["60+", "14", "open", "U10", "50+"].map(|age| Age::parse(age).unwrap());
        let division = Division { ages: ages.into(), by_sex: false, year: 2026 };
        let group = |year| {
            division.group_of(&Person {
                born: Some(Born::Year(year)),
                ..Person::named(PersonId(1), "Asan")
            })
        };
        let groups =
            [2016, 2015, 2012, 2011, 1977, 1976, 1966].map(|year| group(year).unwrap().age);
        use Age::{From, Open, UpTo};
        assert_eq!(groups, [UpTo(10), UpTo(14), UpTo(14), Open, Open, From(50), From(60)]);
    }
}
