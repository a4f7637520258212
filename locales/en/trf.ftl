## Reading a TRF file

# $problem is one of the messages of this group.
trf-at = line { $line }, column { $column }: { $problem }
trf-not-text = this is not a text file
trf-no-players = there is no player line (record 001)
trf-too-many-bytes = the file is larger than the limit of { $megabytes } MB
trf-too-many-players = the number of players is over the limit of { $limit }
trf-too-many-rounds = the number of rounds is over the limit of { $limit }
trf-too-many-rulings = there are more byes, groups, penalties or virtual points than any tournament needs
trf-team-event = this is a team event, and only individual ones are supported
# $record is a code such as 001.
trf-indented = record { $record } must begin in column 1
trf-out-of-columns = “{ $found }” does not keep to columns { $first } to { $last }
trf-columns-hint = TRF has fixed columns: look for a tab, or a blank too many or too few, earlier in the line
trf-not-a-number = “{ $found }” is not a whole number
trf-not-points = “{ $found }” is not a possible number of points
trf-number-missing = the pairing number is missing
trf-round-missing = the round is missing
# $other is a line number, here and below.
trf-number-repeated = pairing number { $number } is already on line { $other }
trf-number-skipped = there is a pairing number { $number }, but no { $missing }
trf-player-unknown = no player has pairing number { $number }
trf-range-backwards = the range from { $first } to { $last } runs backwards
trf-said-otherwise = this contradicts line { $other }
trf-cell-misshapen = “{ $found }” in round { $round } is not an opponent, a colour and a result, such as “12 w 1”
trf-colour-unknown = “{ $found }” is not a colour: w, b or -
trf-colour-missing = the game in round { $round } has no colour
trf-first-colour-unknown = “{ $found }” is not an initial colour: W, B, white1 or black1
trf-result-unknown = “{ $found }” is not the result of a game: 1, =, 0, W, D, L, + or -
trf-bye-unknown = “{ $found }” is not a kind of bye, such as F, H or Z
trf-plays-self = player { $number } is their own opponent in round { $round }
trf-not-mutual = player { $number } meets player { $opponent } in round { $round }, but line { $other } does not say so
trf-same-colour = player { $opponent } on line { $other } has the same colour in round { $round }
# $own and $theirs are result codes such as 1 or =.
trf-results-clash = the result “{ $own }” in round { $round } does not fit the opponent’s “{ $theirs }” on line { $other }
trf-two-byes = player { $number } already has another kind of bye in round { $round }
trf-past-last-round = this is round { $round }, but the last round is { $last }
trf-points-differ = the points of player { $number } are given as { $given }, but the rounds add up to { $counted }
trf-points-differ-hint = correct the points or the results; if games are not scored 1, 0.5 and 0, add record 162
trf-points-code-unknown = “{ $found }” does not name a result that can be given points
trf-points-by-colour = different points for White and for Black are not supported
trf-points-out-of-order = a win must be worth more than a loss, and a draw must lie between them
trf-unknown-result-value = an unknown result can only count as a draw
trf-unusual-points = record 299 is supported only as a penalty or bonus: no result type, one round, and named players
trf-baku-points = Baku acceleration needs a win to be worth two draws, and a loss nothing

## Warnings from reading

trf-born-unread = “{ $found }” is not a date of birth, and is left out
trf-points-not-first = the standings will rank by points first, though the file does not
trf-ids-dropped = the players’ FIDE ids are not kept
trf-renumbered = the file ranks players by the order of its lines (XXC rank), so the start numbers follow that order
