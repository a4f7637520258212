//! Who sits out a round.

use super::record::Record;
use crate::formats::trf::line::Columns;
use crate::tournament::{ByeKind, Competitor, Round, System, Tournament};

pub fn code(kind: ByeKind) -> &'static str {
    match kind {
        ByeKind::Pairing => "U",
        ByeKind::Full => "F",
        ByeKind::Half => "H",
        ByeKind::Zero | ByeKind::Free => "Z",
    }
}

/// The bye of one who will sit out a round that is still to be paired, for whatever reason.
pub fn absence(tournament: &Tournament, who: Competitor, round: Round) -> Option<ByeKind> {
    let is_played = tournament.total_rounds().is_none_or(|last| round <= last);
    (is_played && !tournament.takes(who, round))
        .then(|| tournament.bye(round, tournament.competitor(who).id).unwrap_or(ByeKind::Zero))
}

/// `240`. Players have it for the rounds after the next, whose cells some engines would take for
/// played. Teams have no cells, so in a Swiss they have it for every round.
pub fn lines(tournament: &Tournament) -> Vec<Record> {
    let next = tournament.next_round();
    let is_team_swiss = tournament.is_of_teams() && tournament.settings.system == System::Swiss;
    let last_booked = tournament.byes.last_key_value().map(|(&(round, _), _)| round);
    let last = tournament.total_rounds().or(last_booked.max(Some(next)));
    let mut lines = Vec::new();
    for round in last.into_iter().flat_map(Round::and_before) {
        if round <= next && !is_team_swiss {
            continue;
        }
        let sat_out = |who: Competitor| {
            let Some(paired) = tournament.round(round) else {
                return absence(tournament, who, round);
            };
            let team = tournament.competitor(who).id;
            let bye = tournament.bye(round, team).unwrap_or(ByeKind::Zero);
            paired.match_of(team).is_none().then_some(bye)
        };
        let byes: Vec<_> = Competitor::all(tournament.competitor_count()).map(sat_out).collect();
        for kind in [ByeKind::Full, ByeKind::Half, ByeKind::Zero] {
            let away = (1..).zip(&byes).filter(|&(_, &bye)| bye == Some(kind));
            let numbers: Vec<usize> = away.map(|(number, _)| number).collect();
            if !numbers.is_empty() {
                let record =
                    Record::of("240", code(kind)).right(Columns(7, 9), format!("{:03}", round.0));
                lines.push(record.numbers(11, numbers));
            }
        }
    }
    lines
}
