//! A knockout's bracket, as the site and the printout draw it.

use serde::Serialize;

use crate::pairing::knockout::{Berth, Bracket, Duel};
use crate::report::{Cell, Listing, Target, rounds};
use crate::text::{Language, msg};
use crate::tournament::{ByeKind, StartNumber, Tournament};

pub struct BracketView {
    pub stages: Vec<StageView>,
    pub third_place: Option<MatchView>,
    /// Who has won it all.
    pub notes: Vec<String>,
}

#[derive(Serialize)]
pub struct StageView {
    pub name: String,
    pub matches: Vec<MatchView>,
}

#[derive(Clone, Serialize)]
pub struct MatchView {
    sides: [SideView; 2],
    /// The games that can be replayed.
    games: Vec<GameView>,
    /// What the score alone does not say.
    note: Option<String>,
}

#[derive(Clone, Default, Serialize)]
struct SideView {
    number: Option<StartNumber>,
    name: String,
    href: Option<String>,
    score: Option<String>,
    through: bool,
}

#[derive(Clone, Serialize)]
struct GameView {
    text: String,
    href: String,
}

impl BracketView {
    /// `address` gives the page of a link's target, if there is one.
    pub fn of(
        tournament: &Tournament,
        language: Language,
        address: impl Fn(Target) -> Option<String>,
    ) -> Self {
        let bracket = Bracket::of(tournament);
        // Its rows are the matches in the order in which they are drawn here.
        let listing = rounds::bracket(tournament, &bracket);
        let mut remarks = listing.rows.iter().map(|row| remark(&listing, row, language));
        let mut view = |duel: &Duel| {
            let games = duel.games.iter().filter_map(|&(round, board)| {
                let href = address(Target::Game(round, board.number))?;
                Some(GameView { text: language.say(&msg!("title-pairings", round = round)), href })
            });
            let is_bye = duel.berths.iter().any(|berth| matches!(berth, Berth::Empty));
            MatchView {
                sides: [0, 1].map(|at| side(tournament, duel, at, language, &address)),
                games: games.collect(),
                note: remarks.next().filter(|remark| !is_bye && !remark.is_empty()),
            }
        };
        let (mut stages, mut third_place) = (Vec::new(), None);
        for stage in &bracket.stages {
            let matches = stage.matches.iter().map(&mut view).collect();
            stages.push(StageView { name: language.say(&stage.name()), matches });
            third_place = stage.third_place.as_ref().map(&mut view);
        }
        let notes = listing.notes.iter().map(|note| language.write(note)).collect();
        Self { stages, third_place, notes }
    }
}

fn side(
    tournament: &Tournament,
    duel: &Duel,
    at: usize,
    language: Language,
    address: impl Fn(Target) -> Option<String>,
) -> SideView {
    let nobody = |why| SideView { name: language.say(&why), ..SideView::default() };
    let competitor = match duel.berths[at] {
        Berth::Player(competitor) => competitor,
        Berth::Awaited => return nobody(msg!("site-awaited")),
        Berth::Empty => return nobody(ByeKind::Free.name()),
    };
    let entrant = tournament.competitor(competitor);
    let has_score = duel.games.iter().any(|(_, board)| board.result.is_some());
    SideView {
        number: Some(entrant.number),
        name: entrant.name.to_owned(),
        href: address(Target::Player(entrant.id)),
        score: has_score.then(|| Cell::from(duel.scores[at]).written(language, true)),
        through: duel.winner() == Some(competitor),
    }
}

fn remark(listing: &Listing, row: &[Cell], language: Language) -> String {
    let cells = listing.columns.iter().zip(row);
    let remarks = cells.filter(|(column, _)| ["status", "note"].contains(&&*column.key));
    let mut texts: Vec<_> = remarks.map(|(_, cell)| cell.written(language, false)).collect();
    texts.retain(|text| !text.is_empty());
    texts.join(" · ")
}
