//! `toguz templates`.

use std::fs;
use std::path::PathBuf;

use crate::cli::Context;
use crate::disk;
use crate::error::Result;
use crate::render::html::Templates;
use crate::text::msg;

/// Copy the built-in templates and style sheets to a folder, to make a look of your own
///
/// Edit the ones that you want to change, delete the rest, and give the folder to `publish` or
/// `print` as --templates. A file that is already there is left as it is.
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz templates look")]
pub struct Args {
    /// The folder, which is made if need be
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let mut count = 0;
        for (name, bytes) in Templates::built_in() {
            let path = self.folder.join(name);
            if let Some(parent) = path.parent().filter(|_| path.symlink_metadata().is_err()) {
                fs::create_dir_all(parent).map_err(|cause| disk::cannot_write(parent, &cause))?;
                disk::write(&path, bytes)?;
                count += 1;
            }
        }
        context.tell(&msg!("site-templates-copied", count = count, path = &self.folder));
        Ok(())
    }
}
