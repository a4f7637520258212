//! A problem as a compiler would show it: the line, the move underlined, the board and the reason.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::{Checked, diagram};
use crate::game::{Game, Position};
use crate::record::{Problem, Record, Severity};
use crate::text::{Language, msg, printable};

/// The bytes of a line that are kept before a fault: all of a real game run together, so that the
/// column is right. The renderer shortens what it shows.
const CONTEXT: usize = 4_000;

/// A problem with all that is needed to show it.
#[derive(Debug, Clone)]
pub(super) struct Finding {
    pub problem: Problem,
    line: String,
    underlined: Range<usize>,
    /// The board before the move at fault, or at the end if the fault is not in a move.
    board: Option<Position>,
}

impl Finding {
    pub fn of(problem: &Problem, record: &Record<'_>, game: &Game) -> Self {
        let (text, span) = (record.source(), problem.span());
        let before =
            &text[text.floor_char_boundary(span.start.saturating_sub(CONTEXT))..span.start];
        let after = &text[span.start..text.floor_char_boundary(span.start + CONTEXT)];
        let before = printable(before.rsplit(['\n', '\r']).next().unwrap_or(before));
        let after = after.split(['\n', '\r']).next().unwrap_or(after);
        let (fault, after) = after.split_at(span.len().min(after.len()));
        let (fault, after) = (printable(fault), printable(after));
        let board = match problem.ply() {
            Some(ply) => game.positions().nth(ply - 1),
            None => Some(*game.position()).filter(|_| !game.moves().is_empty()),
        };
        Self {
            problem: problem.clone(),
            line: format!("{before}{fault}{after}"),
            underlined: before.len()..before.len() + fault.len(),
            board: board.filter(|_| problem.severity() == Severity::Error),
        }
    }

    fn level(&self, language: Language) -> Level<'static> {
        match self.problem.severity() {
            Severity::Error => Level::ERROR.with_name(language.say(&msg!("label-error"))),
            Severity::Warning => Level::WARNING.with_name(language.say(&msg!("label-warning"))),
        }
    }

    fn show<'a>(
        &'a self,
        group: Group<'a>,
        file: &'a str,
        label: Option<String>,
        language: Language,
    ) -> String {
        let fault = AnnotationKind::Primary.span(self.underlined.clone()).label(label);
        let line =
            Snippet::source(&self.line).line_start(self.problem.line()).path(printable(file));
        let text = Renderer::styled().render(&[group.element(line.annotation(fault))]);
        let board = self.board.map(|board| format!("\n{}\n", diagram(&board, language)));
        format!("{text}\n{}", board.unwrap_or_default())
    }
}

/// Every problem of a game, then its repairs. `game` is its number, if the file has several.
pub fn diagnosis(checked: &Checked, file: &str, game: Option<usize>, language: Language) -> String {
    let label = game.map(|number| language.say(&msg!("check-in-game", number = number)));
    let problems = checked.findings.iter().map(|finding| {
        let title = finding.level(language).primary_title(language.say(finding.problem.message()));
        finding.show(Group::with_title(title), file, label.clone(), language)
    });
    let lines = checked
        .repairs
        .numbered()
        .chain(checked.notes())
        .map(|line| format!("  {}\n", language.say(&line)));
    let text: String = problems.chain(lines).collect();
    format!("{}\n\n", text.trim_end())
}

/// The line and the board of each error, without its reason, to stand above a refusal that gives it.
pub fn excerpts(checked: &Checked, file: &str, language: Language) -> String {
    let errors =
        checked.findings.iter().filter(|finding| finding.problem.severity() == Severity::Error);
    errors
        .take(1)
        .map(|finding| {
            finding.show(Group::with_level(finding.level(language)), file, None, language)
        })
        .collect()
}
