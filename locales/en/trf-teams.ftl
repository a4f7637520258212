## Reading the teams of a TRF file. $team, $white and $black are teams' numbers, $number is a player's, and $other is a line's.

trf-no-teams = this is a team event, but there is no team line (record 310 or 013)
trf-too-many-teams = the number of teams is over the limit of { $limit }
trf-too-many-boards = the number of boards in a match is over the limit of { $limit }
trf-squad-too-large = the number of players in a team is over the limit of { $limit }
trf-team-unknown = no team has pairing number { $number }
trf-two-teams = player { $number } is already in the team on line { $other }
trf-in-no-team = player { $number } has a game in round { $round }, but is in no team
trf-team-meets-itself = team { $team } is its own opponent in round { $round }
trf-two-opponents = line { $other } already gives team { $team } another opponent in round { $round }
trf-not-of-team = player { $number } is not in team { $team }
trf-two-boards = player { $number } is on two boards
trf-lineup-too-long = team { $team } has more players in round { $round } than a match has boards ({ $boards })
trf-lineup-misfit = the game of player { $number } in round { $round } does not fit the line-ups of the match (record 300)
trf-forfeit-unknown = “{ $found }” is not the result of a forfeited match: +-, -+ or --
trf-forfeit-misfit = the games of teams { $white } and { $black } in round { $round } do not give this forfeit
trf-board-colours = “{ $found }” is not a row of colours, such as WBWB
trf-no-match-points = a single player has no match points; game points go in columns 14 to 17
trf-team-bye-assumed = team { $team } alone is missing from round { $round }, so it is given the pairing-allocated bye
trf-team-points-differ = the points of team { $team } are given as { $given }, but the rounds add up to { $counted }
