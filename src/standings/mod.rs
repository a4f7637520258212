//! Places, tie-breaks and ratings, as pure functions of a tournament.
