//! Why a player or a team got their opponent, their colour, a float or the bye.

mod engine;
mod question;
mod reason;
mod teams;

pub use self::question::WhyPaired;
use super::{Cell, Column, Listing};
use crate::error::{Error, Result};
use crate::pairing::field::Field;
use crate::pairing::swiss::{self, Request};
use crate::text::{Message, msg};
use crate::tournament::{
    Board, ByeKind, Entrant, EntryId, PairedRound, Round, StartNumber, System, Tournament,
};

/// How many players or teams a line names before it only counts the rest.
const NAMED: usize = 6;

/// An account of one player's round.
pub struct Explanation {
    pub title: Message,
    pub sections: Vec<Section>,
}

/// The lines on one topic.
pub struct Section {
    /// The code for programs: `outcome`, `bracket`, `colour` or `against`.
    pub topic: &'static str,
    pub heading: Option<Message>,
    pub lines: Vec<Line>,
}

pub struct Line {
    /// The rule that the line rests on, such as `C12`.
    pub rule: Option<&'static str>,
    /// The opponents whom the line rules out.
    pub players: Vec<StartNumber>,
    pub text: Message,
}

/// What an engine says of one competitor's round.
trait Account {
    /// The White and Black of the pair that the engine makes. `None` is the bye.
    fn board(&self) -> Option<[EntryId; 2]>;
    fn in_full(&self) -> Vec<Section>;
    /// `None` if the engine was not asked to pair the other.
    fn against(&self, other: Entrant<'_>) -> Option<Line>;
}

impl Line {
    fn by_rule(rule: &'static str, text: Message) -> Self {
        Self { rule: Some(rule), ..text.into() }
    }
}

impl From<Message> for Line {
    fn from(text: Message) -> Self {
        Self { rule: None, players: Vec::new(), text }
    }
}

impl Explanation {
    /// With `against`, it says only why the player did not meet that one.
    pub fn new(
        tournament: &Tournament,
        round: Option<Round>,
        player: Entrant<'_>,
        against: Option<Entrant<'_>>,
    ) -> Result<Self> {
        let (round, paired) = tournament.find_round(round)?;
        if against.is_some_and(|other| other.id == player.id) {
            return Err(Error::invalid(msg!(
                "dutch-why-same-player",
                player = player.name_and_number()
            )));
        }
        let record = Record { tournament, round, paired };
        let mut outcome = vec![record.outcome(player)];
        let mut sections = Vec::new();
        if tournament.settings.system == System::Knockout {
            outcome.push(msg!("dutch-why-knockout"));
        } else if tournament.settings.system.is_round_robin() {
            outcome.push(msg!("dutch-why-round-robin"));
        } else if let Some(other) = against.filter(|other| !record.was_in_pairing(other.id)) {
            outcome.push(record.outcome(other));
        } else if record.was_in_pairing(player.id) {
            let account = record.account(player.id);
            outcome.extend(record.difference(player, &*account));
            sections =
                against.map_or_else(|| account.in_full(), |other| vec![why_not(&*account, other)]);
        }
        let lines = outcome.into_iter().map(Line::from).collect();
        sections.insert(0, Section { topic: "outcome", heading: None, lines });
        Ok(Self {
            title: msg!("dutch-why-title", player = player.name_and_number(), round = round),
            sections,
        })
    }

    pub fn listing(&self, tournament: &Tournament) -> Listing {
        let columns = vec![
            Column::text("topic", msg!("dutch-why-column-topic")),
            Column::text("rule", msg!("dutch-why-column-rule")),
            Column::for_programs("players"),
            Column::text("reason", msg!("dutch-why-column-reason")),
        ];
        let mut listing = Listing::new(self.title.clone(), columns).of(&tournament.name);
        for section in &self.sections {
            for line in &section.lines {
                let topic = Cell::from(section.topic).labelled(section.heading.clone());
                let players = serde_json::json!(line.players).into();
                listing.push(vec![topic, line.rule.into(), players, line.text.clone().into()]);
            }
        }
        listing
    }
}

/// A round as the event file has it, which need not be as the engine would pair it.
struct Record<'a> {
    tournament: &'a Tournament,
    round: Round,
    paired: &'a PairedRound,
}

fn why_not(account: &dyn Account, other: Entrant<'_>) -> Section {
    let player = other.name_and_number();
    let by_hand = || msg!("dutch-why-other-by-hand", player = &player).into();
    let lines = vec![account.against(other).unwrap_or_else(by_hand)];
    let heading = Some(msg!("dutch-why-heading-against", player = player));
    Section { topic: "against", heading, lines }
}

