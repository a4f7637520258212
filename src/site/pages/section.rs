//! One tournament's part of the site, with what its pages look up.

use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::frame::{File, Frame, Link, TablesPage};
use super::press::Press;
use crate::error::Result;
use crate::render::html::Table;
use crate::report::{Listing, Target, ranking};
use crate::site::seating::Seating;
use crate::site::{FRONT_PAGE, address, namesakes, tables};
use crate::standings::Standings;
use crate::standings::medals::{self, Medal};
use crate::standings::rating_change::RatingChange;
use crate::text::msg;
use crate::tournament::{
    BoardNumber, Competitor, Entry, EntryId, Outcome, PersonId, Round, Score, Sheet, System,
    Tournament, TournamentId,
};

pub const PLAYERS: &str = "players.html";
pub const PAIRINGS: &str = "pairings.html";
pub const STANDINGS: &str = "standings.html";
pub const CROSSTABLE: &str = "crosstable.html";
pub const BRACKET: &str = "bracket.html";
pub const CATEGORIES: &str = "categories.html";
pub const TEAMS: &str = "teams.html";
pub const BOARDS: &str = "boards.html";
pub const PRIZES: &str = "prizes.html";
pub const RATINGS: &str = "ratings.html";

/// One person's entry in some tournament.
#[derive(Clone, Copy, Hash)]
pub struct Appearance<'s> {
    pub tournament: TournamentId,
    pub name: &'s str,
    pub entry: EntryId,
}

/// Where each person plays.
pub struct Attendance<'s>(FxHashMap<PersonId, Vec<Appearance<'s>>>);

impl<'s> Attendance<'s> {
    pub fn of(tournaments: &'s [Tournament]) -> Self {
        let mut people: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for Tournament { id, name, entries, .. } in tournaments {
            for entry in entries {
                let appearance = Appearance { tournament: *id, name, entry: entry.id };
                people.entry(entry.person.id).or_default().push(appearance);
            }
        }
        Self(people)
    }
}

/// A player is an index into the tournament's entries.
pub struct Section<'s> {
    // All that its pages are drawn from. The other fields are computed from these four.
    pub(super) press: &'s Press,
    pub(super) tournament: &'s Tournament,
    pub(super) sheets: &'s [Sheet],
    /// Each player's other tournaments.
    pub(super) elsewhere: Vec<Vec<Appearance<'s>>>,

    pub(super) frame: Frame,
    pub(super) standings: Standings<'s>,
    /// The last round that the standings count, once there is a result.
    pub(super) played: Option<Round>,
    pub(super) seating: Seating<'s>,
    /// The sheets of each board that has any.
    pub(super) games: FxHashMap<(Round, BoardNumber), &'s [Sheet]>,
    competitors: FxHashMap<EntryId, Competitor>,
    medals: FxHashMap<Competitor, Medal>,
    places: OnceLock<Result<Vec<Vec<Option<usize>>>>>,
    namesakes: OnceLock<FxHashMap<EntryId, String>>,
    ratings: OnceLock<Vec<RatingChange>>,
}

/// Two sections that hash alike have the same pages under one press.
impl Hash for Section<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // Its debug text leaves out no field, whichever the model gains.
        (format!("{:?}", self.tournament), &self.elsewhere).hash(state);
        for Sheet { round, board, writer, typed, mended } in self.sheets {
            (round, board, writer, typed, mended).hash(state);
        }
    }
}

impl<'s> Section<'s> {
    pub fn new(
        press: &'s Press,
        tournament: &'s Tournament,
        sheets: &'s [Sheet],
        attendance: &Attendance<'s>,
    ) -> Result<Self> {
        let standings = Standings::of(tournament)?;
        let elsewhere = |entry: &Entry| {
            let all = attendance.0[&entry.person.id].iter().copied();
            all.filter(|other| other.tournament != tournament.id).collect()
        };
        let games = sheets.chunk_by(|a, b| (a.round, a.board) == (b.round, b.board));
        let medallists = medals::medallists(std::slice::from_ref(&standings));
        let folder = address::folder(tournament.id);
        Ok(Self {
            press,
            frame: Frame::new(folder, Some(&tournament.name), &tabs(press, tournament)),
            tournament,
            elsewhere: tournament.entries.iter().map(elsewhere).collect(),
            played: standings
                .round()
                .filter(|_| tournament.boards().any(|(_, board)| board.result.is_some())),
            standings,
            places: OnceLock::new(),
            competitors: tournament.competitor_indices(),
            seating: Seating::of(tournament),
            namesakes: OnceLock::new(),
            ratings: OnceLock::new(),
            sheets,
            games: games.map(|game| ((game[0].round, game[0].board), game)).collect(),
            medals: medallists.into_iter().map(|(medal, won)| (won.competitor, medal)).collect(),
        })
    }

