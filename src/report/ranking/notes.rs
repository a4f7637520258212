//! The sentences under a table: what it leaves out, and what it rests on.

use crate::standings::category::Gap;
use crate::standings::{Standings, Unranked};
use crate::text::{Arg, Message, msg};
use crate::tournament::settings::ranking::Affiliation;
use crate::tournament::{Competitor, Decision, Entrant, EntryId, Points, System};

/// How many names a sentence lists before it counts the rest.
const NAMES_SHOWN: usize = 20;

/// Some names, as a list in a sentence.
pub fn names<'a>(entrants: impl IntoIterator<Item = Entrant<'a>>) -> Arg {
    shortened(entrants.into_iter().map(|entrant| entrant.cited()))
}

/// A list of players that counts those beyond the first few.
pub fn shortened(mut players: impl Iterator<Item = Message>) -> Arg {
    let mut list: Vec<Arg> = players.by_ref().take(NAMES_SHOWN).map(Into::into).collect();
    match players.count() {
        0 => {}
        more => list.push(msg!("ranking-more-players", count = more).into()),
    }
    Arg::List(list)
}

/// Says that results are missing, if they are.
pub fn provisional(standings: &Standings) -> Option<Message> {
    let (tournament, mut missing) = (standings.tournament(), standings.field.missing_results());
    if missing > 0 && tournament.is_of_teams() {
        // Those are open matches, and results are entered board by board.
        let counted =
            tournament.boards().filter(|(round, _)| round.index() < standings.field.rounds);
        missing = counted.filter(|(_, board)| board.result.is_none()).count();
    }
    (missing > 0)
        .then(|| msg!("standings-provisional", tournament = &tournament.name, count = missing))
}

/// Says that the games of a round that has not begun are still to come. The standings themselves
/// say nothing of it, so that pairing leaves them as they were.
pub fn not_begun(standings: &Standings) -> Option<Message> {
    let tournament = standings.tournament();
    let boards =
        tournament.rounds.iter().skip(standings.field.rounds).flat_map(|paired| &paired.boards);
    let missing = boards.filter(|board| board.result.is_none()).count();
    (missing > 0 && standings.field.missing_results() == 0)
        .then(|| msg!("standings-provisional", tournament = &tournament.name, count = missing))
}

/// Everything that a reader of the standings should know, the legend aside.
pub fn about(standings: &Standings) -> Vec<Message> {
    let mut notes = Vec::from_iter(provisional(standings));
    let looks_ahead =
        standings.round().is_some_and(|round| round.index() + 1 < standings.field.rounds);
    notes.extend(looks_ahead.then(|| msg!("standings-in-advance")));
    notes.extend(skipped(standings));
    notes.extend(adjustments(standings, |_| true));
    notes.extend(unranked(standings));
    let is_knockout = standings.tournament().settings.system == System::Knockout;
    notes.extend(is_knockout.then(|| msg!("standings-knockout")));
    notes.extend(standings.decisions().map(|decision| self::decision(standings, decision)));
    notes
}

/// Why each tie-break that is skipped is so.
pub fn skipped(standings: &Standings) -> impl Iterator<Item = Message> {
    let reasons = (0..standings.tiebreaks().len()).filter_map(|step| standings.skipped(step));
    reasons.map(|reason| msg!("standings-skipped", reason = reason.clone()))
}

/// The names of the tie-breaks, in the order in which they apply.
pub fn legend(standings: &Standings) -> Option<Message> {
    let mut kinds: Vec<_> = Vec::new();
    for tiebreak in standings.tiebreaks() {
        if !kinds.contains(&tiebreak.kind) {
            kinds.push(tiebreak.kind);
        }
    }
    let names: Vec<Message> = kinds
        .iter()
        .map(|kind| msg!("tiebreak-legend", code = kind.to_string(), name = kind.name()))
        .collect();
    (!names.is_empty()).then(|| msg!("legend-tiebreaks", tiebreaks = names))
}

