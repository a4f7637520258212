//! The pages of one tournament: which there are, where, and what draws each.

use super::frame::File;
use super::section::{PLAYERS, PRIZES, RATINGS, Section};
use super::{game, overview, player, results, team};
use crate::error::Result;
use crate::report::ranking;
use crate::site::tables;
use crate::tournament::{BoardNumber, Competitor, Entry, EntryId, Round, System};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum TournamentPage {
    Overview,
    Players,
    /// What stands under the tab of the pairings until there are any.
    BeforeRoundOne,
    Pairings(Round),
    ByName(Round),
    Standings,
    EarlierStandings(Round),
    Crosstable,
    Bracket,
    Categories,
    Teams,
    Squads,
    Boards,
    Prizes,
    Ratings,
    Player(EntryId),
    Team(Competitor),
    Game(Round, BoardNumber),
    AllGames,
}

impl TournamentPage {
    pub(super) fn all(section: &Section<'_>) -> impl Iterator<Item = Self> {
        let tournament = section.tournament;
        let single = [
            (!section.games.is_empty(), Self::AllGames),
            (true, Self::Overview),
            (true, Self::Players),
            (true, Self::Standings),
            (true, Self::Crosstable),
            (tournament.rounds.is_empty(), Self::BeforeRoundOne),
            (tournament.settings.system == System::Knockout, Self::Bracket),
            (!tournament.settings.ranking.categories.is_empty(), Self::Categories),
            (tables::has_teams(tournament), Self::Teams),
            (tournament.is_of_teams(), Self::Squads),
            (tournament.is_of_teams(), Self::Boards),
            (tables::has_prizes(tournament), Self::Prizes),
            (tables::has_ratings(tournament), Self::Ratings),
        ];
        let rounds = tournament
            .paired_rounds()
            .flat_map(|(round, _)| [Self::Pairings(round), Self::ByName(round)]);
        let earlier = section
            .standings
            .round()
            .into_iter()
            .flat_map(|reached| reached.and_before().take(reached.index()));
        (single.into_iter().filter_map(|(is_there, page)| is_there.then_some(page)))
            .chain(rounds)
            .chain(earlier.map(Self::EarlierStandings))
            .chain(Competitor::all(tournament.teams.len()).map(Self::Team))
            .chain(tournament.entries.iter().map(|entry| Self::Player(entry.id)))
            .chain(section.games.keys().map(|&(round, board)| Self::Game(round, board)))
    }

    pub(super) fn at(section: &Section<'_>, name: &str) -> Option<Self> {
        let round = |text: &str| text.parse().ok().map(Round);
        let words: Vec<&str> = name.split_once('.')?.0.split('-').collect();
        Some(match words[..] {
            ["index"] => Self::Overview,
            ["players"] => Self::Players,
            ["pairings"] if section.tournament.rounds.is_empty() => Self::BeforeRoundOne,
            ["pairings"] => Self::Pairings(section.seating.round?),
            ["standings"] => Self::Standings,
            ["round", number] => Self::Pairings(round(number)?),
            ["round", number, "names"] => Self::ByName(round(number)?),
            ["standings", number] if round(number) >= section.standings.round() => Self::Standings,
            ["standings", number] => Self::EarlierStandings(round(number)?),
            ["crosstable", ..] => Self::Crosstable,
            ["bracket"] => Self::Bracket,
            ["categories"] | ["category", _] => Self::Categories,
            ["teams"] if section.tournament.is_of_teams() => Self::Squads,
            ["team", id] => Self::Team(section.competitor(EntryId(id.parse().ok()?))?),
            ["boards"] | ["board", _] => Self::Boards,
            ["teams"] => Self::Teams,
            ["prizes"] => Self::Prizes,
            ["ratings"] => Self::Ratings,
            ["player", id] => {
                let id = EntryId(id.parse().ok()?);
                let is_merged = |entry: &&Entry| entry.former_ids.contains(&id);
                Self::Player(
                    section.tournament.entries.iter().find(is_merged).map_or(id, |kept| kept.id),
                )
            }
            ["game", number, board] => Self::Game(round(number)?, BoardNumber(board.parse().ok()?)),
            ["games"] => Self::AllGames,
            _ => return None,
        })
    }

    pub(super) fn draw(self, section: &Section<'_>) -> Result<Vec<File>> {
        let Section { tournament, standings, .. } = section;
        match self {
            Self::Overview => overview::page(section),
            Self::Players => results::plain(section, PLAYERS, &tables::start_list(tournament)),
            Self::BeforeRoundOne => results::before_round_one(section),
            Self::Pairings(round) => results::pairings(section, round),
            Self::ByName(round) => results::by_name(section, round),
            Self::Standings => results::standings(section),
            Self::EarlierStandings(round) => results::earlier_standings(section, round),
            Self::Crosstable => results::crosstable(section),
            Self::Bracket => results::bracket(section),
            Self::Categories => results::categories(section),
            Self::Teams => results::teams(section),
            Self::Squads => team::squads(section),
            Self::Boards => team::board_prizes(section),
            Self::Team(who) => team::page(section, who),
            Self::Prizes => results::plain(section, PRIZES, &ranking::prizes(standings)),
            Self::Ratings => results::plain(section, RATINGS, &ranking::ratings(tournament)),
            Self::Player(entry) => player::page(section, entry),
            Self::Game(round, board) => game::page(section, round, board),
            Self::AllGames => Ok(game::files(section)),
        }
    }
}
