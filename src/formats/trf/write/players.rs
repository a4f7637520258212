//! The player lines, and the byes that lie beyond them.

use rustc_hash::FxHashSet;

use super::{Record, four_columns};
use crate::error::Result;
use crate::formats::trf::cell::{self, Mark};
use crate::formats::trf::line::Columns;
use crate::formats::trf::player::{
    BORN, FEDERATION, NAME, NUMBER, PLACE, POINTS, RATING, SEX, TITLE,
};
use crate::game::Side;
use crate::standings::Standings;
use crate::tournament::{
    Born, ByeKind, Competitor, Entry, Outcome, Points, Round, Sex, Tournament,
};

pub fn lines(tournament: &Tournament) -> Result<Vec<Record>> {
    let paired = tournament.rounds.len();
    let cards = tournament.cards(paired);
    let standings = Standings::of(tournament)?;
    let postponed: FxHashSet<_> = tournament
        .boards()
        .filter(|(_, board)| board.postponed)
        .flat_map(|(round, board)| [(round.index(), board.white), (round.index(), board.black)])
        .collect();
    let mut lines = Vec::new();
    for (player, (entry, total)) in
        tournament.entries.iter().zip(tournament.points_after(paired)).enumerate()
    {
        // Some programs insist that the points count the coming bye.
        let coming = absence(tournament, entry, tournament.next_round()).map(Outcome::Bye);
        let total = total + coming.map_or(Points::ZERO, |bye| tournament.settings.points.of(bye));
        let place =
            standings.row_of(Competitor::from_index(player)).map(|row| row.place.to_string());
        let mut record = person(player + 1, entry)
            .right(POINTS, points(total))
            .right(PLACE, place.unwrap_or_default());
        for (round, outcome) in
            cards.of(Competitor::from_index(player)).iter().copied().chain(coming).enumerate()
        {
            let first = cell::column(round);
            let text = cell_text(outcome, postponed.contains(&(round, entry.id)));
            record = record.left(Columns(first, first + cell::RESULT), &text);
        }
        lines.push(record);
    }
    lines.extend(later_byes(tournament));
    Ok(lines)
}

fn person(number: usize, entry: &Entry) -> Record {
    let person = &entry.person;
    let sex = person.sex.map_or("", |sex| if sex == Sex::Male { "m" } else { "w" });
    let born = person.born.map(|born| match born {
        Born::Year(year) => year.to_string(),
        Born::Date(date) => date.format("%Y/%m/%d").to_string(),
    });
    // Part of a title or of a federation would be another one.
    let whole = |value: &Option<String>, columns: Columns| {
        value.clone().filter(|value| columns.holds(value)).unwrap_or_default()
    };
    Record::new("001")
        .right(NUMBER, number)
        .left(SEX, sex)
        .right(TITLE, whole(&person.title, TITLE))
        .left(NAME, &person.name)
        .right(RATING, entry.rating.map(|rating| rating.to_string()).unwrap_or_default())
        .left(FEDERATION, &whole(&person.federation, FEDERATION))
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
        Outcome::Bye(kind) => return format!("0000 - {}", bye_code(kind)),
        Outcome::Absent => return cell_text(Outcome::Bye(ByeKind::Zero), false),
    };
    format!(
        "{:>4} {} {}",
        opponent.index() + 1,
        if side == Side::White { 'w' } else { 'b' },
        mark.code()
    )
}

fn bye_code(kind: ByeKind) -> &'static str {
    match kind {
        ByeKind::Pairing => "U",
        ByeKind::Full => "F",
        ByeKind::Half => "H",
        ByeKind::Zero | ByeKind::Free => "Z",
    }
}

/// The bye of a player who will sit out a round that is still to be paired, for whatever reason.
fn absence(tournament: &Tournament, entry: &Entry, round: Round) -> Option<ByeKind> {
    let is_played = tournament.total_rounds().is_none_or(|last| round <= last);
    (is_played && !tournament.is_available(entry, round))
        .then(|| tournament.bye(round, entry.id).unwrap_or(ByeKind::Zero))
}

/// `240` for the rounds after the next. In cells, some engines would take them for played.
fn later_byes(tournament: &Tournament) -> Vec<Record> {
    let last_booked = tournament.byes.last_key_value().map(|(&(round, _), _)| round);
    let rounds = tournament.total_rounds().or(last_booked).into_iter().flat_map(Round::and_before);
    let mut lines = Vec::new();
    for round in rounds.filter(|&round| round > tournament.next_round()) {
        for kind in [ByeKind::Full, ByeKind::Half, ByeKind::Zero] {
            let away = (1..)
                .zip(&tournament.entries)
                .filter(|(_, entry)| absence(tournament, entry, round) == Some(kind));
            let numbers: Vec<usize> = away.map(|(number, _)| number).collect();
            if !numbers.is_empty() {
                let record = Record::of("240", bye_code(kind))
                    .right(Columns(7, 9), format!("{:03}", round.0));
                lines.push(record.players(11, numbers));
            }
        }
    }
    lines
}
