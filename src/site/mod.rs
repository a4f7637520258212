//! Reports written to a folder as one site.
