//! `toguz completions`.

use clap::CommandFactory;
use clap_complete::Shell;

use super::{Arguments, Context};
use crate::error::Result;

/// Print the script that makes a shell complete toguz's commands
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz completions bash > toguz.bash")]
pub struct Args {
    /// The shell
    shell: Shell,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Arguments::command(), "toguz", &mut script);
        context.print_bytes(&script)
    }
}
