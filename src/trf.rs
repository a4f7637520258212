//! A TRF file's next round and standings, for other programs.
