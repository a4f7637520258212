//! `toguz desk`.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use super::Context;
use crate::desk::{self, Options};
use crate::error::Result;
use crate::text::msg;

const MOMENT: Duration = Duration::from_millis(50);

/// Run the event in a browser
///
/// The first line of standard output is the chief arbiter's address, with its key.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  toguz desk\n  toguz -f cup.toguz desk --hall")]
pub struct Args {
    /// The port, or 0 for any that is free [default: 9981, or the next that is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,

    /// Also listen on the local network, for assistants' phones and the hall's site
    #[arg(long)]
    hall: bool,

    /// Open a fresh copy of the sample event, to practise on
    #[arg(long)]
    sample: bool,

    /// Do not open the browser
    #[arg(long)]
    no_open: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let Self { port, hall, sample, no_open } = self;
        let options =
            Options { file: context.path.clone(), sample, port, hall, language: context.language };
        desk::serve(&options, |address| {
            context.print(&format!("{address}\n"))?;
            context.tell(&msg!("desk-running"));
            if !no_open {
                // A text browser would hold the thread, and the address is printed anyway.
                let address = address.to_owned();
                let opening = std::thread::spawn(move || webbrowser::open(&address));
                (0..20)
                    .take_while(|_| !opening.is_finished())
                    .for_each(|_| std::thread::sleep(MOMENT));
            }
            Ok(())
        })
    }
}

/// `toguz FILE.toguz` is `toguz -f FILE.toguz desk`, so that "Open with" works.
pub fn opened_with(mut words: Vec<OsString>) -> Vec<OsString> {
    let is_event = |word: &OsString| {
        let is_flag = word.as_encoded_bytes().starts_with(b"-");
        !is_flag && Path::new(word).extension().is_some_and(|end| end.eq_ignore_ascii_case("toguz"))
    };
    if words.get(1).is_some_and(is_event) {
        words.insert(1, "-f".into());
        words.insert(3, "desk".into());
    }
    words
}
