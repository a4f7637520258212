//! One tournament's part of the site, with what its pages look up.

use rustc_hash::FxHashMap;

use super::{File, Frame, Link, Site, TablesPage};
use crate::error::Result;
use crate::render::html::Table;
use crate::report::{Listing, Target, ranking};
use crate::site::{FRONT_PAGE, address, tables};
use crate::standings::Standings;
use crate::standings::medals::{self, Medal};
use crate::standings::rating_change::RatingChange;
use crate::text::msg;
use crate::tournament::{
    Board, BoardNumber, Cards, Competitor, Entry, EntryId, Outcome, Round, Score, Sheet, System,
    Tournament,
};

pub const PLAYERS: &str = "players.html";
pub const PAIRINGS: &str = "pairings.html";
pub const STANDINGS: &str = "standings.html";
pub const CROSSTABLE: &str = "crosstable.html";
pub const BRACKET: &str = "bracket.html";
pub const CATEGORIES: &str = "categories.html";
pub const TEAMS: &str = "teams.html";
pub const PRIZES: &str = "prizes.html";
pub const RATINGS: &str = "ratings.html";

/// A player is an index into the tournament's entries.
pub struct Section<'s> {
    pub(super) site: &'s Site<'s>,
    pub(super) frame: Frame,
    pub(super) tournament: &'s Tournament,
    pub(super) standings: &'s Standings<'s>,
    /// Each player's place after each round.
    pub(super) places: Vec<Vec<Option<usize>>>,
    pub(super) cards: Cards,
    pub(super) ratings: Vec<RatingChange>,
    pub(super) sheets: &'s [Sheet],
    /// The sheets of each board that has any.
    pub(super) games: FxHashMap<(Round, BoardNumber), &'s [Sheet]>,
    indices: FxHashMap<EntryId, usize>,
    seats: FxHashMap<(Round, EntryId), &'s Board>,
    medals: FxHashMap<usize, Medal>,
}

impl<'s> Section<'s> {
    pub fn new(
        site: &'s Site<'s>,
        standings: &'s Standings<'s>,
        sheets: &'s [Sheet],
    ) -> Result<Self> {
        let tournament = standings.tournament();
        let games = sheets.chunk_by(|a, b| (a.round, a.board) == (b.round, b.board));
        let seats = tournament.boards().flat_map(|(round, board)| {
            [board.white, board.black].map(|entry| ((round, entry), board))
        });
        let medallists = medals::medallists(std::slice::from_ref(standings));
        let folder = address::folder(tournament.id);
        Ok(Self {
            site,
            frame: Frame::new(folder, Some(&tournament.name), &tabs(site, tournament)),
            tournament,
            standings,
            places: ranking::places_by_round(tournament)?,
            cards: tournament.cards(tournament.rounds.len()),
            ratings: RatingChange::all(tournament),
            sheets,
            games: games.map(|game| ((game[0].round, game[0].board), game)).collect(),
            indices: tournament.entry_indices(),
            seats: seats.collect(),
            medals: medallists
                .into_iter()
                .map(|(medal, won)| (won.competitor.index(), medal))
                .collect(),
        })
    }

    pub(super) fn index_of(&self, entry: EntryId) -> usize {
        self.indices[&entry]
    }

    pub(super) fn entry(&self, id: EntryId) -> &'s Entry {
        &self.tournament.entries[self.index_of(id)]
    }

    pub(super) fn board_of(&self, round: Round, entry: EntryId) -> Option<&'s Board> {
        self.seats.get(&(round, entry)).copied()
    }

    pub(super) fn medal_of(&self, player: usize) -> Option<Medal> {
        self.medals.get(&player).copied()
    }

    /// A link's page. A game with no sheet has none.
    pub(super) fn address(&self, target: Target) -> Option<String> {
        match target {
            Target::Player(entry) => Some(address::player(entry)),
            Target::Game(round, board) => {
                self.games.contains_key(&(round, board)).then(|| address::game(round, board))
            }
        }
    }

    pub(super) fn table(&self, listing: &Listing) -> Table {
        Table::new(listing, self.site.language, |target| self.address(target))
    }

    /// The style of a cell that shows how a round went for a player.
    pub(super) fn tint(&self, player: usize, round: Round) -> &'static str {
        match self.cards.of(Competitor::from_index(player))[round.index()] {
            Outcome::Game { score: Score::Win, .. } | Outcome::Forfeit { won: true, .. } => "won",
            Outcome::Game { score: Score::Draw, .. } => "drew",
            Outcome::Game { .. } | Outcome::Forfeit { .. } => "lost",
            Outcome::Pending { .. } | Outcome::Bye(_) | Outcome::Absent => "mid",
        }
    }

    /// A page that is a tab of its own.
    pub(super) fn tab(&self, page: TablesPage<'_>) -> Result<Vec<File>> {
        self.site.tables(&self.frame, &[page.tab], page)
    }
}

fn tabs(site: &Site<'_>, tournament: &Tournament) -> Vec<Link> {
    let is_knockout = tournament.settings.system == System::Knockout;
    let tabs = [
        (true, msg!("site-overview"), FRONT_PAGE),
        (true, msg!("column-players"), PLAYERS),
        (true, msg!("site-pairings"), PAIRINGS),
        (true, msg!("site-standings"), STANDINGS),
        (is_knockout, msg!("site-bracket"), BRACKET),
        (true, msg!("title-crosstable"), CROSSTABLE),
        (!tournament.settings.ranking.categories.is_empty(), msg!("title-categories"), CATEGORIES),
        (tables::has_teams(tournament), msg!("site-teams"), TEAMS),
        (tables::has_prizes(tournament), msg!("title-prizes"), PRIZES),
        (tables::has_ratings(tournament), msg!("site-ratings"), RATINGS),
    ];
    tabs.iter().filter(|tab| tab.0).map(|(_, text, page)| site.link(text, *page)).collect()
}
