//! What a request says: the values in its path, its query and its form.

use axum::body::Bytes;
use serde::de::DeserializeOwned;

use crate::error::{Error, Result};
use crate::text::msg;

/// Names and values, in the order in which they were sent.
#[derive(Debug, Clone, Default)]
pub struct Fields(pub Vec<(String, String)>);

/// A file that the browser sent. Its field holds a token for it, which a later form can send again.
#[derive(Debug, Clone)]
pub struct Upload {
    /// Only ever shown, never used as a path.
    pub name: String,
    pub bytes: Bytes,
}

impl Fields {
    pub fn parse(encoded: &[u8]) -> Self {
        Self(form_urlencoded::parse(encoded).into_owned().collect())
    }

    /// The last value of this name, even an empty one.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().rfind(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    pub fn all<'f>(&'f self, name: &'f str) -> impl Iterator<Item = &'f str> {
        self.0.iter().filter(move |(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    pub fn set(&mut self, name: &str, value: &str) {
        self.remove(name);
        self.0.push((name.to_owned(), value.to_owned()));
    }

    pub fn remove(&mut self, name: &str) {
        self.0.retain(|(known, _)| known != name);
    }

    pub fn encoded(&self) -> String {
        form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.0).finish()
    }

    /// Reads them into a struct. A blank field is `None`, but a blank `facts[club]` is blank text.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T> {
        let mut encoded = form_urlencoded::Serializer::new(String::new());
        for (name, value) in &self.0 {
            if value.is_empty() && !name.contains('[') {
                encoded.append_key_only(name);
            } else {
                encoded.append_pair(name, value);
            }
        }
        let (encoded, config) = (encoded.finish(), serde_qs::Config::new().use_form_encoding(true));
        let form = serde_qs::Deserializer::with_config(config, encoded.as_bytes());
        let form = form.map_err(|_| Error::invalid(msg!("desk-form-unreadable")))?;
        serde_path_to_error::deserialize(form).map_err(|error| {
            // Of a field that was not sent at all, only serde's words tell the name.
            let cause = error.inner().to_string();
            let missing =
                cause.strip_prefix("missing field `").and_then(|rest| rest.strip_suffix('`'));
            let path = error.path().to_string();
            let field = missing.or(path.rsplit('.').next().and_then(|last| last.split('[').next()));
            let field = field.unwrap_or_default().to_owned();
            let is_blank = missing.is_some() || self.get(&field) == Some("");
            let message =
                if is_blank { msg!("desk-field-blank") } else { msg!("desk-field-unreadable") };
            Error::invalid(message).at(field)
        })
    }

    /// The name under which a form sent the field of an action, as `facts[born]` for `born`.
    pub fn sent_as(&self, field: &str) -> Option<&str> {
        let mut names = self.0.iter().map(|(name, _)| name.as_str());
        let inner = format!("[{field}]");
        names.find(|name| {
            name.trim_end_matches("[]") == field
                || (name.ends_with(&inner) && !name.starts_with("was["))
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::tournament::{EntryId, Round};

    #[derive(Debug, PartialEq, serde::Deserialize)]
    struct Form {
        name: String,
        round: Option<Round>,
        #[serde(default)]
        players: Vec<EntryId>,
        #[serde(default)]
        force: bool,
        #[serde(default)]
        facts: BTreeMap<String, Option<String>>,
    }

    fn read(encoded: &str) -> Result<Form> {
        Fields::parse(encoded.as_bytes()).read()
    }

    #[test]
    fn a_form_reads_as_a_browser_sends_it() {
        let form = read("name=&round=&players%5B%5D=7&players[]=9&force=true&facts[club]=&other=1");
        let (players, facts) =
            (vec![EntryId(7), EntryId(9)], [("club".into(), Some(String::new()))].into());
        assert_eq!(
            form.unwrap(),
            Form { name: String::new(), round: None, players, force: true, facts }
        );
        assert_eq!(read("name=a%5Bb%5D+%26+c&players=4").unwrap().name, "a[b] & c");
    }

    #[test]
    fn a_value_that_does_not_read_names_its_field() {
        for (encoded, field) in
            [("name=a&round=x", "round"), ("round=1", "name"), ("name=a&players[]=x", "players")]
        {
            assert_eq!(read(encoded).unwrap_err().field(), Some(field));
        }
    }
}
