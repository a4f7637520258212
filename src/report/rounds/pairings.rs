//! One round, by board and by name.

use rustc_hash::FxHashMap;

use super::{matches, title};
use crate::game::Side;
use crate::report::{Cell, Column, Listing, Target};
use crate::text::{Alphabet, Coded, msg};
use crate::tournament::{
    Board, ByeKind, Entry, EntryId, Outcome, Points, Round, System, Tournament,
};

/// The boards of a round in order, and then its byes.
pub fn pairings(tournament: &Tournament, round: Round) -> Listing {
    if tournament.is_of_teams() {
        return matches::boards(tournament, round);
    }
    let columns = vec![
        Column::for_programs("round"),
        Column::number("board", msg!("column-board")),
        Column::number("white_number", msg!("column-number")),
        Column::text("white", msg!("column-white")),
        Column::number("white_points", msg!("pairings-column-points")).for_people().optional(),
        Column::number("black_number", msg!("column-number")),
        Column::text("black", msg!("column-black")),
        Column::number("black_points", msg!("pairings-column-points")).for_people().optional(),
        Column::text("result", msg!("column-result")).centred(),
        Column::for_programs("postponed"),
        Column::for_programs("by_hand"),
        Column::for_programs("bye"),
        Column::for_programs("bye_points"),
    ];
    let view = View::new(tournament, round);
    let mut listing =
        title::listing(tournament, round, msg!("title-pairings", round = round), columns);
    for board in view.boards() {
        let mut row = vec![round.into(), board.number.into()];
        row.extend([board.white, board.black].into_iter().flat_map(|player| view.player(player)));
        row.extend([view.result(board), board.postponed.into(), board.by_hand.into()]);
        row.extend([Cell::Empty, Cell::Empty]);
        listing.push(row);
    }
    for (entry, kind) in view.byes() {
        let mut row = vec![round.into(), Cell::Empty];
        row.extend(view.player(entry.id));
        row.extend([Cell::Empty, Cell::Empty.labelled(kind.name()), Cell::Empty]);
        row.extend([Cell::Empty.labelled(view.worth(kind)), false.into(), Cell::Empty]);
        row.extend([kind.code().into(), view.worth(kind).into()]);
        listing.push(row);
    }
    listing
}

/// Everyone in a round in alphabetical order, so that a child finds their board on the wall.
pub fn by_name(tournament: &Tournament, round: Round) -> Listing {
    let columns = vec![
        Column::for_programs("round"),
        Column::text("name", msg!("column-name")),
        Column::number("number", msg!("column-number")),
        match tournament.is_of_teams() {
            true => Column::text("team", msg!("matches-column-team")),
            false => Column::text("club", msg!("column-club")).optional(),
        },
        Column::number("board", msg!("column-board")),
        Column::text("colour", msg!("pairings-column-colour")),
        Column::text("opponent", msg!("column-opponent")),
        Column::for_programs("opponent_number"),
        Column::for_programs("bye"),
    ];
    let view = View::new(tournament, round);
    let mut seats: Vec<(&Entry, [Cell; 5])> = Vec::new();
    for board in view.boards() {
        let sides = [
            (Side::White, msg!("column-white"), board.black),
            (Side::Black, msg!("column-black"), board.white),
        ];
        for (side, colour, opponent) in sides {
            let (colour, opponent) = (Cell::coded(side, colour), view.entry(opponent));
            let (name, number) = (Cell::player(opponent), opponent.number.into());
            let seat = [board.number.into(), colour, name, number, Cell::Empty];
            seats.push((view.entry(board.player(side)), seat));
        }
    }
    for (entry, kind) in view.byes() {
        let label = msg!("pairings-bye-worth", kind = kind.name(), points = view.worth(kind));
        let opponent = Cell::Empty.labelled(label);
        seats.push((entry, [Cell::Empty, Cell::Empty, opponent, Cell::Empty, kind.code().into()]));
    }
    for slot in tournament.round(round).iter().flat_map(|it| &it.matches).flat_map(|it| &it.slots) {
        if let [Some(alone), None] | [None, Some(alone)] = slot.players {
            let nobody = Cell::Empty.labelled("—");
            seats.push((
                view.entry(alone),
                [slot.number.into(), Cell::Empty, nobody, Cell::Empty, Cell::Empty],
            ));
        }
    }
    let alphabet = Alphabet::of(tournament.settings.alphabet);
    seats.sort_by(|(a, _), (b, _)| {
        alphabet.compare(a.name(), b.name()).then(a.number.cmp(&b.number))
    });

    let mut listing =
        title::listing(tournament, round, msg!("title-pairings-by-name", round = round), columns);
    let teams = tournament.teams_by_player();
    for (entry, seat) in seats {
        let team = teams.get(&entry.id).map(|team| team.name.as_str());
        let club = team.or(entry.person.club.as_deref()).into();
        let player = [round.into(), Cell::player(entry), entry.number.into(), club];
        listing.push(player.into_iter().chain(seat).collect());
    }
    listing
}

/// One round, with what both listings look up.
struct View<'t> {
    tournament: &'t Tournament,
    round: Round,
    indices: FxHashMap<EntryId, usize>,
    /// Each player's points before the round. Round 1 has none to show.
    points: Option<Vec<Points>>,
}

impl<'t> View<'t> {
    fn new(tournament: &'t Tournament, round: Round) -> Self {
        let shows_points = round > Round::FIRST && tournament.settings.system == System::Swiss;
        let points = shows_points.then(|| tournament.points_after(round.index()));
        Self { tournament, round, indices: tournament.entry_indices(), points }
    }

    fn boards(&self) -> impl Iterator<Item = &'t Board> + use<'t> {
        self.tournament.round(self.round).into_iter().flat_map(|paired| &paired.boards)
    }

    /// The pairing's own bye comes first. What a late entry scores for a missed round is left out,
    /// so that the round reads as it did on the day.
    fn byes(&self) -> Vec<(&'t Entry, ByeKind)> {
        let byes = self.tournament.byes_in(self.round).filter(|_| !self.tournament.is_of_teams());
        let byes = byes.map(|(id, kind)| (self.entry(id), kind));
        let mut byes: Vec<_> = byes.filter(|(entry, _)| entry.first_round <= self.round).collect();
        byes.sort_by_key(|&(entry, kind)| (kind != ByeKind::Pairing, entry.number));
        byes
    }

    fn entry(&self, id: EntryId) -> &'t Entry {
        &self.tournament.entries[self.indices[&id]]
    }

    fn player(&self, id: EntryId) -> [Cell; 3] {
        let entry = self.entry(id);
        let points = self.points.as_ref().map(|points| points[self.indices[&id]]);
        [entry.number.into(), Cell::player(entry), points.into()]
    }

    fn result(&self, board: &Board) -> Cell {
        match board.result {
            Some(result) => Cell::from(result).linked(Target::Game(self.round, board.number)),
            None if board.postponed => Cell::Empty.labelled(msg!("pairings-postponed")),
            None => Cell::Empty,
        }
    }

    fn worth(&self, kind: ByeKind) -> Points {
        self.tournament.settings.points.of(Outcome::Bye(kind))
    }
}
