//! The field as the standings see it: competitors, each with a card of rounds and what they gave.
//!
//! Players and teams give the same cards, so every tie-break is written once. A team has two
//! scores, and each makes a field of its own.

use std::sync::OnceLock;

use super::counted::rounds_begun;
use super::scoring::Scoring;
use super::unranked::Unranked;
use super::value::Value;
use crate::tournament::{
    ByeKind, Competitor, Entrant, Entry, Outcome, Points, Rating, Score, TeamScore, Tournament,
};

/// The first rounds of a tournament, on one score.
#[derive(Debug)]
pub struct Field<'t> {
    pub tournament: &'t Tournament,
    /// The number of rounds counted.
    pub rounds: usize,
    /// Competitor by competitor, and round by round.
    outcomes: Vec<Outcome>,
    withdrawn: Vec<bool>,
    unranked: Vec<Option<Unranked>>,
    scoring: Scoring,
    scores: Vec<Points>,
    pub(super) shared: Shared,
    /// The field as Fore Buchholz sees it, if that differs.
    fore: Option<Box<Self>>,
    /// The same teams on their secondary score.
    secondary: Option<Box<Self>>,
}

/// Figures that others' tie-breaks look up, each worked out once and only if needed.
#[derive(Debug, Default)]
pub(super) struct Shared {
    pub adjusted_scores: OnceLock<Vec<Points>>,
    pub buchholz: OnceLock<Vec<Option<Value>>>,
    pub performances: OnceLock<Vec<Option<Value>>>,
    pub perfect_performances: OnceLock<Vec<Option<Value>>>,
    pub most_pairings: OnceLock<usize>,
    pub board_points: OnceLock<Vec<Points>>,
}

impl<'t> Field<'t> {
    pub fn new(tournament: &'t Tournament, rounds: usize) -> Self {
        let paired = tournament.rounds.len().max(rounds);
        let cards = tournament.competitor_cards(paired);
        let everybody = || Competitor::all(tournament.competitor_count());
        // The latest standings know of a withdrawal from a round that is paired but has not begun.
        let known = if rounds >= rounds_begun(tournament) { paired } else { rounds };
        let has_withdrawn =
            |one: Entrant| one.withdrawn_from.is_some_and(|gone| gone.index() <= known);
        let withdrawn: Vec<bool> = tournament.competitors().map(has_withdrawn).collect();
        let why = |one| Unranked::of(tournament, one, cards.of(one), withdrawn[one]);
        let unranked: Vec<_> = everybody().map(why).collect();
        // A game against an annulled opponent is as if the round had been free.
        let counted = |&outcome: &Outcome| match outcome.pairing() {
            Some((opponent, _)) if unranked[opponent] == Some(Unranked::Annulled) => {
                Outcome::Bye(ByeKind::Free)
            }
            _ => outcome,
        };
        let outcomes: Vec<_> =
            everybody().flat_map(|one| cards.of(one)[..rounds].iter().map(counted)).collect();
        let on = |score| {
            let scoring = Scoring::of(tournament, rounds, &outcomes, score);
            let (withdrawn, unranked) = (withdrawn.clone(), unranked.clone());
            let field =
                Self::scored(tournament, rounds, outcomes.clone(), withdrawn, unranked, scoring);
            Self { fore: field.with_last_round_drawn().map(Box::new), ..field }
        };
        let primary = tournament.is_of_teams().then_some(tournament.settings.matches.primary);
        let secondary = primary.map(|primary| Box::new(on(Some(primary.other()))));
        Self { secondary, ..on(primary) }
    }

    fn scored(
        tournament: &'t Tournament,
        rounds: usize,
        outcomes: Vec<Outcome>,
        withdrawn: Vec<bool>,
        unranked: Vec<Option<Unranked>>,
        scoring: Scoring,
    ) -> Self {
        let score = |index| scoring.earned[index * rounds..][..rounds].iter().copied().sum();
        let scores = (0..unranked.len()).map(score).collect();
        let (shared, fore, secondary) = Default::default();
        Self {
            tournament,
            rounds,
            outcomes,
            withdrawn,
            unranked,
            scoring,
            scores,
            shared,
            fore,
            secondary,
        }
    }

