## Pieces of other messages

verbatim = { $text }
list-and = { $first } and { $last }

## Finding what the arbiter named

player-unknown = { $tournament } has no player “{ $query }”
player-ambiguous = “{ $query }” fits { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
player-ambiguous-hint = give the start number, or more of the name
round-none-paired = { $tournament } has no paired round yet
round-not-paired = round { $round } is not paired
round-not-paired-hint = the latest round is { $latest }
board-unknown = round { $round } has no board { $board }
