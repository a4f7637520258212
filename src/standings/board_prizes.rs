//! Where teams meet: the players of each board, ranked for its prize.

use std::cmp::Reverse;

use super::elo::{self, Performance};
use super::ladder::Ladder;
use super::{Standings, Unranked, Value};
use crate::tournament::settings::ranking::{BoardMerit, BoardPrizes};
use crate::tournament::{Competitor, Entry, Outcome, Points, Team};

/// One player's played games, on whichever board.
#[derive(Debug, Clone, PartialEq)]
pub struct BoardRow<'t> {
    pub entry: &'t Entry,
    pub team: &'t Team,
    /// `None` with too few games, or outside the competition.
    pub place: Option<usize>,
    pub games: usize,
    pub points: Points,
    /// Of the most that the games could give.
    pub percentage: Option<Value>,
    pub performance: Option<i64>,
}

impl<'t> Standings<'t> {
    /// Each board's players, best first. A player belongs to the board on which they sat most
    /// often, and of two such to the higher, so that nobody competes for two prizes.
    pub fn boards(&self, rules: BoardPrizes) -> Vec<Vec<BoardRow<'t>>> {
        let tournament = self.tournament();
        let (cards, indices) = (tournament.cards(self.field.rounds), tournament.entry_indices());
        let sittings = self.sittings();
        let mut boards = vec![Vec::new(); tournament.settings.matches.board_count()];
        for (competitor, team) in self.field.competitors().zip(&tournament.teams) {
            for player in team.squad.iter().map(|id| Competitor::from_index(indices[id])) {
                let counts = sittings[player].iter().enumerate().filter(|&(_, &count)| count > 0);
                if let Some((board, _)) = counts.min_by_key(|&(_, count)| Reverse(count)) {
                    let row = self.board_row(team, player, cards.of(player));
                    let competes = !matches!(
                        self.field.unranked(competitor),
                        Some(Unranked::Disqualified | Unranked::Guest)
                    ) && row.entry.disqualified.is_none()
                        && !tournament.settings.ranking.guests.contains(&row.entry.id)
                        && row.games >= rules.least_games.max(1).into();
                    boards[board].push((row, competes));
                }
            }
        }
        boards
            .into_iter()
            .map(|rows| ranked(&rows, rules.by.unwrap_or(BoardMerit::Points)))
            .collect()
    }

    /// How often each player sat at each board.
    fn sittings(&self) -> Vec<Vec<usize>> {
        let (tournament, indices) = (self.tournament(), self.tournament().entry_indices());
        let mut counts = vec![vec![0; tournament.settings.matches.board_count()]; indices.len()];
        let rounds = tournament.rounds.iter().take(self.field.rounds);
        for held in rounds.flat_map(|paired| &paired.matches) {
            for (board, slot) in held.slots.iter().enumerate() {
                slot.players.iter().flatten().for_each(|id| counts[indices[id]][board] += 1);
            }
        }
        counts
    }

    fn board_row(&self, team: &'t Team, player: Competitor, card: &[Outcome]) -> BoardRow<'t> {
        let (entries, settings) = (&self.tournament().entries, &self.tournament().settings);
        let played = card.iter().filter(|outcome| matches!(outcome, Outcome::Game { .. }));
        let points: Points = played.clone().map(|&game| settings.points.of(game)).sum();
        let games = played.clone().count();
        let most = games * settings.points.win.hundredths() as usize;
        let (opponents, score) = elo::tally(played.filter_map(|game| match *game {
            Outcome::Game { opponent, score, .. } => {
                Some((entries[opponent].rating.or(settings.ranking.stand_in_rating)?, score))
            }
            _ => None,
        }));
        BoardRow {
            entry: &entries[player],
            team,
            place: None,
            games,
            points,
            percentage: Value::whole(100 * i64::from(points.hundredths())).per(most),
            performance: Performance::of(&opponents, score).map(|made| made.rating()),
        }
    }
}

/// By the merit, then points, percentage and performance. Those who do not compete come last.
fn ranked<'t>(rows: &[(BoardRow<'t>, bool)], by: BoardMerit) -> Vec<BoardRow<'t>> {
    let mut ladder = Ladder::new(Competitor::all(rows.len()));
    ladder.split_by_key((), |at| {
        let (row, competes) = &rows[at];
        let merit = match by {
            BoardMerit::Points => None,
            BoardMerit::Percentage => row.percentage,
            BoardMerit::Performance => row.performance.map(Value::whole),
        };
        Reverse((*competes, merit, row.points, row.percentage, row.performance))
    });
    let placed = |(place, at): (usize, Competitor)| {
        let (row, competes) = &rows[at];
        BoardRow { place: competes.then_some(place), ..row.clone() }
    };
    ladder.in_order().map(placed).collect()
}
