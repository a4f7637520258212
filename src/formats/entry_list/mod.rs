//! Entry lists as organisers send them.
