//! Who is who: what is known of a person, and when two records are one person.

mod affiliation;
mod country;
mod division;
pub mod duplicates;
pub mod identity;
mod likeness;
mod person;
mod recognition;
mod speed;

pub use affiliation::Affiliation;
pub use country::Country;
pub use division::{Age, AgeGroup, Division};
pub use likeness::{Likeness, likeness};
pub use person::{Born, Person, Sex, named};
pub use recognition::{Proof, Recognised, recognise};
pub use speed::{Ratings, Speed, Speeds};
