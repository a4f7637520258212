//! `toguz explain pairing`.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use crate::cli::{Context, Output, rounds, values};
use crate::error::Result;
use crate::render::Format;
use crate::report::explain_pairing::{Section, WhyPaired};
use crate::text::Message;
use crate::tournament::Round;

/// The columns that a line of prose may fill.
const WIDTH: usize = 80;

/// Say why a player got their opponent, their colour, a float or the bye
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  toguz explain pairing 7\n  toguz explain pairing Aruzhan --against 12 --round 3"
)]
pub struct Args {
    /// A start number, a name, or a part of a name; a team's, where teams meet
    player: String,

    /// Say why the player did not meet this one
    #[arg(long, value_name = "OTHER")]
    against: Option<String>,

    /// The round [default: the latest]
    #[arg(long, value_name = "R", value_parser = values::round)]
    round: Option<Round>,

    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let tournament = context.tournament()?;
        let player = rounds::id(&tournament, &self.player)?;
        let against = self.against.map(|other| rounds::id(&tournament, &other)).transpose()?;
        let question = WhyPaired { tournament: tournament.id, round: self.round, player, against };
        let explanation = context.event()?.ask(&question)?;
        let listing = explanation.listing(&tournament);
        if self.output.format()? != Format::Table || self.output.file().is_some() {
            return self.output.show(context, listing);
        }
        let sections = explanation.sections.iter().map(|section| prose(context, section));
        context.print(
            &[bold(context, &listing.heading())]
                .into_iter()
                .chain(sections)
                .collect::<Vec<_>>()
                .join("\n"),
        )
    }
}

fn bold(context: &Context, heading: &Message) -> String {
    let style = Style::new().bold();
    format!("{style}{}{style:#}\n", context.say(heading))
}

/// Sentences are too long for a table, so each is wrapped, with its rule in the margin.
fn prose(context: &Context, section: &Section) -> String {
    let mut text =
        section.heading.as_ref().map(|heading| bold(context, heading)).unwrap_or_default();
    let margin = if section.heading.is_some() { "  colour KZ ".len() } else { 0 };
    for line in &section.lines {
        let mut label = line.rule.map(|rule| format!("  {rule}")).unwrap_or_default();
        for row in wrap(&context.say(&line.text), WIDTH - margin) {
            text += &format!("{:margin$}{row}\n", std::mem::take(&mut label));
        }
    }
    text
}

fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match rows.last_mut() {
            Some(row) if row.width() + 1 + word.width() <= width => row.extend([" ", word]),
            _ => rows.push(word.to_owned()),
        }
    }
    rows
}
