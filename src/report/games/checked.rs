//! What `check` found in one game.

use serde::Serialize;

use super::diagnosis::Finding;
use crate::game::Position;
use crate::record::{Record, Repairs, Severity, Verdict};
use crate::report::{Cell, Column, Listing};
use crate::text::{Coded, Language, Message, msg};

/// One game after checking. It borrows nothing, so the text that it came from can be let go.
#[derive(Debug, Clone)]
pub struct Checked {
    pub verdict: Verdict,
    pits: String,
    position: Position,
    pub is_pits_only: bool,
    pub(super) findings: Vec<Finding>,
    pub repairs: Repairs,
    /// Says so if the moves are a game of the other form.
    pub other_variant: Option<Message>,
}

/// The keys of one game in JSON.
#[derive(Serialize)]
struct Row<'a> {
    file: &'a str,
    game: usize,
    verdict: Verdict,
    plies: usize,
    pits: &'a str,
    ending: &'static str,
    white_kazan: u8,
    black_kazan: u8,
    problems: Vec<ProblemRow>,
    repairs: Vec<RepairRow>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
}

#[derive(Serialize)]
struct ProblemRow {
    severity: Severity,
    ply: Option<usize>,
    line: usize,
    message: String,
}

#[derive(Serialize)]
struct RepairRow {
    description: String,
    pits: String,
}

impl Checked {
    pub fn of(record: &Record<'_>, seek_repairs: bool) -> Self {
        let replay = record.replay();
        let verdict = replay.verdict();
        let other_variant =
            (verdict == Verdict::Invalid).then(|| record.fitting_other_variant()).flatten();
        let seek_repairs = seek_repairs && verdict == Verdict::Invalid && other_variant.is_none();
        Self {
            verdict,
            pits: replay.game().pits(),
            position: *replay.game().position(),
            is_pits_only: record.is_pits_only(),
            findings: replay
                .problems()
                .iter()
                .map(|problem| Finding::of(problem, record, replay.game()))
                .collect(),
            repairs: if seek_repairs { record.repairs(&replay) } else { Repairs::default() },
            other_variant: other_variant
                .map(|other| msg!("check-other-variant", variant = other.code())),
        }
    }

    /// What a reader should know that is neither a problem nor a repair.
    pub(super) fn notes(&self) -> impl Iterator<Item = Message> {
        let pits_only = self.is_pits_only.then(|| msg!("check-pits-only"));
        self.repairs.remarks().chain(pits_only).chain(self.other_variant.clone())
    }

    /// One line for a game that replayed whole.
    pub fn summary(&self, file: &str) -> Message {
        let [white, black] = self.position.swept().both_kazans();
        let (plies, ending) = (self.pits.len(), self.ending());
        msg!(
            "check-valid",
            file = file,
            plies = plies,
            ending = ending,
            white = white,
            black = black
        )
    }

    /// Appends this game's JSON object.
    pub fn write_json(&self, file: &str, game: usize, language: Language, json: &mut Vec<u8>) {
        serde_json::to_writer(json, &self.row(file, game, language))
            .expect("writing to memory does not fail");
    }

    /// This game's row of [`listing`].
    pub fn cells(&self, file: &str, game: usize, language: Language) -> Vec<Cell> {
        let row = self.row(file, game, language);
        let verdict = match self.verdict {
            Verdict::Valid => msg!("verdict-valid"),
            Verdict::Warning => msg!("label-warning"),
            Verdict::Invalid => msg!("verdict-invalid"),
        };
        let lines = |texts: Vec<String>| {
            Cell::from(Some(texts.join(" | ")).filter(|text| !text.is_empty()))
        };
        vec![
            row.file.into(),
            row.game.into(),
            Cell::coded(self.verdict, verdict),
            row.plies.into(),
            row.pits.into(),
            row.ending.into(),
            row.white_kazan.into(),
            row.black_kazan.into(),
            lines(row.problems.into_iter().map(|problem| problem.message).collect()),
            lines(row.repairs.into_iter().map(|repair| repair.description).collect()),
        ]
    }

    fn row<'a>(&'a self, file: &'a str, game: usize, language: Language) -> Row<'a> {
        let [white_kazan, black_kazan] = self.position.swept().both_kazans();
        let problems = self.findings.iter().map(|Finding { problem, .. }| ProblemRow {
            severity: problem.severity(),
            ply: problem.ply(),
            line: problem.line(),
            message: language.say(problem.message()),
        });
        let repairs = self.repairs.proposals().iter().map(|repair| RepairRow {
            description: language.say(repair.description()),
            pits: repair.game().pits(),
        });
        Row {
            file,
            game,
            verdict: self.verdict,
            plies: self.pits.len(),
            pits: &self.pits,
            ending: self.ending(),
            white_kazan,
            black_kazan,
            problems: problems.collect(),
            repairs: repairs.collect(),
            notes: self.notes().map(|note| language.say(&note)).collect(),
        }
    }

    fn ending(&self) -> &'static str {
        self.position.outcome().map_or("open", |outcome| outcome.ending().code())
    }
}

/// An empty listing of checked games.
pub fn listing() -> Listing {
    let columns = vec![
        Column::text("file", msg!("check-column-file")),
        Column::number("game", msg!("check-column-game")),
        Column::text("verdict", msg!("check-column-verdict")),
        Column::number("plies", msg!("check-column-plies")),
        Column::for_programs("pits"),
        Column::for_programs("ending"),
        Column::number("white_kazan", msg!("column-white")),
        Column::number("black_kazan", msg!("column-black")),
        Column::text("problems", msg!("check-column-problems")).optional(),
        Column::text("repairs", msg!("check-column-repairs")).optional(),
    ];
    Listing::new(msg!("check-title"), columns)
}
