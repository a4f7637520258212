//! Where each player sits now, or why they do not.

use rustc_hash::{FxHashMap, FxHashSet};

use super::facts;
use crate::game::Side;
use crate::pairing::Progress;
use crate::pairing::knockout::{Bracket, Stage, Verdict};
use crate::text::{Message, msg};
use crate::tournament::{
    Board, ByeKind, Cards, Competitor, Entrant, Entry, EntryId, Outcome, PairedRound, Round, Score,
    System, Tournament,
};

/// One player's place in the hall. The variants are in the order in which a search shows them.
#[derive(Debug, Clone, Copy)]
pub enum Seat<'t> {
    /// A game that is still to be played.
    At(Round, &'t Board, Side),
    Bye(Round, ByeKind),
    /// The game of the round being played is over.
    Done(Round, Outcome),
    NotStarted,
    Away(Absence),
    Finished,
}

/// Why a player has neither a board nor a bye in a round.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Absence {
    EntersIn(Round),
    Withdrawn,
    Disqualified,
    KnockedOut,
    NotInLineup,
    /// The other team has left their board empty.
    NoOpponent,
    TeamBye(ByeKind),
    NotPaired,
}

/// A player is an index into the tournament's entries, in a tournament of teams too.
pub struct Seating<'t> {
    pub tournament: &'t Tournament,
    /// The round being played.
    pub round: Option<Round>,
    cards: Cards,
    indices: FxHashMap<EntryId, usize>,
    boards: FxHashMap<(Round, EntryId), &'t Board>,
    teams: FxHashMap<EntryId, Entrant<'t>>,
    unopposed: FxHashSet<(Round, EntryId)>,
    /// The last round of each player or team that is out of a knockout.
    exits: FxHashMap<EntryId, Round>,
    pub is_finished: bool,
}

impl<'t> Seating<'t> {
    pub fn of(tournament: &'t Tournament) -> Self {
        let boards = tournament.boards().flat_map(|(round, board)| {
            [board.white, board.black].map(|entry| ((round, entry), board))
        });
        let unopposed = tournament.paired_rounds().flat_map(|(round, paired)| {
            let slots = paired.matches.iter().flat_map(|held| &held.slots);
            slots.filter_map(move |slot| Some((round, slot.players[0].xor(slot.players[1])?)))
        });
        let teams = tournament.teams_by_player().into_iter();
        Self {
            tournament,
            round: round_being_played(tournament),
            cards: tournament.cards(tournament.rounds.len()),
            indices: tournament.entry_indices(),
            boards: boards.collect(),
            teams: teams.map(|(player, team)| (player, team.entrant())).collect(),
            unopposed: unopposed.collect(),
            exits: exits(tournament),
            is_finished: Progress::of(tournament) == Progress::Finished,
        }
    }

    pub fn entry(&self, id: EntryId) -> &'t Entry {
        &self.tournament.entries[self.index_of(id)]
    }

    /// A team's id gives none.
    pub fn find(&self, id: EntryId) -> Option<&'t Entry> {
        self.indices.get(&id).map(|&index| &self.tournament.entries[index])
    }

    /// The player's team, else their club or region.
    pub fn origin(&self, entry: &'t Entry) -> Option<&'t str> {
        self.team(entry.id).map(|team| team.name).or(facts::origin(self.tournament, entry))
    }

    /// The round being played until its first game is over, and then the next.
    pub fn next_to_begin(&self) -> Round {
        let is_under_way =
            |&round: &Round| self.tournament.round(round).is_some_and(PairedRound::has_begun);
        self.round.map_or(Round::FIRST, |now| if is_under_way(&now) { now.next() } else { now })
    }

    pub fn index_of(&self, entry: EntryId) -> usize {
        self.indices[&entry]
    }

    pub fn card(&self, entry: EntryId) -> &[Outcome] {
        self.cards.of(Competitor::from_index(self.index_of(entry)))
    }

    pub fn board(&self, round: Round, entry: EntryId) -> Option<&'t Board> {
        self.boards.get(&(round, entry)).copied()
    }

    pub fn team(&self, entry: EntryId) -> Option<Entrant<'t>> {
        self.teams.get(&entry).copied()
    }

    /// In a line-up, and facing an empty seat.
    pub fn is_unopposed(&self, round: Round, entry: EntryId) -> bool {
        self.unopposed.contains(&(round, entry))
    }

    /// A game that was left behind without a result gives way to the player's next one.
    pub fn seat(&self, entry: &Entry) -> Seat<'t> {
        let Some(now) = self.round else { return Seat::NotStarted };
        let open = |round: Round| {
            let board = self.board(round, entry.id).filter(|board| board.result.is_none())?;
            entry.is_in(round).then_some(Seat::At(round, board, board.side_of(entry.id)?))
        };
        let rounds = || self.tournament.paired_rounds().map(|(round, _)| round);
        let is_due = |seat: &Seat<'_>| matches!(seat, Seat::At(_, board, _) if !board.postponed);
        let outcome = self.card(entry.id)[now.index()];
        let next = rounds().skip(now.index()).filter_map(open).find(is_due);
        let leaving = self.absence(entry, now.next());
        match (outcome, leaving) {
            (_, Absence::Withdrawn | Absence::Disqualified) if next.is_none() => {
                Seat::Away(leaving)
            }
            _ if self.is_finished => Seat::Finished,
            (Outcome::Bye(kind), _) if entry.first_round <= now => Seat::Bye(now, kind),
            _ => next.or_else(|| rounds().find_map(open)).unwrap_or(match (outcome, leaving) {
                (_, Absence::KnockedOut) => Seat::Away(leaving),
                (Outcome::Absent | Outcome::Bye(_), _) => Seat::Away(self.absence(entry, now)),
                _ => Seat::Done(now, outcome),
            }),
        }
    }

    /// Why the player would have no board in this round.
    pub fn absence(&self, entry: &Entry, round: Round) -> Absence {
        let team = self.team(entry.id);
        let of_team = |team: Entrant<'_>| {
            let bye = self.tournament.bye(round, team.id).map(Absence::TeamBye);
            let is_unopposed = self.is_unopposed(round, entry.id);
            let here = if is_unopposed { Absence::NoOpponent } else { Absence::NotInLineup };
            self.gone(team, round).or(bye).unwrap_or(here)
        };
        self.gone(entry.entrant(), round).or(team.map(of_team)).unwrap_or(Absence::NotPaired)
    }

    /// Why a player or a team is not in the tournament in this round, if they are not.
    pub fn gone(&self, entrant: Entrant<'_>, round: Round) -> Option<Absence> {
        let is_out = self.exits.get(&entrant.id).is_some_and(|&last| last < round);
        let reasons = [
            (round < entrant.first_round, Absence::EntersIn(entrant.first_round)),
            (entrant.disqualified.is_some(), Absence::Disqualified),
            (entrant.withdrawn_from.is_some_and(|from| from <= round), Absence::Withdrawn),
            (is_out, Absence::KnockedOut),
        ];
        reasons.into_iter().find_map(|(is_so, absence)| is_so.then_some(absence))
    }

    pub fn describe(&self, seat: Seat<'_>) -> Message {
        match seat {
            Seat::At(round, board, side) => {
                let (colour, opponent) = (colour(side), self.entry(board.player(!side)).name());
                let line = msg!("site-seat", round = round, colour = colour, opponent = opponent);
                if board.postponed { msg!("site-seat-postponed", seat = line) } else { line }
            }
            Seat::Bye(round, kind) => msg!("site-seat-bye", round = round, kind = kind.name()),
            Seat::Done(round, outcome) => {
                let result = own_result(outcome).unwrap_or(Message::verbatim("…"));
                msg!("site-seat-done", round = round, result = result)
            }
            Seat::NotStarted => msg!("site-not-started"),
            Seat::Away(absence) => absence.name(),
            Seat::Finished => msg!("site-finished"),
        }
    }
}

