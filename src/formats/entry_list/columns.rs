//! Which column gives which field: by the arbiter's word, by its heading, and by what it holds.

use std::collections::BTreeMap;

use super::field::Field;
use super::grid::{Row, column_letters};
use super::header::Header;
use super::headings::{self, Meaning};
use super::mapping::Source;
use super::options::ReadOptions;
use super::sample::Sample;
use super::words::{Word, Words};
use crate::error::{Error, Result};
use crate::text::{Coded, Message, msg};
use crate::tournament::Speed;

/// Where each field stands.
#[derive(Debug, Clone)]
pub struct Columns {
    pub header: Header,
    /// A date or a name may take several columns, which are read as one text.
    fields: BTreeMap<Field, Vec<u32>>,
    /// The columns that lost their field to another.
    rivals: Vec<(Field, u32)>,
}

impl Columns {
    /// `rows` are those below the header.
    pub fn new(header: Header, rows: &[Row<'_>], options: &ReadOptions) -> Self {
        let mapped: BTreeMap<Field, Option<u32>> = options
            .map
            .iter()
            .map(|it| (it.field.at(options.speed), header.mapped(&it.source)))
            .collect();
        let maps_whole_name = matches!(mapped.get(&Field::Name), Some(Some(_)));
        let mut claims = claims(&header, rows, options.speed);
        if options.of_teams {
            claim_for_teams(&header, &mut claims);
        } else {
            claims.retain(|(field, _)| *field != Field::Board);
        }
        claims.retain(|(field, columns)| {
            !(mapped.contains_key(field)
                || mapped.values().flatten().any(|taken| columns.contains(taken))
                || maps_whole_name && field.is_name())
        });
        // Of two for one field, the left is read, unless it is empty or heads names less surely.
        claims.sort_by_cached_key(|(field, columns)| {
            let is_sure = header.columns.get(&columns[0]).is_some_and(|own| own.is_sure);
            (Sample::of(rows, columns[0]).is_empty(), field.is_name() && !is_sure)
        });
        let mut this = Self { header, fields: BTreeMap::new(), rivals: Vec::new() };
        for (field, columns) in claims {
            let column = columns[0];
            let is_taken =
                *this.fields.entry(field).or_insert(columns).first().unwrap_or(&column) != column;
            if is_taken && field != Field::Number && !Sample::of(rows, column).is_empty() {
                this.rivals.push((field, column));
            }
        }
        this.fields.extend(mapped.into_iter().filter_map(|(field, it)| Some((field, vec![it?]))));
        this.settle_name();
        // With no column of teams, the clubs are the teams, or else the regions or countries.
        let stand_ins = [Field::Team, Field::Club, Field::Region, Field::Federation];
        let teams =
            stand_ins.into_iter().find_map(|field| this.of(field)).filter(|_| options.of_teams);
        this.fields.extend(teams.map(|column| (Field::Team, vec![column])));
        this
    }

    /// The first column of a field.
    pub fn of(&self, field: Field) -> Option<u32> {
        self.all_of(field).first().copied()
    }

    pub fn all_of(&self, field: Field) -> &[u32] {
        self.fields.get(&field).map_or(&[], Vec::as_slice)
    }

    pub fn fields(&self) -> impl Iterator<Item = Field> {
        self.fields.keys().copied()
    }

    pub fn field_in(&self, column: u32) -> Option<Field> {
        self.fields().find(|&field| self.all_of(field).contains(&column))
    }

    /// The columns that make up a name, in order.
    pub fn of_name(&self) -> impl Iterator<Item = u32> {
        let parts = [Field::Surname, Field::Name, Field::GivenName];
        parts.into_iter().flat_map(|field| self.all_of(field)).copied()
    }

    /// Refuses a mapping that names no column, leaves no names, or would store national IDs.
    pub fn check(&self, rows: &[Row<'_>], options: &ReadOptions) -> Result<()> {
        let header = &self.header;
        for mapping in &options.map {
            let missing = match &mapping.source {
                Source::Heading(text) if header.mapped(&mapping.source).is_none() => text.clone(),
                Source::Column(column) if rows.iter().all(|row| row.width() <= *column) => {
                    column_letters(*column)
                }
                _ => continue,
            };
            let columns =
                header.columns.keys().map(|&column| Message::verbatim(header.name(column)));
            return Err(Error::not_found(msg!("list-column-unknown", column = missing))
                .with_details(columns.take(MOST_NAMED)));
        }
        if self.of_name().next().is_none() {
            return Err(no_names());
        }
        match self.fields.values().flatten().find(|&&column| header.holds_national_id(column)) {
            Some(&it) => Err(Error::refused(msg!("list-column-is-id", column = header.name(it)))),
            None => Ok(()),
        }
    }

    /// Which column gave which field, and which columns were not read.
    pub fn describe(&self) -> Vec<Message> {
        let named = |columns: &[u32]| -> Vec<String> {
            columns.iter().take(MOST_NAMED).map(|&column| self.header.name(column)).collect()
        };
        let mut read: Vec<_> = self.fields.iter().collect();
        read.sort_by_key(|&(_, columns)| columns);
        let read = read.iter().map(|&(field, columns)| {
            msg!("list-column", field = field.label(), column = named(columns).join(" + "))
        });
        let mut lines = vec![msg!("list-columns", columns = read.collect::<Vec<_>>())];
        let unread = self.header.columns.keys().copied().filter(|&it| self.field_in(it).is_none());
        let (ids, others): (Vec<u32>, Vec<u32>) =
            unread.partition(|&column| self.header.holds_national_id(column));
        if !others.is_empty() {
            lines.push(msg!("list-columns-ignored", columns = named(&others)));
        }
        if !ids.is_empty() {
            lines.push(msg!("list-columns-dropped", columns = named(&ids)));
        }
        lines
    }

    /// A warning for each column that lost its field to another, or that seems to hold ratings.
    pub fn doubts(&self, rows: &[Row<'_>], options: &ReadOptions) -> Vec<Message> {
        let header = &self.header;
        let rivals = self.rivals.iter().filter_map(|&(field, column)| {
            let (taken, other) = (header.name(self.of(field)?), header.name(column));
            let (field, letter) = (field.code(), column_letters(column));
            Some(msg!(
                "list-column-rival",
                taken = taken,
                other = other,
                field = field,
                letter = letter
            ))
        });
        let is_settled = options.map.iter().any(|mapping| mapping.field == Field::Rating);
        let has_born = self.of(Field::Born).is_some();
        let unread = used_columns(rows).filter(|&column| {
            let is_unknown = matches!(header.meaning(column), None | Some(Meaning::Part(_, false)));
            !is_settled && is_unknown && self.field_in(column).is_none() && {
                let sample = Sample::of(rows, column);
                sample.holds_ratings() && (has_born || !sample.holds_years())
            }
        });
        let unread = unread.map(|column| {
            msg!(
                "list-ratings-unread",
                column = header.name(column),
                letter = column_letters(column)
            )
        });
        rivals.chain(unread).collect()
    }

    /// Leaves either a whole name or its parts. Beside one part, a bare `Name` is the other.
    ///
    /// A surname stays beside any other heading of names, since `Аты-жөні` may not include it.
    fn settle_name(&mut self) {
        let Some(whole) = self.fields.remove(&Field::Name) else { return };
        let heading = self.header.columns.get(&whole[0]).and_then(|own| own.texts.last());
        let is_bare = heading.is_some_and(|text| headings::key(text) == "name");
        let field = match (self.of(Field::Surname), self.of(Field::GivenName)) {
            (Some(_), Some(_)) => return,
            (Some(_), None) if is_bare => Field::GivenName,
            (Some(_), None) => Field::Name,
            (None, Some(_)) if is_bare => Field::Surname,
            _ => {
                self.fields.retain(|field, _| !field.is_name());
                Field::Name
            }
        };
        self.fields.insert(field, whole);
    }
}

/// How many columns a message names.
const MOST_NAMED: usize = 30;

fn used_columns(rows: &[Row<'_>]) -> std::ops::Range<u32> {
    0..rows.iter().take(20).map(|row| row.width()).max().unwrap_or(0)
}

/// Each field that some columns could give, from left to right. A plain rating is of `speed`.
fn claims(header: &Header, rows: &[Row<'_>], speed: Speed) -> Vec<(Field, Vec<u32>)> {
    let headed =
        || header.columns.iter().filter_map(|(&column, own)| Some((column, own, own.meaning?)));
    let first =
        |is: &dyn Fn(Meaning) -> bool| headed().find(|&(_, _, it)| is(it)).map(|(it, ..)| it);
    let sample = |column| Sample::of(rows, column);
    let part = |wanted| first(&|it| matches!(it, Meaning::Part(part, _) if part == wanted));
    let date =
        [Word::Day, Word::Month, Word::Year].map(part).into_iter().collect::<Option<Vec<_>>>();
    let has_names = first(&|it| matches!(it, Meaning::Of(field) if field.is_name())).is_some();
    let has_ticks = headed()
        .any(|(it, _, meaning)| matches!(meaning, Meaning::Speed(_)) && sample(it).holds_ticks());
    let is_rated = |column, meaning| match meaning {
        Meaning::Speed(_) => {
            !(sample(column).holds_ticks() || has_ticks && sample(column).is_empty())
        }
        _ => true,
    };
    let has_own_rating = headed().any(|(column, _, it)| {
        [Meaning::Rating(Some(speed)), Meaning::Speed(speed)].contains(&it) && is_rated(column, it)
    });
    let plain = Field::rating(if has_own_rating { Speed::Classic } else { speed });

    let mut claims = Vec::from_iter(date.clone().map(|parts| (Field::Born, parts)));
    for (column, own, meaning) in headed() {
        let field = match meaning {
            Meaning::Of(field @ (Field::Speeds | Field::Group | Field::Role)) => {
                Some(field).filter(|&field| sample(column).tells_of(field))
            }
            Meaning::Of(field) => Some(field).filter(|&it| own.is_sure || sample(column).suits(it)),
            Meaning::Player => (!has_names).then_some(Field::Name),
            Meaning::Rating(speed) => Some(speed.map_or(plain, Field::rating))
                .filter(|&field| own.is_sure || sample(column).suits(field)),
            Meaning::Speed(speed) if !is_rated(column, meaning) => Some(Field::plays(speed)),
            Meaning::Speed(speed) => {
                Some(Field::rating(speed)).filter(|&it| sample(column).suits(it))
            }
            Meaning::Fide if sample(column).holds_ratings() => Some(plain),
            Meaning::Fide => Some(Field::FideId).filter(|&field| sample(column).suits(field)),
            Meaning::Part(..) if date.is_some() => None,
            Meaning::Part(Word::Day | Word::Year, true) => Some(Field::Born),
            Meaning::Part(Word::Year, _) => sample(column).holds_years().then_some(Field::Born),
            Meaning::Part(..) | Meaning::Staff | Meaning::NationalId | Meaning::Unused => None,
        };
        // A heading of a name or a date that is merged over several columns has a part in each.
        let is_in_parts = matches!(field, Some(Field::Name | Field::Born));
        let merged = (column + 1..=own.last)
            .take(2)
            .filter(|it| is_in_parts && !header.columns.contains_key(it));
        claims.extend(field.map(|field| (field, [column].into_iter().chain(merged).collect())));
    }
    // A column whose heading is missing or says nothing may be known by its values alone.
    for column in used_columns(rows).filter(|_| header.number > 0) {
        let is_free = claims.iter().all(|(_, columns)| !columns.contains(&column));
        let is_open = matches!(
            header.meaning(column),
            None | Some(Meaning::Player | Meaning::Of(Field::Group))
        );
        let told = (is_free && is_open).then(|| sample(column).evident_field()).flatten();
        if let Some(field) = told.filter(|&field| claims.iter().all(|&(it, _)| it != field)) {
            claims.push((field, vec![column]));
        }
    }
    claims
}

/// In a list of single players, a team is a club and a coach is of no use.
fn claim_for_teams(header: &Header, claims: &mut Vec<(Field, Vec<u32>)>) {
    let says = |column: &u32, word| Words::of(&header.columns[column].texts.join(" ")).has(word);
    let clubs = claims.iter().filter(|(field, _)| *field == Field::Club).count();
    let is_team = |it: &&mut (Field, Vec<u32>)| it.0 == Field::Club && says(&it.1[0], Word::Team);
    if let Some((field, _)) = claims.iter_mut().find(is_team).filter(|_| clubs > 1) {
        *field = Field::Team;
    }
    let is_coach = |it: &u32| {
        header.meaning(*it) == Some(Meaning::Staff)
            && says(it, Word::Coach)
            && !says(it, Word::Other)
            && !says(it, Word::Closing)
    };
    let coach = header.columns.keys().copied().find(is_coach);
    claims.extend(coach.map(|column| (Field::Coach, vec![column])));
}

/// The refusal of a table in which no column is known to hold the names.
pub fn no_names() -> Error {
    Error::invalid(msg!("list-no-name-column")).hint(msg!("list-no-name-column-hint"))
}
