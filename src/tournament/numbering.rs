//! Start numbers: rating, title, then name in the event's alphabet.
