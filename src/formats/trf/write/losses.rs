//! What a tournament can hold and TRF cannot say, and where the two reference engines cannot follow.

use chrono::NaiveTime;

use super::heading::has_unusual_points;
use super::players::federation;
use crate::formats::trf::player::{FIDE_ID, NAME, TITLE};
use crate::formats::trf::team::records::TEAM_NAME;
use crate::game::Variant;
use crate::standings::{Standings, Trim};
use crate::text::{Message, msg};
use crate::tournament::settings::matches::Reserves;
use crate::tournament::settings::pairing::ColourRule;
use crate::tournament::{
    Competitor, Entry, GameResult, Person, Points, Speed, Strictness, System, Team, Tournament,
};

/// How many names a warning lists.
const NAMES_SHOWN: usize = 10;

pub fn warnings(standings: &Standings, text: &str) -> Vec<Message> {
    let tournament = standings.tournament();
    let settings = &tournament.settings;
    let is_swiss = settings.system == System::Swiss;
    let has_wish =
        tournament.separations.iter().any(|separation| separation.strictness == Strictness::Wish);
    let count =
        |test: fn(&Entry) -> bool| tournament.entries.iter().filter(|entry| test(entry)).count();
    let long_names = count(|entry| !NAME.holds(entry.name()));
    let long_codes = count(|Entry { person, .. }| {
        person.title.as_ref().is_some_and(|title| !TITLE.holds(title))
            || person.federation.is_some() && federation(person).is_none()
    });
    let long_teams = tournament.teams.iter().filter(|team| !TEAM_NAME.holds(&team.name)).count();
    let disqualified = tournament.competitors().filter(|it| it.disqualified.is_some()).count();
    let has_withdrawal = tournament.competitors().any(|it| it.withdrawn_from.is_some());
    let postponed = tournament.boards().filter(|(_, board)| board.postponed).count();
    let (unranked, unsaid) = (unranked(standings), unsaid(tournament));
    let own_colours =
        is_swiss && !tournament.is_of_teams() && settings.pairing.colour_rule != ColourRule::Fide;
    let warnings = [
        (settings.system == System::Knockout, msg!("trf-loses-knockout")),
        (settings.variant != Variant::default(), msg!("trf-loses-variant")),
        (own_colours, msg!("trf-loses-colour-rule")),
        (is_swiss && has_wish, msg!("trf-loses-wishes")),
        (settings.system.is_round_robin() && has_withdrawal, msg!("trf-loses-withdrawals")),
        (postponed > 0, msg!("trf-loses-postponed", count = postponed)),
        (disqualified > 0, msg!("trf-loses-disqualified", count = disqualified)),
        (!unranked.is_empty(), msg!("trf-loses-unranked", names = unranked.join("; "))),
        (!tournament.decisions.is_empty(), msg!("trf-loses-decisions")),
        (long_names > 0, msg!("trf-loses-long-names", count = long_names, limit = NAME.width())),
        (
            long_teams > 0,
            msg!("trf-loses-long-names", count = long_teams, limit = TEAM_NAME.width()),
        ),
        (long_codes > 0, msg!("trf-loses-long-titles", count = long_codes)),
        (!unsaid.is_empty(), msg!("trf-loses-facts", facts = unsaid)),
    ];
    applying(warnings).into_iter().chain(of_engines(standings, text)).collect()
}

/// Those who have no place for a reason that no other warning gives.
fn unranked<'t>(standings: &Standings<'t>) -> Vec<&'t str> {
    let tournament = standings.tournament();
    let placeless = Competitor::all(tournament.competitor_count())
        .filter(|&who| standings.row_of(who).is_none())
        .map(|who| tournament.competitor(who))
        .filter(|entrant| entrant.disqualified.is_none());
    let mut names: Vec<_> = placeless.map(|entrant| entrant.name).take(NAMES_SHOWN + 1).collect();
    names.iter_mut().skip(NAMES_SHOWN).for_each(|name| *name = "…");
    names
}

