//! Who made a change.

use crate::text::{Message, msg};

/// Who made a change, as the log keeps it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Author {
    CommandLine,
    /// The chief arbiter, at the desk.
    Chief,
    /// An assistant, by the name that the chief gave.
    Assistant(String),
}

impl Author {
    pub fn name(&self) -> Message {
        match self {
            Self::CommandLine => msg!("author-command-line"),
            Self::Chief => msg!("author-chief"),
            Self::Assistant(name) => Message::verbatim(name),
        }
    }

    pub fn is_assistant(&self) -> bool {
        matches!(self, Self::Assistant(_))
    }

    /// As the event file and JSON spell it.
    pub fn code(&self) -> String {
        match self {
            Self::CommandLine => "command-line".into(),
            Self::Chief => "chief".into(),
            Self::Assistant(name) => format!("assistant:{name}"),
        }
    }

    pub(super) fn from_code(code: &str) -> Option<Self> {
        match code {
            "command-line" => Some(Self::CommandLine),
            "chief" => Some(Self::Chief),
            _ => code.strip_prefix("assistant:").map(|name| Self::Assistant(name.into())),
        }
    }
}
