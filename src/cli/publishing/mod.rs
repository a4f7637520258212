//! Commands that publish and print.

mod event;
mod pdf;
mod print;
mod publish;
mod templates;
mod upload;
mod workbook;

use super::Context;
use crate::error::Result;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    Publish(publish::Args),
    Print(print::Args),
    Workbook(workbook::Args),
    Event(Box<event::Args>),
    Templates(templates::Args),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Publish(args) => args.run(context),
            Self::Print(args) => args.run(context),
            Self::Workbook(args) => args.run(context),
            Self::Event(args) => args.run(context),
            Self::Templates(args) => args.run(context),
        }
    }
}