/// The facts that this tournament has, and for which no record exists.
fn unsaid(tournament: &Tournament) -> Vec<Message> {
    let (settings, next) = (&tournament.settings, tournament.next_round());
    let someone = |has: fn(&Person) -> bool| tournament.entries.iter().any(|it| has(&it.person));
    let some_team = |has: &dyn Fn(&Team) -> bool| tournament.teams.iter().any(has);
    let has_long_id = |it: &Person| it.fide_id.as_ref().is_some_and(|id| !FIDE_ID.holds(id));
    let (ranking, matches) = (&settings.ranking, &settings.matches);
    let is_away = |it: &Entry| !tournament.is_available(it, next);
    let has_lineups = !matches.women_boards.is_empty()
        || matches.reserves != Reserves::MoveUp
        || some_team(&|team| team.named.range(next..).next().is_some())
        || tournament.is_of_teams() && tournament.entries.iter().any(is_away);
    applying([
        (someone(|it| it.patronymic.is_some()), msg!("trf-fact-patronymics")),
        (someone(|it| it.club.is_some()), msg!("trf-fact-clubs")),
        (someone(|it| it.region.is_some()), msg!("trf-fact-regions")),
        (
            someone(|it| it.federation_number.is_some()) || someone(has_long_id),
            msg!("trf-fact-numbers"),
        ),
        (settings.speed != Speed::default(), msg!("trf-fact-speed")),
        (settings.timetable.values().any(|at| at.time() != NaiveTime::MIN), msg!("trf-fact-hours")),
        (tournament.entries.iter().any(|it| it.fixed_board.is_some()), msg!("trf-fact-boards")),
        (!ranking.categories.is_empty() || !ranking.prizes.is_empty(), msg!("trf-fact-prizes")),
        (ranking.stand_in_rating.is_some(), msg!("trf-fact-stand-in")),
        (some_team(&|team| team.captain.is_some() || team.coach.is_some()), msg!("trf-fact-staff")),
        (has_lineups, msg!("trf-fact-lineups")),
    ])
}

fn of_engines(standings: &Standings, text: &str) -> Vec<Message> {
    let tournament = standings.tournament();
    let points = &tournament.settings.points;
    let misread = standings.tiebreaks().iter();
    let misread = misread.filter(|it| it.all_must_meet || it.trim == Some(Trim::Successive));
    let misread: Vec<_> = misread.map(|tiebreak| &tiebreak.code).collect();
    let has_penalty = !tournament.is_of_teams() && text.contains("\n299 ");
    let is_below_zero = |who| standings.points(who) < Points::ZERO;
    let has_debt = Competitor::all(tournament.competitor_count()).any(is_below_zero);
    let has_split_forfeits = tournament.rounds.iter().any(|paired| {
        paired.matches.iter().any(|held| {
            let mut results = held.slots.iter().filter_map(|slot| paired.slot_result(slot));
            paired.score(held, points).result.is_some_and(GameResult::is_played)
                && !results.any(GameResult::is_played)
        })
    });
    let is_adjusted = tournament.is_of_teams() && !tournament.adjustments.is_empty();
    applying([
        (
            has_split_forfeits || is_adjusted && !tournament.byes.is_empty(),
            msg!("trf-engines-teams"),
        ),
        (has_penalty, msg!("trf-engines-penalty")),
        (has_debt && tournament.settings.system == System::Swiss, msg!("trf-engines-negative")),
        (!misread.is_empty(), msg!("trf-engines-tiebreaks", codes = misread)),
        (has_unusual_points(points) || points.zero_bye != Points::ZERO, msg!("trf-engines-points")),
        (!text.is_ascii(), msg!("trf-engines-letters")),
    ])
}

fn applying<const N: usize>(messages: [(bool, Message); N]) -> Vec<Message> {
    messages.into_iter().filter_map(|(applies, message)| applies.then_some(message)).collect()
}
