## Changing settings

# $typed is the same settings as the command line takes them.
log-settings-set = Changed the settings of { $names }. { $settings }
log-setting = { $label }: { $value }
settings-move-places = this changes places in the standings ({ $count })
settings-rescore = this scores the results anew ({ $count }), though no place changes
settings-move-places-hint = change it all the same
timetable-out-of-order = in the timetable, round { $round } does not start after round { $before }
rounds-bye-lost = { $name } loses the bye booked for round { $round }, which will not be played
tournament-no-name-hint = give it one, such as Spring Open

## What its user saw is no longer so

value-now = someone has changed this meanwhile, to “{ $value }”
changed-since-shown = this has changed since it was shown to you, so nothing was done

## Holding a round back

log-held = Held round { $round } of { $tournament } back from the hall
log-released = The hall can see round { $round } of { $tournament }
pair-held = Round { $round } is held back from the hall.
hold-too-late = round { $round } has begun, so it cannot be held back

## Status

status-deserted = too few players for round { $round }
status-postponed = Round { $round }, board { $board } is postponed: { $white } – { $black }.

## What an action lacks

hand-no-other = choose the second player
apart-bad-group-hint = name the group, and choose its players
knockout-correct-hint = replace that decision
qualify-no-source = choose the tournaments that send players
qualify-one-hint = take at least two players
pair-no-games-left = everybody has already met everybody

## Explaining a round whose facts have changed. $boards is a list of basis-board.

basis-boards-changed = Changed since this round was paired: { $boards }.
basis-board = board { $board } of round { $round }
basis-more-boards = more boards ({ $count })
basis-other-changed = The start list, a bye, a penalty, a setting or who is kept apart has changed since this round was paired.
basis-as-then = What follows rests on the facts as they were then.
