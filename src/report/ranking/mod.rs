//! Standings, crosstables, teams, prizes and ratings.
