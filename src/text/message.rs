//! Something to say, kept as data until a language words it.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::{Deserialize, Deserializer, Serialize, de};

/// A message id from `locales/` with its arguments. Build one with [`msg!`].
///
/// The log stores messages in this shape, so an id that begins with `log-` is part of the
/// event file's format, and so are its arguments.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Message {
    pub id: Cow<'static, str>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub args: Vec<(Cow<'static, str>, Arg)>,
}

impl Message {
    /// Text that is the same in every language, such as a name or a command to type.
    pub fn verbatim(text: impl Into<String>) -> Self {
        msg!("verbatim", text = text.into())
    }
}

/// The value of one placeholder.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Arg {
    /// Numbers choose plural forms.
    Number(f64),
    Text(String),
    /// Worded as "a, b and c".
    List(Vec<Arg>),
    Message(Message),
}

/// The derived reader tries each variant in turn, which took a fifth of a large pairing's time,
/// since its backup is checked by reading the whole log.
impl<'de> Deserialize<'de> for Arg {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(ByShape)
    }
}

struct ByShape;

impl<'de> de::Visitor<'de> for ByShape {
    type Value = Arg;

    fn expecting(&self, to: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        to.write_str("an argument of a message")
    }

    fn visit_u64<E>(self, number: u64) -> Result<Arg, E> {
        Ok(number.into())
    }

    fn visit_i64<E>(self, number: i64) -> Result<Arg, E> {
        Ok(number.into())
    }

    fn visit_f64<E>(self, number: f64) -> Result<Arg, E> {
        Ok(Arg::Number(number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Arg, E> {
        Ok(text.into())
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, items: A) -> Result<Arg, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(items)).map(Arg::List)
    }

    fn visit_map<A: de::MapAccess<'de>>(self, fields: A) -> Result<Arg, A::Error> {
        Message::deserialize(MapAccessDeserializer::new(fields)).map(Arg::Message)
    }
}

/// Builds a [`Message`]: `msg!("board-unknown", board = 4, round = round)`.
macro_rules! msg {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Message {
            id: std::borrow::Cow::Borrowed($id),
            args: vec![$((
                std::borrow::Cow::Borrowed(stringify!($name)),
                $crate::text::Arg::from($value),
            )),*],
        }
    };
}
pub(crate) use msg;

macro_rules! number_args {
    ($($number:ty),+) => {$(
        impl From<$number> for Arg {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        }
    )+};
}
number_args!(u8, u16, u32, u64, usize, i32, i64);

macro_rules! text_args {
    ($($text:ty),+) => {$(
        impl From<$text> for Arg {
            fn from(text: $text) -> Self {
                Self::Text(text.to_string())
            }
        }
    )+};
}
text_args!(char, &str, &String, Cow<'_, str>);

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&Path> for Arg {
    fn from(path: &Path) -> Self {
        Self::Text(path.display().to_string())
    }
}

impl From<&PathBuf> for Arg {
    fn from(path: &PathBuf) -> Self {
        path.as_path().into()
    }
}

impl From<Message> for Arg {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl<T: Into<Arg>> From<Vec<T>> for Arg {
    fn from(items: Vec<T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}
