//! A listing as a JSON array, one object a line.

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::report::{Cell, Column, Listing};
use crate::text::{Coded, Language};

pub fn draw(listing: &Listing, language: Language) -> Vec<u8> {
    let mut columns = listing.columns_for_programs();
    // The columns of one nested object have to stand together.
    let first_of = |object| listing.columns.iter().position(|column| column.object == Some(object));
    columns
        .sort_by_cached_key(|&(index, column)| column.object.and_then(first_of).unwrap_or(index));

    let mut json = b"[".to_vec();
    for (index, row) in listing.rows.iter().enumerate() {
        json.extend_from_slice(if index == 0 { b"\n  " } else { b",\n  " });
        let object = Object { columns: &columns, row, language, is_nested: false };
        serde_json::to_writer(&mut json, &object).expect("writing to memory does not fail");
    }
    json.extend_from_slice(if listing.rows.is_empty() { b"]\n" } else { b"\n]\n" });
    json
}

struct Object<'a> {
    columns: &'a [(usize, &'a Column)],
    row: &'a [Cell],
    language: Language,
    is_nested: bool,
}

impl Serialize for Object<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        for columns in self.columns.chunk_by(|a, b| a.1.object == b.1.object) {
            if let Some(key) = columns[0].1.object.filter(|_| !self.is_nested) {
                map.serialize_entry(key, &Object { columns, is_nested: true, ..*self })?;
                continue;
            }
            for &(index, column) in columns {
                map.serialize_entry(&column.key, &Value(&self.row[index], self.language))?;
            }
        }
        map.end()
    }
}

struct Value<'a>(&'a Cell, Language);

impl Serialize for Value<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.value() {
            Cell::Empty => serializer.serialize_none(),
            Cell::Number(number) => match number.as_integer() {
                Some(integer) => serializer.serialize_i64(integer),
                None => serializer.serialize_f64(number.as_float()),
            },
            Cell::Flag(flag) => serializer.serialize_bool(*flag),
            Cell::Result(result) => serializer.serialize_str(result.code()),
            Cell::Json(value) => value.serialize(serializer),
            text => serializer.serialize_str(&text.shown(self.1)),
        }
    }
}
