//! Reading a knockout's duels from the cards of those who play them.

use std::cmp::{Ordering, Reverse};

use super::duel::{Berth, Duel, Verdict, Win};
use crate::tournament::{
    Board, Cards, Competitor, Decision, GameResult, Outcome, Points, Round, Score, Tournament,
    board_count,
};

/// Reads the duels of one stage from the rounds that count.
pub(super) struct Referee<'t> {
    pub tournament: &'t Tournament,
    pub cards: &'t Cards,
    /// Each round of the stage that counts, with the place in it of each competitor's pair.
    pub places: Vec<(Round, Vec<Option<usize>>)>,
    pub last_round: Round,
}

impl Referee<'_> {
    pub fn judge(&self, berths: [Berth; 2]) -> Duel {
        match berths {
            [Berth::Player(a), Berth::Player(b)] => self.judge_meetings([a, b]),
            [Berth::Awaited, _] | [_, Berth::Awaited] => Duel::unplayed(berths, Verdict::Open),
            [Berth::Player(winner), _] | [_, Berth::Player(winner)] => {
                Duel::unplayed(berths, Verdict::Won { winner, by: Win::Bye })
            }
            [Berth::Empty, Berth::Empty] => Duel::unplayed(berths, Verdict::Void),
        }
    }

    /// The place in the stage's first round at which these two meet.
    pub fn opening_place(&self, a: Competitor, b: Competitor) -> Option<usize> {
        let (_, places) = self.places.first()?;
        places[a].filter(|_| places[a] == places[b])
    }

    fn judge_meetings(&self, two @ [a, b]: [Competitor; 2]) -> Duel {
        let shared = |(round, places): &(Round, Vec<Option<usize>>)| {
            Some((*round, places[a].filter(|_| places[a] == places[b])?))
        };
        let meetings: Vec<(Round, usize)> = self.places.iter().filter_map(shared).collect();
        let outcomes = two.map(|one| {
            Vec::from_iter(meetings.iter().map(|(round, _)| self.cards.of(one)[round.index()]))
        });
        let mut duel = Duel::unplayed(two.map(Berth::Player), Verdict::Open);
        let mut boards = [Vec::new(), Vec::new()];
        if self.tournament.is_of_teams() {
            boards = two.map(|team| self.board_totals(team, &meetings));
            duel.scores = boards.each_ref().map(|totals| totals.iter().copied().sum());
        } else {
            let points = self.tournament.settings.points;
            duel.scores = outcomes.each_ref().map(|own| own.iter().map(|&o| points.of(o)).sum());
        }
        duel.games = meetings.iter().flat_map(|&(round, place)| self.games(round, place)).collect();
        duel.verdict = self.verdict(two, &outcomes, &boards, &duel.games);
        if let Verdict::Won { by: Win::Decision(_), .. } = duel.verdict {
            duel.note = self.decision(two).and_then(|decision| decision.note.clone());
        }
        duel
    }

    /// The one board of two players, or those of a match.
    fn games(&self, round: Round, place: usize) -> Vec<(Round, Board)> {
        let paired = &self.tournament.rounds[round.index()];
        let Some(held) = paired.matches.get(place) else {
            return vec![(round, paired.boards[place])];
        };
        held.slots.iter().filter_map(|slot| Some((round, *paired.board_at(slot)?))).collect()
    }

    /// A team's points on each board, over these matches.
    fn board_totals(&self, team: Competitor, meetings: &[(Round, usize)]) -> Vec<Points> {
        let settings = &self.tournament.settings;
        let mut totals = vec![Points::ZERO; settings.matches.board_count()];
        for &(round, place) in meetings {
            let paired = &self.tournament.rounds[round.index()];
            let held = &paired.matches[place];
            for (total, slot) in totals.iter_mut().zip(&held.slots) {
                let own =
                    paired.slot_result(slot).zip(held.side_of(self.tournament.teams[team].id));
                *total += own
                    .map_or(Points::ZERO, |(result, side)| settings.points.of_result(result, side));
            }
        }
        totals
    }

    fn verdict(
        &self,
        two: [Competitor; 2],
        outcomes: &[Vec<Outcome>; 2],
        boards: &[Vec<Points>; 2],
        games: &[(Round, Board)],
    ) -> Verdict {
        let halves: [usize; 2] = outcomes.each_ref().map(|own| own.iter().map(half_games).sum());
        let unpaired = usize::from(self.tournament.settings.pairing.match_games)
            .saturating_sub(self.places.len());
        let open = outcomes[0].iter().filter(|outcome| matches!(outcome, Outcome::Pending { .. }));
        let to_come = unpaired + open.count();
        if to_come > 0 && halves[0].abs_diff(halves[1]) <= 2 * to_come {
            return Verdict::Open;
        }
        // Two players have no board totals, so only their games can part them.
        let [a, b] = boards;
        let sum = |totals: &[Points]| totals.iter().copied().sum::<Points>();
        let tests = [
            (halves[0].cmp(&halves[1]).then(sum(a).cmp(&sum(b))), Win::Score),
            (Reverse(board_count(a)).cmp(&Reverse(board_count(b))), Win::BoardCount),
            (a.cmp(b), Win::TopBoards),
        ];
        if let Some((order, by)) = tests.into_iter().find(|(order, _)| order.is_ne()) {
            return Verdict::Won { winner: two[usize::from(order == Ordering::Less)], by };
        }
        let nobody_came = sum(a) == Points::ZERO
            && games.iter().all(|(_, board)| board.result == Some(GameResult::DoubleForfeit));
        match self.decision(two) {
            Some(decision) => {
                let place = |&one: &Competitor| {
                    decision.order.iter().position(|&id| id == self.tournament.competitor(one).id)
                };
                let winner = std::cmp::min_by_key(two[0], two[1], place);
                Verdict::Won { winner, by: Win::Decision(decision.method) }
            }
            None if nobody_came => Verdict::Void,
            None => Verdict::Level,
        }
    }

    fn decision(&self, two: [Competitor; 2]) -> Option<&Decision> {
        let ids = two.map(|one| self.tournament.competitor(one).id);
        self.tournament.decisions.iter().rfind(|decision| {
            decision.round == self.last_round && ids.iter().all(|id| decision.order.contains(id))
        })
    }
}

/// What a game counts for in its duel, whatever the points: two halves for a win, one for a draw.
fn half_games(outcome: &Outcome) -> usize {
    match outcome {
        Outcome::Game { score: Score::Win, .. } | Outcome::Forfeit { won: true, .. } => 2,
        Outcome::Game { score: Score::Draw, .. } => 1,
        _ => 0,
    }
}