impl Seat<'_> {
    /// The lower, the more it matters now.
    pub fn urgency(self) -> u8 {
        match self {
            Self::At(_, board, _) => board.postponed.into(),
            Self::Bye(..) | Self::Done(..) => 2,
            Self::NotStarted | Self::Away(Absence::EntersIn(_)) => 3,
            Self::Away(_) | Self::Finished => 4,
        }
    }
}

impl Absence {
    pub fn name(self) -> Message {
        match self {
            Self::EntersIn(round) => msg!("site-absent-late", round = round),
            Self::Withdrawn => msg!("site-absent-withdrawn"),
            Self::Disqualified => msg!("site-absent-disqualified"),
            Self::KnockedOut => msg!("site-absent-out"),
            Self::NotInLineup => msg!("site-absent-reserve"),
            Self::NoOpponent => msg!("site-won-by-forfeit"),
            Self::TeamBye(kind) => kind.name(),
            Self::NotPaired => msg!("site-absent-unpaired"),
        }
    }
}

pub fn colour(side: Side) -> Message {
    match side {
        Side::White => msg!("column-white"),
        Side::Black => msg!("column-black"),
    }
}

/// A game as its player would tell it: `1–0` says nothing to one who had Black.
pub fn own_result(outcome: Outcome) -> Option<Message> {
    Some(match outcome {
        Outcome::Game { score: Score::Win, .. } => msg!("site-won"),
        Outcome::Game { score: Score::Draw, .. } => msg!("site-drew"),
        Outcome::Game { score: Score::Loss, .. } => msg!("site-lost"),
        Outcome::Forfeit { won: true, .. } => msg!("site-won-by-forfeit"),
        Outcome::Forfeit { won: false, .. } => msg!("site-lost-by-forfeit"),
        Outcome::Pending { .. } | Outcome::Bye(_) | Outcome::Absent => return None,
    })
}

/// The latest round, unless a schedule is paired ahead of the games.
pub fn round_being_played(tournament: &Tournament) -> Option<Round> {
    let open = tournament.round_in_play(tournament.rounds.len());
    open.filter(|_| tournament.settings.system.is_round_robin()).or(tournament.latest_round())
}

fn exits(tournament: &Tournament) -> FxHashMap<EntryId, Round> {
    let mut exits = FxHashMap::default();
    if tournament.settings.system != System::Knockout {
        return exits;
    }
    for stage in &Bracket::of(tournament).stages {
        for duel in Stage::all_matches(stage) {
            let is_over = !matches!(duel.verdict, Verdict::Open | Verdict::Level);
            for player in duel.berths.iter().filter_map(|berth| berth.player()) {
                let id = tournament.competitor(player).id;
                match is_over && duel.winner() != Some(player) {
                    true => exits.insert(id, stage.last_round),
                    false => exits.remove(&id),
                };
            }
        }
    }
    exits
}
