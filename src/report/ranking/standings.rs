//! The standings, of the whole field or of a category.

use super::{cells, notes, prizes};
use crate::report::{Audience, Cell, Column, Listing};
use crate::standings::{Criterion, Kind, Row, Standings, Trim, Value};
use crate::text::{Message, msg};
use crate::tournament::Competitor;
use crate::tournament::settings::ranking::Category;

const TIEBREAKS: &str = "tiebreaks";

pub fn standings(standings: &Standings) -> Listing {
    table(standings, standings.rows(), title(standings))
}

/// The standings of one category, with each player's overall place. A category with no name is
/// headed by its conditions.
pub fn category_standings(standings: &Standings, category: &Category) -> Listing {
    let selection = standings.select(&category.filter);
    let name = match category.name.as_str() {
        "" => prizes::conditions(&category.filter),
        name => Message::verbatim(name),
    };
    let title = msg!("title-in-category", title = title(standings), category = name);
    let mut listing = table(standings, &selection.rows, title);
    listing.columns.insert(1, Column::number("overall", msg!("column-overall")));
    for (cells, row) in listing.rows.iter_mut().zip(&selection.rows) {
        cells.insert(
            1,
            standings.row_of(row.competitor).map(|row| cells::place(row.place, row.sharing)).into(),
        );
    }
    listing.notes.splice(..0, notes::gaps(standings, &selection.unknown));
    listing
}

/// Readies standings or crosstables for JSON and CSV, which need no legend and have each key once
/// when several tournaments are joined.
pub fn ready_for_programs(listings: &mut [Listing]) {
    for listing in &mut *listings {
        listing.notes.retain(|note| !note.id.starts_with("legend-"));
        // A round robin hides its rounds from people, and a Swiss does not: one column serves both.
        for column in
            listing.columns.iter_mut().filter(|column| column.audience == Audience::Everyone)
        {
            column.audience = Audience::Programs;
        }
    }
    let has_tiebreaks =
        |listing: &Listing| listing.columns.iter().any(|column| column.object == Some(TIEBREAKS));
    if !listings.iter().any(has_tiebreaks) {
        return;
    }
    // The empty object of a table without tie-breaks would clash with the others' columns.
    for listing in listings {
        if let Some(index) = listing.columns.iter().position(|column| column.key == TIEBREAKS) {
            listing.columns.remove(index);
            listing.rows.iter_mut().for_each(|row| drop(row.remove(index)));
        }
    }
}

fn title(standings: &Standings) -> Message {
    match standings.round() {
        None => msg!("title-standings-at-start"),
        Some(_) if standings.is_final() => msg!("title-standings-final"),
        Some(round) if standings.field.missing_results() > 0 => {
            msg!("title-standings-provisional", round = round)
        }
        Some(round) => msg!("title-standings", round = round),
    }
}

fn table(standings: &Standings, rows: &[Row], title: Message) -> Listing {
    let tournament = standings.tournament();
    let shown = cells::main_affiliation(tournament);
    let mut columns = vec![cells::place_column()];
    columns.extend(cells::player_columns());
    columns.push(Column::text("title", msg!("column-title")).optional());
    columns.push(Column::number("rating", msg!("column-rating")).optional());
    columns.extend(cells::affiliation_columns(shown));
    let scores = Scores::of(standings);
    columns.extend(scores.columns());
    let mut listing = Listing::new(title, columns).of(&tournament.name);
    for row in rows {
        let entry = standings.field.entry(row.competitor);
        let mut line = Vec::with_capacity(listing.columns.len());
        line.push(cells::place(row.place, row.sharing));
        line.extend(cells::player(entry));
        line.extend([entry.person.title.as_deref().into(), entry.rating.into()]);
        line.extend(cells::affiliations(&entry.person, shown));
        scores.append(row.competitor, &mut line);
        listing.push(line);
    }
    listing.notes = notes::about(standings);
    listing.notes.extend(scores.legend());
    listing
}

/// The columns that end the standings and the crosstable: points, tie-breaks, and what decided.
pub(super) struct Scores<'s> {
    standings: &'s Standings<'s>,
    /// For a tie-break that works on the tied group: what people see, for each player.
    labels: Vec<Option<Vec<Option<Cell>>>>,
}

