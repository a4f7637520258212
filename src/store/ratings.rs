//! The rating accounts, and the questions across tournaments that ratings ask.

use rustc_hash::FxHashMap;

use super::failure::InFile;
use super::table::{Table, row};
use super::{Change, Snapshot, load, rows, select};
use crate::error::Result;
use crate::standings::ratings::Account;
use crate::text::Coded;
use crate::tournament::{EntryId, GameResult, Person, PersonId, Rating, Speed, TournamentId};

/// One line of a start list.
#[derive(Debug, Clone, Copy)]
pub struct Entered {
    pub tournament: TournamentId,
    pub rating: Option<Rating>,
}

/// White, Black and the result of a game.
pub type Meeting = ([PersonId; 2], GameResult);

impl Snapshot<'_> {
    pub fn rating_accounts(&self, speed: Speed) -> Result<FxHashMap<PersonId, Account>> {
        let query = "SELECT person, facts FROM rating_account WHERE speed = ?";
        select::all(self.sql, query, [speed.code()], |row| {
            Ok((row.get("person")?, row.json("facts")?))
        })
        .in_file(self.path)
    }

    pub fn rating_account(&self, person: PersonId, speed: Speed) -> Result<Option<Account>> {
        let query = "SELECT facts FROM rating_account WHERE (speed, person) = (?, ?)";
        Ok(self.all(query, (speed.code(), person.0), |row| row.json("facts"))?.pop())
    }

    pub fn has_rating_accounts(&self) -> Result<bool> {
        Ok(!self.all("SELECT 1 FROM rating_account LIMIT 1", [], |_| Ok(()))?.is_empty())
    }

    /// The tournaments whose changes format 1 carried, which it noted in their settings.
    pub fn tournaments_carried_by_format_1(&self) -> Result<Vec<TournamentId>> {
        let query = r#"SELECT id FROM tournament WHERE instr(settings, '"ratings_carried":{"')"#;
        self.all(query, [], |row| row.get("id"))
    }

    pub fn tournaments_not_begun(&self) -> Result<Vec<TournamentId>> {
        let query = "SELECT id FROM tournament
            WHERE NOT EXISTS (SELECT 1 FROM round WHERE round.tournament = tournament.id)";
        self.all(query, [], |row| row.get("id"))
    }

    pub fn start_lists_of(&self, person: PersonId) -> Result<Vec<Entered>> {
        self.all("SELECT tournament, rating FROM entry WHERE person = ?", [person.0], |row| {
            Ok(Entered { tournament: row.get("tournament")?, rating: row.get("rating")? })
        })
    }

    /// Those of these people who are on the event's list.
    pub fn people_among(&self, ids: &[PersonId]) -> Result<Vec<Person>> {
        let query = "SELECT * FROM person WHERE id IN (SELECT value FROM json_each(?))";
        self.all(query, [rows::json(&ids)], load::person)
    }

    /// One person's games that have a result, in every tournament.
    pub fn meetings_of(&self, person: PersonId) -> Result<Vec<Meeting>> {
        let side = |own, other| {
            format!(
                "SELECT {own}.person AS own_{own}, {other}.person AS own_{other}, result
                FROM entry AS {own}
                CROSS JOIN board ON (board.tournament, board.{own}) = ({own}.tournament, {own}.id)
                CROSS JOIN entry AS {other} ON {other}.id = board.{other}
                WHERE {own}.person = ? AND result IS NOT NULL"
            )
        };
        let mut meetings = Vec::new();
        for query in [side("white", "black"), side("black", "white")] {
            meetings.extend(self.all(&query, [person.0], |row| {
                Ok(([row.get("own_white")?, row.get("own_black")?], row.coded("result")?))
            })?);
        }
        Ok(meetings)
    }

    /// Every game that has a result.
    pub fn meetings(&self) -> Result<Vec<Meeting>> {
        let people: FxHashMap<EntryId, PersonId> =
            select::all(self.sql, "SELECT id, person FROM entry", [], |row| {
                Ok((row.get("id")?, row.get("person")?))
            })
            .in_file(self.path)?;
        let query = "SELECT white, black, result FROM board WHERE result IS NOT NULL";
        self.all(query, [], |row| {
            let person = |side| {
                people.get(&row.get(side)?).copied().ok_or(rusqlite::Error::QueryReturnedNoRows)
            };
            Ok(([person("white")?, person("black")?], row.coded("result")?))
        })
    }
}

impl Change<'_> {
    /// An account with neither a start nor a step is not kept.
    pub fn save_rating_account(
        &mut self,
        person: PersonId,
        speed: Speed,
        account: &Account,
    ) -> Result<()> {
        if *account == Account::default() {
            return self.remove(Table::RatingAccount, row![speed.code(), person.0]);
        }
        self.put(Table::RatingAccount, row![speed.code(), person.0, rows::json(account)])
    }

    pub(super) fn drop_rating_accounts(&mut self, person: PersonId) -> Result<()> {
        let none = Account::default();
        Speed::ALL.iter().try_for_each(|&speed| self.save_rating_account(person, speed, &none))
    }
}
