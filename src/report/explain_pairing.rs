//! Why a player got this opponent, colour, float or bye.
