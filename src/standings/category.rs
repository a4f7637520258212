//! Who belongs to a category.

use super::{Row, Standings};
use crate::text::fold;
use crate::tournament::settings::ranking::{Affiliation, Filter};
use crate::tournament::{Competitor, Person, Rating};

/// A fact that a category needs and a player lacks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    Born,
    Sex,
}

/// The standings of one category.
#[derive(Debug, Clone, PartialEq)]
pub struct Selection {
    /// With places counted inside the category.
    pub rows: Vec<Row>,
    /// The players who might belong, but cannot be counted for want of a fact.
    pub unknown: Vec<(Gap, Competitor)>,
}

impl Standings<'_> {
    pub fn select(&self, filter: &Filter) -> Selection {
        let mut belongs = vec![false; self.field.competitors().len()];
        let mut unknown = Vec::new();
        let born = filter.born_between(self.tournament().settings.year());
        // A team meets no condition, so it belongs only to the whole field.
        let team_gaps = (*filter == Filter::default()).then(Vec::new);
        for &Row { competitor: player, .. } in self.rows() {
            if let Some(gaps) = self
                .field
                .player(player)
                .map_or(team_gaps.clone(), |entry| gaps(filter, born, &entry.person, entry.rating))
            {
                belongs[player] = gaps.is_empty();
                unknown.extend(gaps.into_iter().map(|gap| (gap, player)));
            }
        }
        unknown.sort_unstable();
        Selection { rows: self.rows_among(|player| belongs[player]), unknown }
    }
}

impl Filter {
    /// Whether someone with this rating is known to meet every condition.
    pub fn takes(&self, person: &Person, rating: Rating) -> bool {
        gaps(self, self.born_between(None), person, Some(rating))
            .is_some_and(|gaps| gaps.is_empty())
    }
}

/// What is missing to tell that a player belongs. `None` if they do not, whatever is missing.
fn gaps(
    filter: &Filter,
    [from, to]: [Option<i32>; 2],
    person: &Person,
    rating: Option<Rating>,
) -> Option<Vec<Gap>> {
    let year = person.born.map(|born| born.year());
    // An unrated player is below every rating, so they are in a band that has no lower limit.
    let fits = rating >= filter.min_rating
        && filter.max_rating.is_none_or(|max| rating <= Some(max))
        && filter.sex.zip(person.sex).is_none_or(|(wanted, sex)| sex == wanted)
        && from.zip(year).is_none_or(|(from, year)| year >= from)
        && to.zip(year).is_none_or(|(to, year)| year <= to)
        && is_named(&filter.club, &person.club)
        && is_named(&filter.region, &person.region)
        && filter.federation.as_deref().is_none_or(|wanted| {
            Affiliation::Federation.key_of(person) == Some(Affiliation::Federation.key(wanted))
        });
    let needs_year = from.or(to).is_some();
    let gaps = [
        (needs_year && year.is_none()).then_some(Gap::Born),
        (filter.sex.is_some() && person.sex.is_none()).then_some(Gap::Sex),
    ];
    fits.then(|| gaps.into_iter().flatten().collect())
}

fn is_named(wanted: &Option<String>, name: &Option<String>) -> bool {
    wanted.as_ref().is_none_or(|wanted| {
        name.as_ref().is_some_and(|name| fold::words(name) == fold::words(wanted))
    })
}
