//! Parts of the field, and what is awarded in them.

use serde::{Deserialize, Serialize};

use crate::tournament::{Rating, Sex};

/// A named part of the field, with standings and prizes of its own.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Category {
    pub name: String,
    pub filter: Filter,
}

/// Conditions that a player must all meet. Every limit is inclusive.
///
/// Ages are kept as years of birth, so that a category holds the same players in any later year.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Filter {
    pub sex: Option<Sex>,
    pub born_from: Option<i32>,
    pub born_to: Option<i32>,
    pub min_rating: Option<Rating>,
    pub max_rating: Option<Rating>,
    pub club: Option<String>,
    pub region: Option<String>,
}

/// One line of the prize list.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prize {
    pub name: String,
    /// The name of a [`Category`]. `None` is the whole field.
    pub category: Option<String>,
    /// How many players take it.
    pub places: u16,
    /// It goes to the best players whatever else they won, and bars them from nothing.
    pub extra: bool,
}