    /// `None` until the tournament's last round is counted.
    fn with_last_round_drawn(&self) -> Option<Self> {
        let last = self.tournament.total_rounds().or(self.tournament.latest_round());
        last.filter(|last| last.index() < self.rounds)?;
        let (mut outcomes, mut scoring) = (self.outcomes.clone(), self.scoring.clone());
        for at in (self.rounds - 1..outcomes.len()).step_by(self.rounds) {
            if let Some((opponent, side)) = outcomes[at].pairing() {
                outcomes[at] = Outcome::Game { opponent, side, score: Score::Draw, rated: false };
                scoring.earned[at] = scoring.draw;
            }
        }
        let (withdrawn, unranked) = (self.withdrawn.clone(), self.unranked.clone());
        Some(Self::scored(self.tournament, self.rounds, outcomes, withdrawn, unranked, scoring))
    }

    /// The field with every pairing of the tournament's last round turned into a played draw.
    pub(super) fn fore(&self) -> &Self {
        self.fore.as_deref().unwrap_or(self)
    }

    /// The teams on their secondary score. Players have only the one.
    pub fn secondary(&self) -> &Self {
        self.secondary.as_deref().unwrap_or(self)
    }

    /// The field on one of a team's two scores, or with `None` on the primary.
    pub fn on(&self, score: impl Into<Option<TeamScore>>) -> &Self {
        let score = score.into();
        if score.is_none() || score == self.scoring.of_teams { self } else { self.secondary() }
    }

    /// Which of a team's scores this field is on. `None` for players.
    pub fn team_score(&self) -> Option<TeamScore> {
        self.scoring.of_teams
    }

    pub fn competitors(&self) -> impl ExactSizeIterator<Item = Competitor> + Clone + use<> {
        Competitor::all(self.scores.len())
    }

    pub fn entrant(&self, competitor: Competitor) -> Entrant<'t> {
        self.tournament.competitor(competitor)
    }

    /// `None` for a team.
    pub fn player(&self, competitor: Competitor) -> Option<&'t Entry> {
        (!self.tournament.is_of_teams()).then(|| &self.tournament.entries[competitor])
    }

    /// The outcomes, from round 1.
    pub fn card(&self, competitor: Competitor) -> &[Outcome] {
        &self.outcomes[competitor.index() * self.rounds..][..self.rounds]
    }

    /// What each round gave, from round 1.
    pub fn earned(&self, competitor: Competitor) -> &[Points] {
        &self.scoring.earned[competitor.index() * self.rounds..][..self.rounds]
    }

    /// The played games: the index of the round, the opponent and how it ended.
    pub fn games(
        &self,
        competitor: Competitor,
    ) -> impl Iterator<Item = (usize, Competitor, Score)> + Clone {
        self.card(competitor).iter().enumerate().filter_map(|(round, outcome)| match *outcome {
            Outcome::Game { opponent, score, .. } => Some((round, opponent, score)),
            _ => None,
        })
    }

    /// The points from the rounds alone. Opponents' tie-breaks use these, so that a penalty costs
    /// them nothing.
    pub fn score(&self, competitor: Competitor) -> Points {
        self.scores[competitor]
    }

    /// The points with penalties and bonuses.
    pub fn points(&self, competitor: Competitor) -> Points {
        self.scores[competitor] + self.scoring.adjustments[competitor]
    }

    /// FIDE's `W`: what a round that is won gives, on every board if the score is game points.
    pub fn win(&self) -> Points {
        self.scoring.win
    }

    /// FIDE's `D`.
    pub fn draw(&self) -> Points {
        self.scoring.draw
    }

    pub fn has_withdrawn(&self, competitor: Competitor) -> bool {
        self.withdrawn[competitor]
    }

    pub fn unranked(&self, competitor: Competitor) -> Option<Unranked> {
        self.unranked[competitor]
    }

    pub fn is_round_robin(&self) -> bool {
        self.tournament.settings.system.is_round_robin()
    }

    /// The rating that tie-breaks use.
    pub fn rating(&self, competitor: Competitor) -> Option<Rating> {
        self.player(competitor)?.rating.or(self.tournament.settings.ranking.stand_in_rating)
    }

    /// The players whose lack of a rating rules out the rating tie-breaks.
    pub fn unrated(&self) -> impl Iterator<Item = Competitor> {
        let is_out =
            |one| matches!(self.unranked[one], Some(Unranked::Annulled | Unranked::NeverCame));
        self.competitors().filter(move |&one| !is_out(one) && self.rating(one).is_none())
    }

    /// The number of counted games, or matches, that have no result yet.
    pub fn missing_results(&self) -> usize {
        let counted =
            self.competitors().filter(|&one| self.unranked[one] != Some(Unranked::Annulled));
        let outcomes = counted.flat_map(|one| self.card(one));
        outcomes.filter(|outcome| matches!(outcome, Outcome::Pending { .. })).count() / 2
    }
}
