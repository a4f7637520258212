//! Making a tournament from a TRF file, or from the game records of one event.

use std::path::Path;

use rustc_hash::FxHashMap;

use super::people;
use crate::disk;
use crate::error::{Error, Result};
use crate::formats::game_records::{self, Imported};
use crate::formats::trf::{self, TrfFile};
use crate::game::{Side, Variant};
use crate::ops::{Change, Desk, Done, tournaments};
use crate::pairing::dutch;
use crate::standings::Tiebreak;
use crate::text::{Language, Message, msg};
use crate::tournament::{
    BoardNumber, EventDetails, Ratings, Round, Settings, Speed, System, Tournament,
};

/// What to import, and what the arbiter knows that the file does not say.
#[derive(Debug, Clone)]
pub struct Import<'a> {
    pub file: &'a Path,
    pub name: Option<&'a str>,
    pub system: Option<System>,
    pub rounds: Option<Round>,
    pub variant: Option<Variant>,
    pub speed: Option<Speed>,
    pub alphabet: Language,
    /// A name alone shows that a player is somebody whom the event already has.
    pub trust_names: bool,
}

/// Makes the tournament, and the event file if there is none.
pub fn import(desk: &Desk, request: &Import) -> Result<Done> {
    let bytes = disk::read(request.file, trf::MAX_MEGABYTES)?;
    let mut imported = read(&bytes, request).map_err(|error| error.of_file(request.file))?;
    if let Some(system) = request.system {
        declare(&mut imported.tournament, system)?;
    }
    complete(&mut imported.tournament, request);
    imported.warnings.extend(drop_misfit_tiebreaks(&mut imported.tournament.settings));
    desk.change_or_create(|change| store(change, &imported, request))
}

fn read(bytes: &[u8], request: &Import) -> Result<Imported> {
    if trf::recognises(bytes) {
        return Ok(from_trf(TrfFile::read_with(bytes, trf::Totals::MayDiffer)?, request));
    }
    if game_records::recognises(bytes) {
        return game_records::read(bytes, request.variant, request.alphabet);
    }
    Err(Error::new(msg!("import-unknown-kind")).hint(msg!("import-unknown-kind-hint")))
}

fn from_trf(file: TrfFile, request: &Import) -> Imported {
    let TrfFile { mut tournament, details, mut warnings, .. } = file;
    let is_swiss = request.system.unwrap_or(tournament.settings.system) == System::Swiss;
    warnings
        .extend(file.foreign_system.map(|system| msg!("import-foreign-system", system = system)));
    if is_swiss && file.last_round.is_none() && request.rounds.is_none() {
        warnings.push(match tournament.settings.rounds {
            Some(last) => msg!("import-taken-as-finished", last = last),
            None => msg!("import-rounds-unstated"),
        });
    }
    if is_swiss && !file.states_first_colour {
        tournament.settings.pairing.first_colour =
            if fastrand::bool() { Side::White } else { Side::Black };
        warnings.push(msg!("import-colour-drawn"));
    }
    if is_swiss {
        order_boards(&mut tournament);
    }
    tournament.keep_order();
    Imported { tournament, sheets: Vec::new(), details, warnings }
}

/// TRF has no board numbers, so each round gets those that the rules would have given it.
fn order_boards(tournament: &mut Tournament) {
    for round in (0..tournament.rounds.len()).map(Round::from_index) {
        let boards = &tournament.rounds[round.index()].boards;
        let mut pairs: Vec<_> = boards.iter().map(|board| (board.white, board.black)).collect();
        dutch::sort_boards(tournament, round, &mut pairs);
        let numbers: FxHashMap<_, _> = pairs.into_iter().zip((1..).map(BoardNumber)).collect();
        let boards = &mut tournament.rounds[round.index()].boards;
        boards.iter_mut().for_each(|board| board.number = numbers[&(board.white, board.black)]);
        boards.sort_unstable_by_key(|board| board.number);
    }
}

/// Game records do not say what the system was, and not every TRF file does.
fn declare(tournament: &mut Tournament, system: System) -> Result<()> {
    match tournament.settings.system {
        declared if declared == system => return Ok(()),
        System::Swiss if system.is_round_robin() => tournament.settings.system = system,
        declared => {
            return Err(msg!(
                "import-other-system",
                declared = declared.name(),
                asked = system.name()
            )
            .into());
        }
    }
    tournament.settings.rounds = None;
    let (players, rounds) = (tournament.entries.len(), tournament.rounds.len());
    if tournament.latest_round() > tournament.total_rounds() {
        return Err(msg!(
            "import-too-long-for-system",
            system = system.name(),
            players = players,
            rounds = rounds
        )
        .into());
    }
    tournament.keep_order();
    trf::mark_free_rounds(tournament);
    Ok(())
}

/// Adds the rest of what the arbiter gave.
fn complete(tournament: &mut Tournament, request: &Import) {
    if let Some(name) = request.name {
        tournament.name = name.into();
    } else if tournament.name.is_empty() {
        tournament.name = request.file.file_stem().unwrap_or_default().to_string_lossy().into();
    }
    let settings = &mut tournament.settings;
    settings.alphabet = request.alphabet;
    settings.rounds = request.rounds.or(settings.rounds);
    settings.variant = request.variant.unwrap_or(settings.variant);
    settings.speed = request.speed.unwrap_or(settings.speed);
    for entry in &mut tournament.entries {
        entry.person.ratings = Ratings::default();
        entry.person.ratings[settings.speed] = entry.rating;
    }
}

/// Other programs list tie-breaks that mean nothing in the file's own system.
fn drop_misfit_tiebreaks(settings: &mut Settings) -> Vec<Message> {
    let given = settings.clone();
    let is_misfit = |code: &mut String| {
        Tiebreak::parse(code).is_ok_and(|tiebreak| tiebreak.misfit(&given).is_some())
    };
    let dropped =
        settings.ranking.tiebreaks.iter_mut().flat_map(|codes| codes.extract_if(.., is_misfit));
    dropped.map(|code| msg!("import-tiebreak-misfit", code = code)).collect()
}

fn store(change: &mut Change<'_>, imported: &Imported, request: &Import) -> Result<Done> {
    let mut tournament = imported.tournament.clone();
    let headings = change.headings()?;
    if headings.iter().any(|heading| heading.name.to_lowercase() == tournament.name.to_lowercase())
    {
        return Err(Error::new(msg!("tournament-name-taken", name = &tournament.name))
            .hint(msg!("import-name-taken-hint")));
    }
    if headings.is_empty() && change.details()? == EventDetails::default() {
        change.save_details(&imported.details)?;
    }
    let namesakes = people::identify(change, &mut tournament, request.trust_names)?;
    let ids = tournament.entries.iter().map(|entry| Ok((entry.id, change.new_entry_id()?)));
    let ids: FxHashMap<_, _> = ids.collect::<Result<_>>()?;
    tournament.change_entry_ids(|id| ids[&id]);
    let doubts = tournaments::add(change, &mut tournament)?;
    imported.sheets.iter().try_for_each(|sheet| change.save_sheet(&tournament, sheet))?;

    let (players, rounds) = (tournament.entries.len(), tournament.rounds.len());
    let summary = msg!("log-imported", name = &tournament.name, players = players, rounds = rounds);
    let warnings = imported.warnings.iter().cloned().chain(namesakes.warning()).chain(doubts);
    Ok(Done::new(summary).noting(namesakes.note()).warning(warnings))
}
