//! Start lists and the list of people.
