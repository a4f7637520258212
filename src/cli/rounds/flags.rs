//! The pairing settings that `new` and `tournament set` take.

use crate::error::Result;
use crate::tournament::Settings;

#[derive(Debug, clap::Args)]
pub struct PairingFlags {}

impl PairingFlags {
    /// Changes the settings whose flags were given. The preset of `--rules` is already in them.
    pub fn apply(&self, _settings: &mut Settings) -> Result<()> {
        Ok(())
    }
}
