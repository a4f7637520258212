//! Knockouts: a seeded bracket of matches, in which each game is a round.
//!
//! Nothing of the bracket is stored. It is read from the start list, the boards and the decisions.

mod bracket;
mod duel;
mod referee;
#[cfg(test)]
mod tests;

pub use bracket::{Bracket, Stage};
pub use duel::{Berth, Duel, Verdict, Win};

use super::Fixtures;
use crate::game::Side;
use crate::text::{Message, msg};
use crate::tournament::{Cards, Competitor, Round, System, Tournament};

/// The games of the next round, once every game before it has a result and no match is level.
///
/// A match that is already won has no more games, so a round may have none.
pub fn fixtures(tournament: &Tournament) -> Fixtures {
    let (bracket, round) = (Bracket::of(tournament), tournament.next_round());
    let mut fixtures = Fixtures::default();
    let Some(stage) = bracket.stage_of(round) else {
        return fixtures;
    };
    let cards = tournament.competitor_cards(tournament.rounds.len());
    let id = |player: Competitor| tournament.competitor(player).id;
    for duel in stage.all_matches() {
        if let (Verdict::Open, Some(players)) = (duel.verdict, duel.players()) {
            let (white, black) = colours(tournament, &cards, players, round == stage.first_round);
            fixtures.pairs.push((id(white), id(black)));
        }
    }
    fixtures.free.extend(stage.matches.iter().filter_map(Duel::winner).map(id));
    fixtures
}

impl Tournament {
    /// The latest round, but for those that a knockout left empty because its final ended early.
    pub fn latest_round_with_games(&self) -> Option<Round> {
        self.paired_rounds()
            .rfind(|(_, paired)| paired.pairs().next().is_some())
            .map(|(round, _)| round)
    }
}

/// White and Black. A match opens with White for the player who has had it less, and otherwise
/// the higher seed changes colour, as in every later game of the match.
fn colours(
    tournament: &Tournament,
    cards: &Cards,
    [a, b]: [Competitor; 2],
    opens: bool,
) -> (Competitor, Competitor) {
    let (higher, lower) = (a.min(b), a.max(b));
    let sides = |player| cards.of(player).iter().filter_map(|outcome| Some(outcome.pairing()?.1));
    let surplus =
        |player| sides(player).map(|side| if side == Side::White { 1 } else { -1 }).sum::<i32>();
    let higher_is_white = if opens && surplus(higher) != surplus(lower) {
        surplus(higher) < surplus(lower)
    } else {
        match sides(higher).next_back() {
            Some(last) => last == Side::Black,
            None => tournament.settings.pairing.first_colour == Side::White,
        }
    };
    if higher_is_white { (higher, lower) } else { (lower, higher) }
}

/// A line for each who went on from a match that, once corrected, they had not won.
pub fn overturned(tournament: &Tournament) -> Vec<Message> {
    if tournament.settings.system != System::Knockout {
        return Vec::new();
    }
    let bracket = Bracket::of(tournament);
    let duels =
        bracket.stages.iter().flat_map(|stage| stage.matches.iter().map(move |it| (stage, it)));
    let line = |(stage, duel): (&Stage, &Duel)| match duel.verdict {
        Verdict::Won { winner, by: Win::AlreadyPaired } => {
            let name = tournament.competitor(winner).name;
            Some(msg!("knockout-overturned", name = name, stage = stage.name()))
        }
        _ => None,
    };
    duels.filter_map(line).collect()
}
