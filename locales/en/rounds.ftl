## Pairing a round

log-paired = Paired round { $round } of { $tournament } on { $boards ->
        [one] { $boards } board
       *[other] { $boards } boards
    }
log-paired-rounds = Paired rounds { $first } to { $last } of { $tournament }
# $pairings lists a line of the log for each tournament.
log-paired-many = { $count ->
        [one] { $pairings }
       *[other] In { $count } tournaments at once: { $pairings }
    }
# $change is a line of the log, and $breaches lists each rule that was broken.
log-with-breaches = { $change }, with { $count ->
        [one] { $count } breach
       *[other] { $count } breaches
    }: { $breaches }
# $change is the line that the log would have had.
pair-dry-run = Dry run, nothing stored: { $change }
pair-about = { $tournament }: { $message }
pair-passed-over = { $tournament } was not paired: { $cause }
pair-rounds-chosen = No number of rounds was set, so toguz takes { $rounds } for a field of { $players }.
pair-postponed-as-draws = { $count ->
        [one] { $count } postponed game counts as a draw
       *[other] { $count } postponed games count as draws
    } for this pairing
pair-forfeits-entered = { $count ->
        [one] { $count } game is entered as a forfeit, because a player has left or is away
       *[other] { $count } games are entered as forfeits, because players have left or are away
    }

## Warnings of a pairing

pair-not-checked-in = { $count ->
        [one] { $count } player has not checked in, and is left out
       *[other] { $count } players have not checked in, and are left out
    }: { $names }
pair-struck-off = { $count ->
        [one] { $count } player has withdrawn or not checked in, and is taken off the start list
       *[other] { $count } players have withdrawn or not checked in, and are taken off the start list
    }: { $names }
pair-forfeited-last = { $count ->
        [one] { $count } player who forfeited round { $round } is paired again
       *[other] { $count } players who forfeited round { $round } are paired again
    }: { $names }
pair-boards-overlap = { $tournaments } have games on the same board numbers
pair-stored-not-shown = the change is stored, but its listing was not written: { $cause }
pair-off-fixed-board = { $name } has the fixed board { $fixed }, and sits at board { $board }

## Why a round is not paired

pair-none-ready = no tournament is ready to be paired
pair-already-paired = round { $round } is already paired
pair-too-early = round { $round } cannot be paired yet: the next round is { $next }
pair-past-last = every round is paired: round { $round } is the last
pair-past-last-hint = the standings show the places; to play on, add a round
pair-all-rounds-depend = only a round robin can open all its rounds at once: here each round depends on the results before it
pair-results-missing = round { $round } still has no result on { $count ->
        [one] board
       *[other] boards
    } { $boards }
pair-no-players = { $tournament } has no players
pair-one-player = { $tournament } has only one player, and a round needs two
pair-all-absent = every player is absent from round { $round }
pair-one-present = only one player is present for round { $round }, and a round needs two
pair-absent-hint = the list of players shows who has withdrawn, has a bye or has not checked in
pair-check-in-hint = check in those who are here, or turn check-in off
pair-bye-even-field = an even field ({ $count }) leaves nobody over for the bye
pair-bye-even-field-hint = to let someone sit out, give them a full-point bye
pair-schedule-too-long = these players ({ $players }) need more rounds ({ $rounds }) than the limit of { $most }
pair-schedule-too-long-hint = split the field into groups, or play a Swiss

## Settings

rounds-too-many = too many rounds ({ $rounds }) for the players ({ $players }): after round { $most } everyone has met everyone
rounds-tight = so many rounds ({ $rounds }) for so few players ({ $players }) may leave a late round with no legal pairing; play at most { $most }, or a round robin
rounds-need-players = so many rounds ({ $rounds }) need a field of at least { $players }, or a late round may have no legal pairing
rounds-even = the Kazakh rules ask for an odd number of rounds, and { $rounds } is even
baku-not-swiss = only a Swiss can be accelerated
baku-points = Baku acceleration needs a win worth two draws and a loss worth nothing, and the points are { $points }
baku-hint = turn acceleration off, or play a Swiss scored 1, ½, 0 or 2, 1, 0
match-games-not-knockout = only a knockout has matches of several games
match-games-not-knockout-hint = leave the number of games out; a double round robin gives each pair two games

## Listings

title-pairings = Round { $round }
title-pairings-by-name = Round { $round }, by name
title-with-stage = { $title } · { $stage }
title-with-start = { $title } · { $date } at { $time }
# A player's points before the round. Keep it short.
pairings-column-points = Pts
pairings-column-colour = Colour
pairings-postponed = postponed
pairings-bye-worth = { $kind } ({ $points })
pairings-left-out = { $tournament } is left out: { $cause }
