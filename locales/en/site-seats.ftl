## Where a player sits, or why they do not

# $seat is what site-seat gives.
site-seat-postponed = Postponed: { $seat }
# $result is such as “Won”.
site-seat-done = Round { $round }: { $result } · No later game is paired yet
site-absent-late = Enters in round { $round }
site-absent-withdrawn = Withdrawn
site-absent-disqualified = Disqualified
site-absent-out = Knocked out
site-absent-reserve = Not in the line-up
site-absent-unpaired = Not paired

## A player's own result. Keep them short: they stand in a narrow column.

site-won = Won
site-drew = Drawn
site-lost = Lost
site-won-by-forfeit = Won by forfeit
site-lost-by-forfeit = Lost by forfeit
