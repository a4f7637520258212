//! The largest event that toguz takes. Each limit is far above real use.

/// Players in one tournament. A TRF file, with four columns for a start number, holds 9,999.
pub const PLAYERS: usize = 20_000;
/// Teams in one tournament. A TRF file has three columns for a team's number.
pub const TEAMS: usize = 999;
/// Boards in one match.
pub const MATCH_BOARDS: u8 = 20;
/// Players in one team, with its reserves.
pub const SQUAD: usize = 40;
/// Rounds in one tournament.
pub const ROUNDS: u16 = 99;
/// People in one event file.
pub const PEOPLE: usize = 50_000;
/// Characters in a name, a club, a reason or any other one-line value.
pub const LINE: usize = 200;
/// The highest rating.
pub const RATING: u16 = 9_999;
