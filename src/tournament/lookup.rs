//! Finding a player, a round or a board from what the arbiter typed.

use rustc_hash::FxHashMap;

use super::{
    Board, BoardNumber, Competitor, Entry, EntryId, PairedRound, Round, StartNumber, Team,
    Tournament,
};
use crate::error::{Error, Remedy, Result, View};
use crate::people;
use crate::text::{Message, fold, msg};

/// How many players an ambiguous name lists.
const CANDIDATES_SHOWN: usize = 12;

impl Tournament {
    /// Each entry's index in [`entries`](Self::entries), for loops that look up many.
    pub fn entry_indices(&self) -> FxHashMap<EntryId, usize> {
        self.entries.iter().enumerate().map(|(index, entry)| (entry.id, index)).collect()
    }

    /// The index of one of this tournament's entries. It is a linear search.
    pub fn index_of(&self, id: EntryId) -> usize {
        let index = self.entries.iter().position(|entry| entry.id == id);
        index.expect("a tournament refers only to its own entries")
    }

    pub fn entry(&self, id: EntryId) -> &Entry {
        &self.entries[self.index_of(id)]
    }

    pub fn entry_mut(&mut self, id: EntryId) -> &mut Entry {
        let index = self.index_of(id);
        &mut self.entries[index]
    }

    /// The entry that an action names, which someone may have removed since its user saw it.
    pub fn find_entry(&self, id: EntryId) -> Result<&Entry> {
        self.entries.iter().find(|entry| entry.id == id).ok_or_else(|| {
            Error::stale(msg!("player-gone", tournament = &self.name)).hint(View::Players)
        })
    }

    /// The player with this start number, this name, or this unambiguous part of a name.
    pub fn find_player(&self, query: &str) -> Result<&Entry> {
        let query = query.trim();
        let found = match query.parse().map(StartNumber) {
            Ok(number) => {
                self.entries.iter().position(|entry| entry.number == number).into_iter().collect()
            }
            Err(_) => people::named(query, self.entries.iter().map(|entry| &entry.person)),
        };
        match found[..] {
            [index] => Ok(&self.entries[index]),
            [] if query.parse::<u16>().is_err() && self.find_team(query).is_ok() => {
                Err(Error::not_found(msg!("team-is-no-player", query = query))
                    .hint(msg!("team-is-no-player-hint")))
            }
            [] => Err(Error::not_found(msg!(
                "player-unknown",
                query = query,
                tournament = &self.name
            ))
            .hint(View::Players)),
            _ => {
                let candidates =
                    found.iter().take(CANDIDATES_SHOWN).map(|&i| describe(&self.entries[i]));
                Err(Error::ambiguous(msg!("player-ambiguous", query = query, count = found.len()))
                    .with_details(candidates)
                    .hint(msg!("player-ambiguous-hint")))
            }
        }
    }

    /// The team with this number, this name, or this unambiguous part of a name.
    pub fn find_team(&self, query: &str) -> Result<&Team> {
        let query = query.trim();
        let found = match query.parse().map(StartNumber) {
            Ok(number) => Vec::from_iter(self.teams.iter().position(|team| team.number == number)),
            Err(_) => fold::best_matches(query, self.teams.iter().map(|team| team.name.as_str())),
        };
        let line = |team: &Team| Message::verbatim(format!("{}  {}", team.number, team.name));
        match found[..] {
            [index] => Ok(&self.teams[index]),
            [] => Err(Error::not_found(msg!(
                "ranking-team-unknown",
                query = query,
                tournament = &self.name
            ))
            .with_details(self.teams.iter().take(CANDIDATES_SHOWN).map(line))),
            _ => Err(Error::ambiguous(msg!("ranking-team-ambiguous", query = query)).with_details(
                found.iter().take(CANDIDATES_SHOWN).map(|&at| line(&self.teams[at])),
            )),
        }
    }

    /// A team where teams meet, and else a player.
    pub fn find_competitor(&self, query: &str) -> Result<Competitor> {
        let id = if self.is_of_teams() {
            self.find_team(query)?.id
        } else {
            self.find_player(query)?.id
        };
        Ok(self.competitor_of(id).expect("it was just found"))
    }

    /// The round asked for, or else the latest, if it is paired.
    pub fn find_round(&self, asked: Option<Round>) -> Result<(Round, &PairedRound)> {
        let Some(latest) = self.latest_round() else {
            return Err(Error::not_found(msg!("round-none-paired", tournament = &self.name))
                .hint(Remedy::Pair(None)));
        };
        let round = asked.unwrap_or(latest);
        let paired = self.round(round).ok_or_else(|| {
            Error::not_found(msg!("round-not-paired", round = round))
                .at("round")
                .hint(msg!("round-not-paired-hint", latest = latest))
        })?;
        Ok((round, paired))
    }

    pub fn find_board(&self, round: Round, number: BoardNumber) -> Result<&Board> {
        let (_, paired) = self.find_round(Some(round))?;
        paired.boards.iter().find(|board| board.number == number).ok_or_else(|| {
            if paired.place_of(number).is_some() {
                return Error::refused(msg!("team-board-empty", board = number, round = round))
                    .at("board")
                    .hint(msg!("team-board-empty-hint"));
            }
            Error::not_found(msg!("board-unknown", board = number, round = round))
                .at("board")
                .hint(View::Pairings(Some(round)))
        })
    }

    pub fn find_board_mut(&mut self, round: Round, number: BoardNumber) -> Result<&mut Board> {
        self.find_board(round, number)?;
        let board =
            self.rounds[round.index()].boards.iter_mut().find(|board| board.number == number);
        Ok(board.expect("the board was just found"))
    }
}

/// Enough to tell two players of one name apart.
fn describe(entry: &Entry) -> Message {
    let person = &entry.person;
    let facts = [
        Some(person.full_name().into()),
        person.club.clone(),
        person.born.map(|born| born.year().to_string()),
    ];
    let facts: Vec<String> = facts.into_iter().flatten().collect();
    Message::verbatim(format!("{}  {}", entry.number, facts.join(", ")))
}
