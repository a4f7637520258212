//! Listings as HTML, through the templates that the site and the printouts also use.

mod table;
mod templates;

pub use self::table::{Field, Table};
pub use self::templates::{Templates, fit};
use crate::error::Result;
use crate::report::Listing;
use crate::text::Language;

/// The listings as a page that stands alone, and prints on A4.
pub fn draw(listings: &[Listing], language: Language) -> Result<Vec<u8>> {
    let tables: Vec<Table> =
        listings.iter().map(|listing| Table::unlinked(listing, language)).collect();
    let title = listings.first().map(|first| language.write(&first.heading()));
    let mut page = tera::Context::new();
    page.insert("title", &title.unwrap_or_default());
    page.insert("tables", &tables);
    Templates::load(None, language)?.render("listing.html", &page).map(Into::into)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::Column;
    use crate::text::Message;

    #[test]
    fn a_name_is_text_in_every_part_of_the_page() {
        let name = "<b x=\"'>&";
        let column = Column::text("name", Message::verbatim(name));
        let mut listing = Listing::new(Message::verbatim(name), vec![column]).of(name);
        listing.push(vec![name.into()]);
        listing.notes.push(Message::verbatim(name));
        let page = String::from_utf8(draw(&[listing], Language::English).unwrap()).unwrap();
        assert!(!page.contains("<b x"));
        assert_eq!(page.matches("&lt;b x=&quot;&#39;&gt;&amp;").count(), 9);
    }
}
