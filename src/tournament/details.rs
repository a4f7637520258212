//! What the organiser says of the event as a whole.

use serde::{Deserialize, Serialize};

/// The heading of the site and the printouts.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct EventDetails {
    pub name: Option<String>,
    pub place: Option<String>,
    /// As the organiser words them.
    pub dates: Option<String>,
    pub organiser: Option<String>,
    pub chief_arbiter: Option<String>,
    pub chief_secretary: Option<String>,
    /// The picture as a `data:` address, so that the event file alone is the whole event.
    pub logo: Option<String>,
}
