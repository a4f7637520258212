## Changing a round by hand

hand-breaks-rules = this breaks { $count ->
        [one] a rule
       *[other] { $count } rules
    } of pairing
hand-breaks-rules-hint = do it all the same, and log it
hand-not-swiss = the pairs of { $tournament } follow from its start numbers, and are not changed by hand
hand-not-swiss-hint = before round 1, lots set the numbers; later, a game can be postponed
hand-disqualified = { $name } is disqualified
hand-withdrawn = { $name } has withdrawn
hand-not-available = { $name } is absent from round { $round }
hand-named-twice = { $name } is named twice
hand-named-twice-hint = name each player once
hand-same-board = both players are at board { $board }
hand-already-playing = { $name } is already at board { $board }
hand-has-the-bye = { $name } already has the bye
hand-no-bye = nobody has the bye in round { $round }
hand-no-bye-hint = seat two latecomers together, or give this one the bye
hand-fault-past-round = later rounds were paired from round { $round } as it stood
hand-fault-result = the result of board { $board } ({ $result }) is thrown away
# $seats lists the new boards and byes, each one of the next two messages.
log-rearranged = Changed round { $round } by hand: { $seats }
log-seat-board = { $white } – { $black } at board { $board }
# $kind is a kind of bye, such as “half-point bye”.
log-seat-bye = { $name } ({ $kind })

## Postponed games. $game is a log-seat-board.

log-postponed = Postponed a game of round { $round }: { $game }
log-postponement-cancelled = A game of round { $round } is no longer postponed: { $game }
postpone-result-later = Enter its result when it has been played.
postpone-knockout = A knockout still waits for its result
postpone-has-result = board { $board } already has a result ({ $result })

## The games of a player who has left

log-forfeited = { $name } forfeits { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
forfeit-no-games = { $name } has no game without a result
forfeit-still-in = { $name } is still in the tournament.

## Taking rounds back

log-unpaired = Took back round { $round } of { $tournament }
log-unpaired-rounds = Took back rounds { $first } to { $last } of { $tournament }
unpair-has-results = taking back round { $round } would throw away { $count ->
        [one] { $count } result
       *[other] { $count } results
    }
unpair-has-results-hint = do it all the same
unpair-results-gone = { $count ->
        [one] { $count } result was thrown away
       *[other] { $count } results were thrown away
    }
unpair-now-in = Now in time for round { $round }: { $names }
unpair-now-out = Now withdrawn from round { $round } on: { $names }

## Keeping players apart. $group and $rounds are among the six messages after the first two.

log-apart-added = { $strictness ->
        [wish] Keeping apart if possible
       *[rule] Keeping apart
    }: { $group }, { $rounds }
log-apart-removed = No longer keeping apart, from round { $round }: { $group }
log-apart-clubs = players of one club
log-apart-regions = players of one region
log-apart-federations = players of one country
log-apart-group = the group “{ $name }”
log-apart-from = from round { $first }
log-apart-in = in round { $round }
log-apart-from-to = in rounds { $first } to { $last }
apart-not-swiss = only a Swiss can keep players apart
apart-already = these players are already kept apart in these rounds
apart-unknown = the list has no line { $number }
apart-over = line { $number } of the list ended with round { $round }
apart-bad-rounds = players cannot be kept apart from round { $first } to round { $last }
apart-bad-rounds-hint = give the first and the last round in order, from { $least } to { $most }
apart-bad-group = a group needs a name and at least two different players
apart-nobody = so far this keeps no more players apart
apart-too-large = “{ $group }” has more than half of the players ({ $members } of { $players }), so some of them must meet in every round
apart-teammates = Team-mates are also kept apart, by the tournament's settings.
title-apart = Kept apart
apart-column-who = Who
apart-column-strictness = As
apart-rule = a rule
apart-wish = a wish
