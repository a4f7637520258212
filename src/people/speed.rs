//! The speeds of play, and a person's rating at each.

use std::fmt;
use std::ops::{Index, IndexMut};

use crate::numbers::Rating;
use crate::text::{Coded, Message, coded_enum, msg};

coded_enum! {
    /// A discipline. Each has its own rating.
    #[derive(Default)]
    pub enum Speed {
        #[default]
        Classic = "classic",
        Rapid = "rapid",
        Blitz = "blitz",
    }
}

impl Speed {
    pub fn name(self) -> Message {
        match self {
            Self::Classic => msg!("speed-classic"),
            Self::Rapid => msg!("speed-rapid"),
            Self::Blitz => msg!("speed-blitz"),
        }
    }
}

/// Some of the speeds.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Speeds([bool; 3]);

impl Speeds {
    pub fn contains(self, speed: Speed) -> bool {
        self.0[speed as usize]
    }

    pub fn iter(self) -> impl Iterator<Item = Speed> {
        Speed::ALL.iter().copied().filter(move |&speed| self.contains(speed))
    }

    /// Reads what [`Display`](fmt::Display) writes: `classic,blitz`, or `none`.
    pub fn from_codes(text: &str) -> Option<Self> {
        let codes = text.split(',').map(str::trim).filter(|&code| code != "none");
        codes.map(Speed::from_code).collect()
    }
}

impl FromIterator<Speed> for Speeds {
    fn from_iter<I: IntoIterator<Item = Speed>>(speeds: I) -> Self {
        let mut set = Self::default();
        speeds.into_iter().for_each(|speed| set.0[speed as usize] = true);
        set
    }
}

impl fmt::Display for Speeds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let codes: Vec<&str> = self.iter().map(Coded::code).collect();
        if codes.is_empty() { f.write_str("none") } else { f.write_str(&codes.join(",")) }
    }
}

/// A person's rating at each speed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Ratings(pub [Option<Rating>; 3]);

impl Ratings {
    /// The rating with which a tournament of this speed is entered: its own, or else the classic.
    pub fn for_entry(self, speed: Speed) -> Option<Rating> {
        self[speed].or(self[Speed::Classic])
    }
}

impl Index<Speed> for Ratings {
    type Output = Option<Rating>;

    fn index(&self, speed: Speed) -> &Self::Output {
        &self.0[speed as usize]
    }
}

impl IndexMut<Speed> for Ratings {
    fn index_mut(&mut self, speed: Speed) -> &mut Self::Output {
        &mut self.0[speed as usize]
    }
}
