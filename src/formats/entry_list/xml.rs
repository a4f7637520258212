//! What the readers of XLSX and ODS share.

use quick_xml::escape::unescape;
use quick_xml::events::BytesStart;

/// An attribute's value, whatever its prefix.
pub fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let found = tag
        .attributes()
        .with_checks(false)
        .flatten()
        .find(|found| found.key.local_name().as_ref() == name)?;
    unescape(&found.value).ok().map(Into::into)
}
