## A game in a line of the log. $result is a code such as 1-0.

log-game-open = { $white } – { $black }
log-game-won = { $white } – { $black } { $result }, won by { $winner }
log-game-forfeited = { $white } – { $black } { $result }, { $winner } wins by forfeit
log-game-drawn = { $white } – { $black } { $result }, a draw
log-game-unplayed = { $white } – { $black } { $result }, both forfeit

## Results. $game is one of the lines above, and $old is a code such as 1-0.

log-result = Round { $round }, board { $board }: { $game }
log-result-corrected = Round { $round }, board { $board }, corrected from { $old }: { $game }
log-result-cleared = Round { $round }, board { $board }, result { $old } taken back: { $game }
log-colours-swapped = Round { $round }, board { $board }, colours swapped: { $game }
result-already-recorded = round { $round }, board { $board } already has a result: { $game }
result-same-hint = it is the same result, so there is nothing to enter
result-no-game = { $name } has no game in round { $round }
result-changed-since = board { $board } has been changed since that entry
result-which-round = round { $earlier } still lacks results, and round { $latest } is paired too
result-which-round-hint = it is for round { $round }
boards-all-in = All results are in
boards-out = Still out: { $count ->
        [one] board { $boards }
       *[other] boards { $boards }
    }
boards-many-out = Still out: { $count ->
        [one] { $count } board
       *[other] { $count } boards
    }
places-changed = { $count ->
        [0] No place changes
        [one] { $count } place changes:
       *[other] { $count } places change:
    }
later-rounds-stay = The rounds already paired stay as they are

## Penalties and bonuses

log-penalty = Penalty of { $points } for { $name } in round { $round }: { $reason }
log-bonus = Bonus of { $points } for { $name } in round { $round }: { $reason }
adjustment-no-reason = a penalty or a bonus needs a reason
adjustment-no-reason-hint = give the reason

## Entering slips. The keys stay as they are in every language.

enter-round-of = { $tournament }, round { $round }
enter-welcome =
    { $rounds }. Each line is saved at once.
    {"  "}4+  White won on board 4    4-  Black won    4/  a draw
    {"  "}4++ and 4--  by forfeit     4//  neither came
    {"  "}*17+  player 17 won         4-*  correct board 4
    {"  "}-  take back    +  boards still out    .  finish
enter-not-understood = “{ $line }” is not a board and a result
enter-not-understood-hint = type 4+ or 4 1-0 if White won on board 4, 4- if Black won, and 4/ for a draw
enter-correct-hint = to replace it, end the line with a star: { $line }*
enter-nothing-to-take-back = nothing has been entered here yet
enter-lines-refused = { $count ->
        [one] line { $lines } was refused
       *[other] lines { $lines } were refused
    }
enter-lines-refused-hint = the other results are saved; mend those lines and enter them again

## Rulings

log-game-ruled = { $white } – { $black } { $result }, by the arbiter’s ruling
result-nil-is-played = The game counts as played and lost by both. If neither came, the result is 0-0f.

## What has changed since the user looked, and what an assistant may not do

board-other-players = round { $round }, board { $board } now has other players or colours: { $game }
board-changed-by = last changed by: { $author }
result-gone = round { $round }, board { $board } no longer has a result: { $game }
round-closed = round { $round } is closed
result-not-yours = someone else entered the result of board { $board }
ask-the-chief-hint = only the chief arbiter can change it
adjustments-changed = the penalties and bonuses have changed since this page was opened
sheets-changed = the sheets of board { $board } have changed since this page was opened

## Reading and placing a result

result-unreadable = “{ $text }” is not a result
result-other-waiting = Board { $board } of round { $round } is postponed, and is waiting too: { $game }
log-result-unrated = Round { $round }, board { $board }, kept out of the ratings: { $game }
log-game-points = { $points } (game points)
adjustment-bad-points = give more than 0 points and fewer than 100, such as 0.5
hall-no-such-board = no tournament has that game in its round
hall-several-boards = that game could be in any of these tournaments ({ $count })
log-result-rated = Round { $round }, board { $board }, counts for the ratings: { $game }
diploma-of = { $name }, place { $place }
diploma-void = This diploma no longer holds: { $diploma }
diploma-due = A new diploma is due: { $diploma }