impl Record<'_> {
    fn account(&self, id: EntryId) -> Box<dyn Account + '_> {
        let (tournament, round, taken) = (self.tournament, self.round, self.set_aside(id));
        match tournament.is_of_teams() {
            true => Box::new(teams::OfTeam::new(Field::of_round(tournament, round, &taken), id)),
            false => {
                Box::new(engine::OfPlayer::new(Field::of_round(tournament, round, &taken), id))
            }
        }
    }

    fn was_in_pairing(&self, player: EntryId) -> bool {
        self.paired.meeting_of(player).is_some() || self.bye() == Some(player)
    }

    fn bye(&self) -> Option<EntryId> {
        self.tournament
            .byes_in(self.round)
            .find(|&(_, kind)| kind == ByeKind::Pairing)
            .map(|(entry, _)| entry)
    }

    fn outcome(&self, entry: Entrant<'_>) -> Message {
        let player = entry.name_and_number();
        if let Some(board) = self.paired.meeting_of(entry.id) {
            let [white, black] =
                [board.white, board.black].map(|id| self.tournament.entrant(id).name_and_number());
            if entry.is_team {
                return msg!("team-why-match", white = white, black = black);
            }
            return msg!("dutch-why-board", white = white, black = black, board = board.number);
        }
        match self.tournament.bye(self.round, entry.id) {
            Some(ByeKind::Pairing | ByeKind::Free) => msg!("dutch-why-has-bye", player = player),
            Some(_) => msg!("dutch-why-requested-bye", player = player),
            None if self.round < entry.first_round => {
                msg!("dutch-why-not-entered", player = player)
            }
            None if entry.withdrawn_from.is_some_and(|gone| gone <= self.round) => {
                msg!("dutch-why-withdrawn", player = player)
            }
            None => msg!("dutch-why-absent", player = player),
        }
    }

    /// The players whom the engine was not asked to pair. The arbiter may have made boards and
    /// given the bye before it ran, or changed them afterwards. The first guess that gives the rest
    /// of the round as it stands is taken.
    fn set_aside(&self, player: EntryId) -> Vec<EntryId> {
        let (by_hand, by_engine): (Vec<Board>, Vec<Board>) =
            self.paired.meetings().partition(|board| board.by_hand);
        let seated: Vec<EntryId> =
            by_hand.iter().flat_map(|board| [board.white, board.black]).collect();
        let mut guesses =
            vec![Vec::new(), seated.clone(), seated.into_iter().chain(self.bye()).collect()];
        guesses.dedup();
        guesses.retain(|taken| !taken.contains(&player));
        let fits = |taken: &Vec<EntryId>| {
            let request = Request { taken: taken.clone(), allow_breach: true };
            swiss::pair(self.tournament, self.round, &request).is_ok_and(|mut pairing| {
                pairing.pairs.sort_unstable();
                by_engine
                    .iter()
                    .all(|board| pairing.pairs.binary_search(&(board.white, board.black)).is_ok())
            })
        };
        guesses.into_iter().find(fits).unwrap_or_default()
    }

    /// What to say first, if the player's board is not the engine's.
    fn difference(&self, player: Entrant<'_>, account: &dyn Account) -> Vec<Message> {
        let board = self.paired.meeting_of(player.id);
        let is_the_same = board.map(|board| [board.white, board.black]) == account.board();
        let mut lines = Vec::new();
        if board.is_some_and(|board| board.by_hand) {
            lines.push(msg!("dutch-why-by-hand"));
        } else if !is_the_same {
            lines.push(msg!("dutch-why-differs"));
        }
        let faults = match board {
            Some(board) => {
                swiss::faults_of_pair(self.tournament, self.round, board.white, board.black)
            }
            None => Vec::from_iter(swiss::fault_of_bye(self.tournament, self.round, player.id)),
        };
        lines.extend(faults.into_iter().map(|fault| msg!("dutch-why-breach", breach = fault)));
        if !is_the_same {
            lines.push(
                match account
                    .board()
                    .map(|board| board.map(|id| self.tournament.entrant(id).name_and_number()))
                {
                    Some([white, black]) => {
                        msg!("dutch-why-would-pair", white = white, black = black)
                    }
                    None => msg!("dutch-why-would-give-bye", player = player.name_and_number()),
                },
            );
        }
        lines
    }
}
