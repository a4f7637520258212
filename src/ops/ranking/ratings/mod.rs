//! Ratings: carrying tournaments' changes into people's accounts, and the lists drawn from those.
//!
//! A person's rating can be edited like any other fact. The next action here finds that it differs
//! from their account, and records the difference.

mod adjust;
mod apply;
mod book;
mod career;
mod in_order;
mod list;
mod posting;
mod report;
mod rules;

pub use adjust::{AdjustRating, How};
pub use apply::ApplyRatings;
pub use book::{Book, IsRated};
pub use career::{Career, CareerOf, Careers, Line};
pub use in_order::RateAll;
pub use list::{ListOf, Listed, RatingList, Register};
pub use posting::{join, part};
pub use report::{AsRated, Carriage, EachAsRated};
pub use rules::SetRatingRules;
