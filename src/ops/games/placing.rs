//! Finding the board that a game's tags name.

use rustc_hash::FxHashMap;

use crate::formats::game_records::Heading;
use crate::text::{Message, fold, msg};
use crate::tournament::{Board, BoardNumber, EntryId, Round, Tournament};

type Placed<'a> = (Round, &'a Board);

/// A tournament's boards, by what a tag can say of them.
pub struct Boards<'a> {
    tournament: &'a Tournament,
    by_player: FxHashMap<EntryId, Vec<Placed<'a>>>,
    by_number: FxHashMap<BoardNumber, Vec<Placed<'a>>>,
    /// The players, by index, who have each word in their names.
    by_word: FxHashMap<String, Vec<usize>>,
    /// The players whom each name in a tag may mean.
    bearers: FxHashMap<String, Vec<EntryId>>,
}

impl<'a> Boards<'a> {
    pub fn of(tournament: &'a Tournament) -> Self {
        let (by_player, by_number, by_word, bearers) = Default::default();
        let mut boards = Self { tournament, by_player, by_number, by_word, bearers };
        for placed @ (_, board) in tournament.boards() {
            boards.by_number.entry(board.number).or_default().push(placed);
            for player in [board.white, board.black] {
                boards.by_player.entry(player).or_default().push(placed);
            }
        }
        for (index, entry) in tournament.entries.iter().enumerate() {
            for word in fold::words(entry.name()) {
                let holders = boards.by_word.entry(word).or_default();
                holders.extend((holders.last() != Some(&index)).then_some(index));
            }
        }
        boards
    }

    /// The one board that agrees with every tag. `round` serves where no tag gives one.
    pub fn find(&mut self, heading: &Heading, round: Option<Round>) -> Result<Placed<'a>, Message> {
        let [white, black] =
            heading.names.each_ref().map(|name| name.as_deref().map(|name| self.bearers_of(name)));
        let (white, black) = (white.transpose()?, black.transpose()?);
        let lists: Vec<_> = match (white.as_ref().or(black.as_ref()), heading.board) {
            (Some(players), _) => players.iter().filter_map(|id| self.by_player.get(id)).collect(),
            (None, Some(number)) => self.by_number.get(&number).into_iter().collect(),
            (None, None) => return Err(msg!("sheet-untagged")),
        };
        let mut near: Vec<Placed<'a>> = lists.into_iter().flatten().copied().collect();
        near.retain(|&(of, board)| {
            heading.round.or(round).is_none_or(|round| round == of)
                && heading.board.is_none_or(|number| number == board.number)
        });
        near.sort_by_key(|&(of, board)| (of, board.number));
        near.dedup();

        let may_be = |ids: &Option<Vec<_>>, id| ids.as_ref().is_none_or(|ids| ids.contains(&id));
        let seats = |first, second| may_be(&white, first) && may_be(&black, second);
        let mut fitting = near.iter().filter(|(_, board)| seats(board.white, board.black));
        match (fitting.next(), fitting.next()) {
            (Some(&only), None) => Ok(only),
            (Some(_), Some(_)) => Err(msg!("sheet-fits-several")),
            (None, _) => {
                Err(match near.iter().find(|(_, board)| seats(board.black, board.white)) {
                    Some(&(round, board)) => {
                        msg!("sheet-colours-reversed", round = round, board = board.number)
                    }
                    None => msg!("sheet-fits-none"),
                })
            }
        }
    }

    fn bearers_of(&mut self, name: &str) -> Result<Vec<EntryId>, Message> {
        if !self.bearers.contains_key(name) {
            self.bearers.insert(name.to_owned(), self.search(name));
        }
        Some(self.bearers[name].clone())
            .filter(|bearers| !bearers.is_empty())
            .ok_or_else(|| msg!("player-unknown", tournament = &self.tournament.name, query = name))
    }

    /// Only those who have the name's rarest word are tried, unless it fits none of them.
    fn search(&self, name: &str) -> Vec<EntryId> {
        let entries = &self.tournament.entries;
        let among = |indices: &[usize]| -> Vec<EntryId> {
            let found = fold::best_matches(name, indices.iter().map(|&at| entries[at].name()));
            found.into_iter().map(|at| entries[indices[at]].id).collect()
        };
        let words = fold::words(name).into_iter().filter(|word| word.chars().count() > 1);
        let rarest = words.filter_map(|word| self.by_word.get(&word)).min_by_key(|list| list.len());
        let found = rarest.map(|holders| among(holders)).filter(|found| !found.is_empty());
        found.unwrap_or_else(|| among(&(0..entries.len()).collect::<Vec<_>>()))
    }
}
