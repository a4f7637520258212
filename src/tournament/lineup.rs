//! Who sits where for a team: the line-up that it plays if it names none, and board order.

use super::settings::matches::Reserves;
use super::{Entrant, Entry, EntryId, Lineup, PairedRound, Round, Sex, Team, Tournament};

/// A team's players in board order, for work on its line-ups.
pub struct Squad<'t> {
    tournament: &'t Tournament,
    pub team: &'t Team,
    pub players: Vec<&'t Entry>,
}

impl Tournament {
    pub fn squad<'t>(&'t self, team: &'t Team) -> Squad<'t> {
        let players = team.squad.iter().map(|&id| self.entry(id)).collect();
        Squad { tournament: self, team, players }
    }

    /// Every team's squad, in the order of the teams.
    pub fn squads(&self) -> Vec<Squad<'_>> {
        let indices = self.entry_indices();
        let players =
            |team: &Team| team.squad.iter().map(|id| &self.entries[indices[id]]).collect();
        self.teams
            .iter()
            .map(|team| Squad { tournament: self, team, players: players(team) })
            .collect()
    }
}

impl Squad<'_> {
    /// The round that a line-up is taken to be for: the one that the team is playing, or else the
    /// next, or the last if none is left.
    pub fn current_round(&self) -> Round {
        let is_playing = |(_, paired): &(Round, &PairedRound)| {
            let Some((_, held)) = paired.match_of(self.team.id) else { return false };
            let has_no_games = held.slots.iter().all(|slot| paired.board_at(slot).is_none());
            let is_own = |number| held.slots.iter().any(|slot| slot.number == number);
            paired.missing_results().any(|board| has_no_games || is_own(board.number))
        };
        let next = self.tournament.at_most_last(self.tournament.next_round());
        self.tournament.paired_rounds().find(is_playing).map_or(next, |(round, _)| round)
    }

    /// Who sits in a paired round, or is to sit in a later one.
    pub fn playing(&self, round: Round) -> Lineup {
        let Some(paired) = self.tournament.round(round) else { return self.lineup(round) };
        let seated = paired.match_of(self.team.id).map(|(_, held)| held);
        seated.and_then(|held| Some(held.lineup(held.side_of(self.team.id)?))).unwrap_or_default()
    }

    /// Who is to play in a round: those named who are still there, or else the usual line-up. A
    /// team that has left sends nobody.
    pub fn lineup(&self, round: Round) -> Lineup {
        if !self.team.entrant().is_in(round) || self.has_gone(self.team.entrant(), round) {
            return vec![None; self.tournament.settings.matches.board_count()];
        }
        let Some(named) = self.team.named.get(&round) else { return self.usual_lineup(round) };
        let is_there = |id: &EntryId| {
            self.players.iter().any(|player| player.id == *id && self.is_present(player, round))
        };
        named.iter().map(|seat| seat.filter(is_there)).collect()
    }

    /// The first players who are present and fit the boards.
    pub fn usual_lineup(&self, round: Round) -> Lineup {
        self.lineup_of(|player| self.is_present(player, round))
    }

    /// The line-up if one more of its players sits out. Whoever it has left out stays out.
    pub fn without(&self, player: EntryId, round: Round) -> Lineup {
        let (playing, usual) = (self.playing(round), self.usual_lineup(round));
        self.lineup_of(|other| {
            let is_next = !usual.contains(&Some(other.id)) && self.is_present(other, round);
            other.id != player && (playing.contains(&Some(other.id)) || is_next)
        })
    }

    fn lineup_of(&self, plays: impl Fn(&Entry) -> bool) -> Lineup {
        let rules = &self.tournament.settings.matches;
        let mut present = self.players.clone();
        present.retain(|player| plays(player));
        let mut lineup = vec![None; rules.board_count()];
        if rules.reserves == Reserves::TakeBoard {
            for (seat, regular) in lineup.iter_mut().zip(self.regulars()) {
                *seat =
                    present.extract_if(.., |player| Some(player.id) == regular).next().and(regular);
            }
        }
        self.fill(lineup, present)
    }

    fn is_present(&self, player: &Entry, round: Round) -> bool {
        self.tournament.is_available(player, round) && !self.has_gone(player.entrant(), round)
    }

    /// A withdrawal dates from the next round to be paired, but holds for every one still to begin.
    fn has_gone(&self, entrant: Entrant<'_>, round: Round) -> bool {
        entrant.has_left_by(self.tournament.next_round()) && round > self.current_round()
    }

    /// Whether the player may sit on the board with this index. One whose sex is not known may.
    pub fn fits(&self, player: &Entry, board: usize) -> bool {
        !self.tournament.settings.matches.is_for_women(board)
            || player.person.sex != Some(Sex::Male)
    }

    /// Two players of a line-up who are out of board order: the one who sits too high, and the one
    /// who comes before them in the squad. The women's boards have an order of their own.
    pub fn out_of_order(&self, lineup: &[Option<EntryId>]) -> Option<[&Entry; 2]> {
        let rules = &self.tournament.settings.matches;
        let regulars = self.regulars();
        let is_bound = |id| rules.reserves == Reserves::MoveUp || regulars.contains(&Some(id));
        [false, true].into_iter().find_map(|for_women| {
            let seated = lineup.iter().enumerate();
            let ranks: Vec<usize> = seated
                .filter(|&(board, _)| rules.is_for_women(board) == for_women)
                .filter_map(|(_, &seat)| seat.filter(|&id| is_bound(id)))
                .filter_map(|id| self.team.squad.iter().position(|&member| member == id))
                .collect();
            let pair = ranks.windows(2).find(|pair| pair[0] > pair[1])?;
            Some([self.players[pair[0]], self.players[pair[1]]])
        })
    }

    /// The line-up when nobody is away.
    pub fn regulars(&self) -> Lineup {
        self.fill(vec![None; self.tournament.settings.matches.board_count()], self.players.clone())
    }

    /// Fills the empty boards from the top, keeping back as many women as their boards need.
    fn fill(&self, mut lineup: Lineup, mut bench: Vec<&Entry>) -> Lineup {
        let rules = &self.tournament.settings.matches;
        let empty: Vec<usize> =
            (0..lineup.len()).filter(|&board| lineup[board].is_none()).collect();
        for (turn, &board) in empty.iter().enumerate() {
            let needed = empty[turn..].iter().filter(|&&board| rules.is_for_women(board)).count();
            let is_woman = |player: &&Entry| player.person.sex == Some(Sex::Female);
            let may_be_woman = |player: &&Entry| player.person.sex != Some(Sex::Male);
            let has_women = bench.iter().copied().filter(is_woman).count() >= needed;
            let counts: &dyn Fn(&&Entry) -> bool =
                if has_women { &is_woman } else { &may_be_woman };
            let has_spare = bench.iter().copied().filter(counts).count() > needed;
            let next = bench.iter().position(|player| {
                if rules.is_for_women(board) {
                    counts(player)
                } else {
                    has_spare || !counts(player)
                }
            });
            lineup[board] = next.map(|place| bench.remove(place).id);
        }
        lineup
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tournament::{Person, PersonId, Settings, StartNumber};

    /// The usual line-up on four boards. The squad is written as `m` and `f`, with `?` for an
    /// unknown sex and capitals for those who are away.
    fn usual(squad: &str, women_boards: &[u8], reserves: Reserves) -> String {
        let mut tournament = Tournament::new("Cup", Settings::default());
        let rules = &mut tournament.settings.matches;
        (rules.boards, rules.women_boards, rules.reserves) =
            (Some(4), women_boards.into(), reserves);
        let mut team = Team::new(EntryId(99), StartNumber(1), "T");
        for (letter, number) in squad.chars().zip(1u16..) {
            let mut person = Person::named(PersonId(number.into()), "P");
            person.sex = crate::text::Coded::from_code(&letter.to_lowercase().to_string());
            let mut entry = Entry::new(EntryId(number.into()), person, StartNumber(number), None);
            entry.withdrawn_from = letter.is_uppercase().then_some(Round::FIRST);
            team.squad.push(entry.id);
            tournament.entries.push(entry);
        }
        let squad = tournament.squad(&team);
        let lineup = squad.usual_lineup(Round::FIRST);
        assert_eq!(squad.out_of_order(&lineup), None);
        lineup.iter().map(|seat| seat.map_or("-".into(), |id| id.to_string())).collect()
    }

    #[test]
    fn the_usual_lineup_follows_the_squad_and_the_boards() {
        use Reserves::{MoveUp, TakeBoard};
        assert_eq!(usual("mMmmm", &[], MoveUp), "1345");
        assert_eq!(usual("mMmmm", &[], TakeBoard), "1534");
        assert_eq!(usual("mMm", &[], MoveUp), "13--");
        assert_eq!(usual("mMm", &[], TakeBoard), "1-3-");
        assert_eq!(usual("fmmm", &[4], MoveUp), "2341");
        assert_eq!(usual("fmmf", &[4], MoveUp), "1234");
        assert_eq!(usual("mmmFm", &[4], MoveUp), "123-");
        assert_eq!(usual("mFmfmf", &[2, 4], MoveUp), "1436");
        assert_eq!(usual("mFmfmf", &[2, 4], TakeBoard), "1634");
        assert_eq!(usual("????", &[2, 4], MoveUp), "1234");
        assert_eq!(usual("?f??", &[4], MoveUp), "1342");
    }
}
