//! Making a tournament from a TRF file, or from the game records of one event.

use std::path::Path;

use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::{boards, people};
use crate::error::{Error, Result};
use crate::formats::game_records::{self, Imported};
use crate::formats::trf::{self, TrfFile};
use crate::game::{Side, Variant};
use crate::ops::{Action, Change, Done, tournaments};
use crate::pairing::round_robin;
use crate::standings::Tiebreak;
use crate::text::{Language, Message, msg};
use crate::tournament::{
    EventDetails, Ratings, Round, Settings, Speed, System, Tournament, TournamentId,
};

/// What the arbiter knows that the file does not say.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct ImportOptions {
    pub name: Option<String>,
    pub system: Option<System>,
    pub rounds: Option<Round>,
    pub variant: Option<Variant>,
    pub speed: Option<Speed>,
    /// The user's language, whose alphabet orders the names.
    pub language: Language,
    /// A name alone shows that a player is somebody whom the event already has.
    pub same_people: bool,
}

/// Adds the tournament of a file. The file is read beforehand, so nobody waits for that.
#[derive(Debug, Clone)]
pub struct ImportTournament {
    imported: Imported,
    same_people: bool,
}

impl ImportTournament {
    /// The content tells the kind of file. Its name stands in refusals, and for a missing title.
    pub fn read(file: &str, bytes: &[u8], options: &ImportOptions) -> Result<Self> {
        let mut imported = read(bytes, options).map_err(|error| error.of_file(file).at("file"))?;
        let tournament = &mut imported.tournament;
        if let Some(system) = options.system {
            declare(tournament, system).map_err(|error| error.at("system"))?;
        }
        if tournament.settings.system.is_round_robin() {
            tournament.settings.pairing.extra_rounds = round_robin::extra_rounds(tournament);
        }
        complete(tournament, file, options);
        imported.warnings.extend(drop_misfit_tiebreaks(&mut tournament.settings));
        Ok(Self { imported, same_people: options.same_people })
    }

    /// As the file has it, with the file's own ids.
    pub fn tournament(&self) -> &Tournament {
        &self.imported.tournament
    }
}

impl Action for ImportTournament {
    type Outcome = TournamentId;

    fn apply(&self, change: &mut Change<'_>) -> Result<Done<TournamentId>> {
        let Imported { tournament, sheets, details, warnings } = &self.imported;
        let (mut tournament, headings) = (tournament.clone(), change.headings()?);
        let name = tournament.name.to_lowercase();
        if headings.iter().any(|heading| heading.name.to_lowercase() == name) {
            return Err(Error::refused(msg!("tournament-name-taken", name = &tournament.name))
                .at("name")
                .hint(msg!("import-name-taken-hint")));
        }
        if headings.is_empty() && change.details()? == EventDetails::default() {
            change.save_details(details)?;
        }
        let namesakes = people::identify(change, &mut tournament, self.same_people)?;
        let teams = tournament.teams.iter().map(|team| team.id);
        let ids = tournament.entries.iter().map(|entry| entry.id).chain(teams);
        let ids = ids.map(|id| Ok((id, change.new_entry_id()?)));
        let ids: FxHashMap<_, _> = ids.collect::<Result<_>>()?;
        tournament.change_entry_ids(|id| ids[&id]);
        let doubts = tournaments::add(change, &mut tournament)?;
        sheets.iter().try_for_each(|sheet| change.save_sheet(&tournament, sheet))?;

        let (players, rounds) = (tournament.entries.len(), tournament.rounds.len());
        let summary =
            msg!("log-imported", name = &tournament.name, players = players, rounds = rounds);
        let boards = tournament.settings.matches.boards;
        let teams =
            boards.map(|it| msg!("import-teams", teams = tournament.teams.len(), boards = it));
        let warnings = warnings.iter().cloned().chain(namesakes.warning()).chain(doubts);
        Ok(Done::with(summary, tournament.id)
            .noting(teams)
            .noting(namesakes.note())
            .warning(warnings))
    }
}

fn read(bytes: &[u8], options: &ImportOptions) -> Result<Imported> {
    if trf::recognises(bytes) {
        return Ok(from_trf(TrfFile::read_with(bytes, trf::Totals::MayDiffer)?, options));
    }
    if game_records::recognises(bytes) {
        return game_records::read(bytes, options.variant, options.language);
    }
    Err(Error::invalid(msg!("import-unknown-kind")).hint(msg!("import-unknown-kind-hint")))
}

fn from_trf(file: TrfFile, options: &ImportOptions) -> Imported {
    let TrfFile { mut tournament, details, mut warnings, .. } = file;
    let is_swiss = options.system.unwrap_or(tournament.settings.system) == System::Swiss;
    warnings
        .extend(file.foreign_system.map(|system| msg!("import-foreign-system", system = system)));
    if is_swiss && file.last_round.is_none() && options.rounds.is_none() {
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
    boards::put_in_order(&mut tournament);
    tournament.keep_order();
    Imported { tournament, sheets: Vec::new(), details, warnings }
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
    let (players, rounds) = (tournament.competitor_count(), tournament.rounds.len());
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
fn complete(tournament: &mut Tournament, file: &str, options: &ImportOptions) {
    if let Some(name) = &options.name {
        tournament.name = name.into();
    } else if tournament.name.is_empty() {
        tournament.name = Path::new(file).file_stem().unwrap_or_default().to_string_lossy().into();
    }
    let settings = &mut tournament.settings;
    settings.alphabet = options.language;
    settings.rounds = options.rounds.or(settings.rounds);
    settings.variant = options.variant.unwrap_or(settings.variant);
    settings.speed = options.speed.unwrap_or(settings.speed);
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
