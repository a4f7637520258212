//! The forms of the game.

use crate::text::coded_enum;

coded_enum! {
    /// A form of the game.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Variant {
        /// Nine pits of nine stones a side, with tuzdyks.
        #[default]
        Toguz = "toguz",
        /// The children's form: five pits of five stones a side, and no tuzdyk.
        Bestemshe = "bestemshe",
    }
}
