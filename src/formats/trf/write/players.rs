//! The player lines.

use rustc_hash::FxHashSet;

use super::byes;
use super::record::{Record, four_columns};
use crate::formats::trf::cell::{self, Mark};
use crate::formats::trf::line::Columns;
use crate::formats::trf::player::{
    BORN, FEDERATION, FIDE_ID, NAME, NUMBER, PLACE, POINTS, RATING, SEX, TITLE,
};
use crate::game::Side;
use crate::people::Country;
use crate::standings::Standings;
use crate::tournament::{Born, ByeKind, Competitor, Entry, Outcome, Person, Points, Sex};

pub fn lines(standings: &Standings) -> Vec<Record> {
    let tournament = standings.tournament();
    let (paired, is_of_teams) = (tournament.rounds.len(), tournament.is_of_teams());
    let cards = tournament.cards(paired);
    let postponed: FxHashSet<_> = tournament
        .boards()
        .filter(|(_, board)| board.postponed)
        .flat_map(|(round, board)| [(round.index(), board.white), (round.index(), board.black)])
        .collect();
    let in_teams: FxHashSet<_> = tournament.teams.iter().flat_map(|team| &team.squad).collect();
    let mut lines = Vec::new();
    for (player, (entry, total)) in
        tournament.entries.iter().zip(tournament.points_after(paired)).enumerate()
    {
        let competitor = Some(Competitor::from_index(player)).filter(|_| !is_of_teams);
        // Some programs insist that the points count the coming bye.
        let coming =
            competitor.and_then(|it| byes::absence(tournament, it, tournament.next_round()));
        let coming = coming.map(Outcome::Bye);
        let total = total + coming.map_or(Points::ZERO, |bye| tournament.settings.points.of(bye));
        let place = competitor.and_then(|it| standings.row_of(it)).map(|row| row.place.to_string());
        let mut record = person(player + 1, entry)
            .right(POINTS, points(total))
            .right(PLACE, place.unwrap_or_default());
        for (round, outcome) in
            cards.of(Competitor::from_index(player)).iter().copied().chain(coming).enumerate()
        {
            let first = cell::column(round);
            let text = match outcome {
                // Gacrux cannot read a cell of a player who is in no team.
                Outcome::Absent if is_of_teams && !in_teams.contains(&entry.id) => continue,
                // In a match, this is a win against an empty seat.
                Outcome::Bye(ByeKind::Full) if is_of_teams => "0000 - +".into(),
                _ => cell_text(outcome, postponed.contains(&(round, entry.id))),
            };
            record = record.left(Columns(first, first + cell::RESULT), &text);
        }
        lines.push(record);
    }
    lines
}

/// The three letters of a federation, which may have been typed as a country's name.
pub fn federation(person: &Person) -> Option<&str> {
    let written = person.federation.as_deref()?;
    let is_code = written.len() == 3 && written.bytes().all(|it| it.is_ascii_uppercase());
    let by_name = Country::find(written).filter(|_| !is_code).map(Country::code);
    by_name.or(FEDERATION.holds(written).then_some(written))
}

fn person(number: usize, entry: &Entry) -> Record {
    let person = &entry.person;
    let sex = person.sex.map_or("", |sex| if sex == Sex::Male { "m" } else { "w" });
    let born = person.born.map(|born| match born {
        Born::Year(year) => year.to_string(),
        Born::Date(date) => date.format("%Y/%m/%d").to_string(),
    });
    // Part of a title or of an id would be another one.
    let whole = |value: &Option<String>, columns: Columns| {
        value.clone().filter(|value| columns.holds(value)).unwrap_or_default()
    };
    Record::new("001")
        .right(NUMBER, number)
        .left(SEX, sex)
        .right(TITLE, whole(&person.title, TITLE))
        .left(NAME, &person.name)
        .right(RATING, entry.rating.map(|rating| rating.to_string()).unwrap_or_default())
        .left(FEDERATION, federation(person).unwrap_or_default())
        .right(FIDE_ID, whole(&person.fide_id, FIDE_ID))
        .left(BORN, &born.unwrap_or_default())
}

/// The field is only a check, so a total that does not fit is rounded, or else left out.
fn points(total: Points) -> String {
    let rounded = Points::from_hundredths((total.hundredths() + 5).div_euclid(10) * 10);
    four_columns(total).or_else(|| four_columns(rounded)).unwrap_or_default()
}

fn cell_text(outcome: Outcome, is_postponed: bool) -> String {
    let (opponent, side, mark) = match outcome {
        Outcome::Game { opponent, side, score, rated } => {
            (opponent, side, Mark::Played { score, rated })
        }
        Outcome::Forfeit { opponent, side, won } => (opponent, side, Mark::Forfeit { won }),
        Outcome::Pending { opponent, side } if is_postponed => (opponent, side, Mark::Unknown),
        Outcome::Pending { opponent, side } => (opponent, side, Mark::Awaited),
        Outcome::Bye(kind) => return format!("0000 - {}", byes::code(kind)),
        Outcome::Absent => return cell_text(Outcome::Bye(ByeKind::Zero), false),
    };
    format!(
        "{:>4} {} {}",
        opponent.index() + 1,
        if side == Side::White { 'w' } else { 'b' },
        mark.code()
    )
}