    pub fn folder(&self) -> &str {
        &self.frame.folder
    }

    /// Each player's place after each round.
    pub(super) fn places(&self) -> Result<&[Vec<Option<usize>>]> {
        let places = self.places.get_or_init(|| ranking::places_by_round(self.tournament));
        places.as_deref().map_err(Clone::clone)
    }

    pub(super) fn rating_of(&self, entry: EntryId) -> &RatingChange {
        &self.ratings.get_or_init(|| RatingChange::all(self.tournament))
            [self.seating.index_of(entry)]
    }

    /// The player or the team in the standings. A team's player has no place of their own.
    pub(super) fn competitor(&self, id: EntryId) -> Option<Competitor> {
        self.competitors.get(&id).copied()
    }

    pub(super) fn medal_of(&self, competitor: Competitor) -> Option<Medal> {
        self.medals.get(&competitor).copied()
    }

    /// A link's page. A game with no sheet has none.
    pub(super) fn address(&self, target: Target) -> Option<String> {
        match target {
            Target::Player(id) if self.seating.find(id).is_none() => Some(address::team(id)),
            Target::Player(entry) => Some(address::player(entry)),
            Target::Game(round, board) => {
                self.games.contains_key(&(round, board)).then(|| address::game(round, board))
            }
        }
    }

    /// What tells each namesake from the other.
    pub(super) fn namesakes(&self) -> &FxHashMap<EntryId, String> {
        self.namesakes.get_or_init(|| namesakes::marks(self.tournament))
    }

    /// With its links, and with what tells each namesake from the other.
    pub(super) fn table(&self, listing: &Listing) -> Table {
        let marks = self.namesakes();
        let mut table = Table::new(listing, self.press.language, |target| self.address(target));
        let shown = if marks.is_empty() { Vec::new() } else { listing.columns_for_people() };
        for (cells, fields) in listing.rows.iter().zip(&mut table.rows) {
            for (&(index, _), field) in shown.iter().zip(fields) {
                if let Some(Target::Player(entry)) = cells[index].target()
                    && ["name", "player"].contains(&field.class)
                {
                    field.detail = marks.get(&entry).cloned();
                }
            }
        }
        table
    }

    /// The style of a cell that shows how a round went for a player.
    pub(super) fn tint(outcome: Outcome) -> &'static str {
        match outcome {
            Outcome::Game { score: Score::Win, .. } | Outcome::Forfeit { won: true, .. } => "won",
            Outcome::Game { score: Score::Draw, .. } => "drew",
            Outcome::Game { .. } | Outcome::Forfeit { .. } => "lost",
            Outcome::Pending { .. } | Outcome::Bye(_) | Outcome::Absent => "mid",
        }
    }

    /// A page that is a tab of its own.
    pub(super) fn tab(&self, page: TablesPage<'_>) -> Result<Vec<File>> {
        self.press.tables(&self.frame, &[page.tab], page)
    }
}

fn tabs(press: &Press, tournament: &Tournament) -> Vec<Link> {
    let is_knockout = tournament.settings.system == System::Knockout;
    let tabs = [
        (true, msg!("site-overview"), FRONT_PAGE),
        (tournament.is_of_teams(), msg!("site-teams"), TEAMS),
        (true, msg!("column-players"), PLAYERS),
        (true, msg!("site-pairings"), PAIRINGS),
        (true, msg!("site-standings"), STANDINGS),
        (is_knockout, msg!("site-bracket"), BRACKET),
        (true, msg!("title-crosstable"), CROSSTABLE),
        (!tournament.settings.ranking.categories.is_empty(), msg!("title-categories"), CATEGORIES),
        (tables::has_teams(tournament), msg!("site-teams"), TEAMS),
        (tournament.is_of_teams(), msg!("site-boards"), BOARDS),
        (tables::has_prizes(tournament), msg!("title-prizes"), PRIZES),
        (tables::has_ratings(tournament), msg!("site-ratings"), RATINGS),
    ];
    tabs.iter().filter(|tab| tab.0).map(|(_, text, page)| press.link(text, *page)).collect()
}