impl<'s> Scores<'s> {
    pub fn of(standings: &'s Standings<'s>) -> Self {
        let labels =
            standings.tiebreaks().iter().enumerate().map(|(step, tiebreak)| match tiebreak.trim {
                Some(Trim::Successive) => Some(cuts_compared(standings, step)),
                _ => (tiebreak.kind == Kind::DirectEncounter)
                    .then(|| encounter_order(standings, step)),
            });
        Self { standings, labels: labels.collect() }
    }

    pub fn columns(&self) -> Vec<Column> {
        let tiebreaks = self.standings.tiebreaks();
        let mut columns = vec![Column::number("points", msg!("column-points"))];
        for (step, tiebreak) in tiebreaks.iter().enumerate() {
            let column = Column::number(tiebreak.code.clone(), Message::verbatim(&tiebreak.code))
                .within(TIEBREAKS);
            // A JSON object has each key once.
            let is_repeat = tiebreaks[..step].iter().any(|earlier| earlier.code == tiebreak.code);
            columns.push(if is_repeat { column.for_people() } else { column });
        }
        columns.extend(tiebreaks.is_empty().then(|| Column::for_programs(TIEBREAKS)));
        columns.push(Column::text("decided_by", msg!("column-decided-by")).optional());
        columns
    }

    /// Adds a player's cells to a row. They are empty for a player who has no place.
    pub fn append(&self, player: Competitor, row: &mut Vec<Cell>) {
        let standings = self.standings;
        let is_ranked = standings.row_of(player).is_some();
        row.push(is_ranked.then(|| standings.points(player)).into());
        row.extend(self.labels.iter().enumerate().map(|(step, labels)| {
            let value = Cell::from(standings.value(step, player).filter(|_| is_ranked));
            match labels.as_ref().and_then(|labels| labels[player].clone()) {
                Some(label) => value.labelled(label),
                None => value,
            }
        }));
        row.extend(self.labels.is_empty().then(|| serde_json::json!({}).into()));
        let method = standings.decision(player).map(|decision| decision.method);
        row.push(method.map(|method| Cell::coded(method, method.as_reason())).into());
    }

    pub fn legend(&self) -> impl Iterator<Item = Message> {
        let is_shown = |kind| {
            let mut steps = self.standings.tiebreaks().iter().zip(&self.labels);
            steps.any(|(tiebreak, labels)| {
                tiebreak.kind == kind && labels.iter().flatten().any(Option::is_some)
            })
        };
        let encounter = is_shown(Kind::DirectEncounter).then(|| msg!("legend-encounter"));
        let cuts = is_shown(Kind::Buchholz).then(|| msg!("legend-cuts"));
        [notes::legend(self.standings), encounter, cuts].into_iter().flatten()
    }
}

/// The order in which direct encounter put each tie that it broke.
fn encounter_order(standings: &Standings, step: usize) -> Vec<Option<Cell>> {
    let mut labels = vec![None; standings.field.competitors().len()];
    for parts in standings.ties_broken_by(Criterion::Tiebreak(step)) {
        let mut ahead = 0;
        for part in parts {
            part.iter().for_each(|&player| labels[player] = Some((ahead + 1).into()));
            ahead += part.len();
        }
    }
    labels
}

/// Where successive cuts had to go beyond the first, each value down to the one that decided.
fn cuts_compared(standings: &Standings, step: usize) -> Vec<Option<Cell>> {
    let mut labels = vec![None; standings.field.competitors().len()];
    for parts in standings.ties_broken_by(Criterion::Tiebreak(step)) {
        let cuts: Vec<Vec<Value>> =
            parts.iter().map(|part| standings.successive_cuts(step, part[0])).collect();
        for (index, (part, own)) in parts.iter().zip(&cuts).enumerate() {
            let neighbours = [index.checked_sub(1), Some(index + 1)]
                .into_iter()
                .filter_map(|other| cuts.get(other?));
            let level = neighbours
                .map(|other| own.iter().zip(other).take_while(|(a, b)| a == b).count())
                .max();
            if let Some(level @ 1..) = level {
                let values: Vec<String> = own[..=level].iter().map(Value::to_string).collect();
                part.iter().for_each(|&player| labels[player] = Some(values.join(" / ").into()));
            }
        }
    }
    labels
}
