//! The field as the standings see it: every player's rounds, and who is ranked at all.

use super::tiebreak::Shared;
use crate::tournament::settings::ranking::EarlyWithdrawal;
use crate::tournament::{
    ByeKind, Cards, Competitor, Entry, Outcome, PointSystem, Points, Rating, Score, System,
    Tournament,
};

/// Why a player has no place.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unranked {
    /// Their games stand for their opponents.
    Disqualified,
    /// They left a round robin with under half of their games played, which count for nobody.
    Annulled,
    /// They never checked in, and so were never paired.
    NeverCame,
}

/// The first rounds of a tournament. A player is an index into its entries.
#[derive(Debug)]
pub struct Field<'t> {
    pub tournament: &'t Tournament,
    /// The number of rounds counted.
    pub rounds: usize,
    outcomes: Vec<Outcome>,
    scores: Vec<Points>,
    unranked: Vec<Option<Unranked>>,
    pub(super) shared: Shared,
    /// The field as Fore Buchholz sees it, if that differs.
    fore: Option<Box<Field<'t>>>,
}

impl<'t> Field<'t> {
    pub fn new(tournament: &'t Tournament, rounds: usize) -> Self {
        let cards = tournament.cards(tournament.rounds.len().max(rounds));
        let players = Competitor::all(tournament.entries.len());
        let unranked: Vec<_> =
            players.clone().map(|player| unranked(tournament, &cards, player, rounds)).collect();
        // A game against an annulled player is as if the round had been free.
        let counted = |&outcome: &Outcome| match outcome.pairing() {
            Some((opponent, _)) if unranked[opponent] == Some(Unranked::Annulled) => {
                Outcome::Bye(ByeKind::Free)
            }
            _ => outcome,
        };
        let outcomes =
            players.flat_map(|player| cards.of(player)[..rounds].iter().map(counted)).collect();
        let field = Self::with_outcomes(tournament, rounds, outcomes, unranked);
        Self { fore: field.with_last_round_drawn().map(Box::new), ..field }
    }

    fn with_outcomes(
        tournament: &'t Tournament,
        rounds: usize,
        outcomes: Vec<Outcome>,
        unranked: Vec<Option<Unranked>>,
    ) -> Self {
        let worth = |&outcome| tournament.settings.points.of(outcome);
        let scores = (0..unranked.len())
            .map(|player| outcomes[player * rounds..][..rounds].iter().map(worth).sum());
        let scores = scores.collect();
        Self {
            tournament,
            rounds,
            outcomes,
            scores,
            unranked,
            shared: Shared::default(),
            fore: None,
        }
    }

    /// `None` until the tournament's last round is counted.
    fn with_last_round_drawn(&self) -> Option<Self> {
        let last = self.tournament.total_rounds().or(self.tournament.latest_round());
        last.filter(|last| last.index() < self.rounds)?;
        let mut outcomes = self.outcomes.clone();
        for outcome in outcomes.iter_mut().skip(self.rounds - 1).step_by(self.rounds) {
            if let Some((opponent, side)) = outcome.pairing() {
                *outcome = Outcome::Game { opponent, side, score: Score::Draw, rated: false };
            }
        }
        Some(Self::with_outcomes(self.tournament, self.rounds, outcomes, self.unranked.clone()))
    }

    /// The field with every pairing of the tournament's last round turned into a played draw.
    pub(super) fn fore(&self) -> &Self {
        self.fore.as_deref().unwrap_or(self)
    }

    pub fn competitors(&self) -> impl ExactSizeIterator<Item = Competitor> + Clone + use<> {
        Competitor::all(self.scores.len())
    }

    pub fn entry(&self, player: Competitor) -> &'t Entry {
        &self.tournament.entries[player]
    }

    /// The player's outcomes, from round 1.
    pub fn card(&self, player: Competitor) -> &[Outcome] {
        &self.outcomes[player.index() * self.rounds..][..self.rounds]
    }

    /// The player's played games: the index of the round, the opponent and how it ended.
    pub fn games(
        &self,
        player: Competitor,
    ) -> impl Iterator<Item = (usize, Competitor, Score)> + Clone {
        self.card(player).iter().enumerate().filter_map(|(round, outcome)| match *outcome {
            Outcome::Game { opponent, score, .. } => Some((round, opponent, score)),
            _ => None,
        })
    }

    /// The points from the rounds alone. Tie-breaks use these, so that a penalty costs the
    /// offender's opponents nothing.
    pub fn score(&self, player: Competitor) -> Points {
        self.scores[player]
    }

    pub fn unranked(&self, player: Competitor) -> Option<Unranked> {
        self.unranked[player]
    }

    pub fn point_system(&self) -> &'t PointSystem {
        &self.tournament.settings.points
    }

    pub fn is_round_robin(&self) -> bool {
        self.tournament.settings.system.is_round_robin()
    }

    /// The rating that tie-breaks use.
    pub fn rating(&self, player: Competitor) -> Option<Rating> {
        self.entry(player).rating.or(self.tournament.settings.ranking.stand_in_rating)
    }

    /// The players whose lack of a rating rules out the rating tie-breaks.
    pub fn unrated(&self) -> impl Iterator<Item = Competitor> {
        let takes_part =
            |player| matches!(self.unranked[player], None | Some(Unranked::Disqualified));
        self.competitors()
            .filter(move |&player| takes_part(player) && self.rating(player).is_none())
    }

    /// The number of counted boards that have no result yet.
    pub fn missing_results(&self) -> usize {
        let counted =
            self.competitors().filter(|&player| self.unranked[player] != Some(Unranked::Annulled));
        counted
            .flat_map(|player| self.card(player))
            .filter(|o| matches!(o, Outcome::Pending { .. }))
            .count()
            / 2
    }
}

fn unranked(
    tournament: &Tournament,
    cards: &Cards,
    player: Competitor,
    rounds: usize,
) -> Option<Unranked> {
    let (entry, card) = (&tournament.entries[player], cards.of(player));
    let never_paired = || card.iter().all(|&outcome| outcome == Outcome::Absent);
    if entry.disqualified.is_some() {
        Some(Unranked::Disqualified)
    } else if entry.withdrawn_from.is_some_and(|gone| gone.index() <= rounds)
        && is_annulled(tournament, card)
    {
        Some(Unranked::Annulled)
    } else if tournament.settings.entry.check_in && !entry.checked_in && never_paired() {
        Some(Unranked::NeverCame)
    } else {
        None
    }
}

/// Whether a withdrawn player with this card played under half of a round robin's games.
fn is_annulled(tournament: &Tournament, card: &[Outcome]) -> bool {
    let cycles = match tournament.settings.system {
        System::RoundRobin => 1,
        System::DoubleRoundRobin => 2,
        System::Swiss | System::Knockout => return false,
    };
    let played = card.iter().filter(|outcome| matches!(outcome, Outcome::Game { .. })).count();
    tournament.settings.ranking.early_withdrawal == EarlyWithdrawal::Annul
        && 2 * played < cycles * (tournament.entries.len() - 1)
}