/// The penalties and bonuses that count, of the players who are `wanted`.
pub fn adjustments(
    standings: &Standings,
    wanted: impl Fn(EntryId) -> bool,
) -> impl Iterator<Item = Message> {
    let tournament = standings.tournament();
    let counted =
        tournament.adjustments.iter().filter(|given| given.round.index() < standings.field.rounds);
    counted.filter(move |given| wanted(given.entry)).map(|given| {
        let name = tournament.entrant(given.entry).name;
        let (round, reason) = (given.round, &given.reason);
        if tournament.is_of_teams() {
            let (matches, games) = (given.points, given.game_points);
            msg!(
                "standings-team-adjusted",
                name = name,
                matches = matches,
                games = games,
                round = round,
                reason = reason
            )
        } else if given.points < Points::ZERO {
            let points = Points::ZERO - given.points;
            msg!("standings-penalty", name = name, points = points, round = round, reason = reason)
        } else {
            msg!(
                "standings-bonus",
                name = name,
                points = given.points,
                round = round,
                reason = reason
            )
        }
    })
}

fn unranked(standings: &Standings) -> Vec<Message> {
    let field = &standings.field;
    let never_came = |&player: &Competitor| field.unranked(player) == Some(Unranked::NeverCame);
    let (absent, others): (Vec<_>, Vec<_>) = field.competitors().partition(never_came);
    let mut notes: Vec<_> =
        others.into_iter().filter_map(|player| why_unranked(standings, player)).collect();
    if !absent.is_empty() {
        notes.push(msg!(
            "standings-never-came",
            names = names(absent.iter().map(|&player| field.entrant(player)))
        ));
    }
    notes
}

/// Why a player has no place, if they have none.
pub fn why_unranked(standings: &Standings, player: Competitor) -> Option<Message> {
    let entry = standings.field.entrant(player);
    Some(match standings.field.unranked(player)? {
        Unranked::Disqualified => {
            let reason = entry.disqualified.unwrap_or_default();
            msg!("standings-disqualified", name = entry.name, reason = reason)
        }
        Unranked::Guest => msg!("standings-guest", name = entry.name),
        Unranked::Annulled if entry.disqualified.is_some() => {
            let reason = entry.disqualified.unwrap_or_default();
            msg!("standings-annulled-disqualified", name = entry.name, reason = reason)
        }
        Unranked::Annulled => msg!("standings-annulled", name = entry.name),
        Unranked::NeverCame => msg!("standings-never-came", names = entry.cited()),
    })
}

/// How a tie was settled, and in which order.
pub fn decision(standings: &Standings, decision: &Decision) -> Message {
    let tournament = standings.tournament();
    let order = names(decision.order.iter().map(|&id| tournament.entrant(id)));
    let gave_a_place = |&id| {
        tournament.competitor_of(id).and_then(|one| standings.decision(one)) == Some(decision)
    };
    if decision.order.iter().any(gave_a_place) {
        msg!("standings-decision", method = method(decision), names = order)
    } else {
        msg!("standings-decision-idle", method = method(decision), names = order)
    }
}

/// How a decision was reached, with the arbiter's note.
pub fn method(decision: &Decision) -> Message {
    match &decision.note {
        Some(note) => msg!("decision-with-note", method = decision.method.as_reason(), note = note),
        None => decision.method.as_reason(),
    }
}

/// Names the players whom a category could not count. They are in order of gap.
pub fn gaps(standings: &Standings, unknown: &[(Gap, Competitor)]) -> impl Iterator<Item = Message> {
    unknown.chunk_by(|a, b| a.0 == b.0).map(|lacking| {
        let names = names(lacking.iter().map(|&(_, player)| standings.field.entrant(player)));
        match lacking[0].0 {
            Gap::Born => msg!("category-no-birth-date", names = names),
            Gap::Sex => msg!("category-no-sex", names = names),
        }
    })
}

/// Names the tournaments that a table spans, and says which of them are not finished.
pub fn sources(all: &[Standings]) -> Vec<Message> {
    let listed = |wanted: fn(&Standings) -> bool| {
        let names =
            all.iter().filter(|standings| wanted(standings)).map(|s| s.tournament().name.as_str());
        Some(names.collect::<Vec<_>>()).filter(|names| !names.is_empty())
    };
    let several = listed(|_| true).filter(|names| names.len() > 1);
    let unfinished = listed(|standings| !standings.is_final());
    let several = several.map(|names| msg!("ranking-sources", tournaments = names));
    several
        .into_iter()
        .chain(unfinished.map(|names| msg!("ranking-unfinished", tournaments = names)))
        .collect()
}

/// Names the players who count for no team.
pub fn unaffiliated(by: Affiliation, names: Arg) -> Message {
    match by {
        Affiliation::Club => msg!("teams-no-club", names = names),
        Affiliation::Region => msg!("teams-no-region", names = names),
        Affiliation::Federation => msg!("teams-no-federation", names = names),
    }
}
