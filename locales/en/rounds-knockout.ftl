## The stages of a knockout

knockout-final = Final
knockout-semi-finals = Semi-finals
knockout-quarter-finals = Quarter-finals
knockout-round-of = Round of { $players }
knockout-third-place = Third place
knockout-game-of = { $stage }, game { $game } of { $games }
knockout-third-place-board = Board { $board } is the match for third place.

## Playing it

log-knockout-closed = Closed { $tournament }: every match is decided, and the remaining games are not played
knockout-level = { $count ->
        [one] { $count } match is level, and needs a play-off
       *[other] { $count } matches are level, and need play-offs
    }
knockout-level-hint = name the winner
knockout-not-level = { $name } has no match that waits for a play-off
knockout-already-settled = { $name } is already named as the winner of this match
knockout-only = { $tournament } is not a knockout
log-advanced = { $winner } wins the match against { $loser } { $method ->
        [lots] by lot
        [panel] by the panel's decision
       *[play-off] in a play-off
    }

## The bracket

title-bracket = Bracket
knockout-column-stage = Stage
knockout-column-score = Score
knockout-column-winner = Winner
knockout-column-remark = Remark
knockout-column-note = Note
knockout-status-level = needs a play-off
knockout-status-void = nobody goes on
knockout-status-play-off = play-off
knockout-status-lots = by lot
knockout-status-panel = panel's decision
knockout-status-already-paired = went on before a correction
knockout-overturned = { $stage }: after a correction, { $name } has not won this match, but is paired in the next stage, and that stands unless it is unpaired
knockout-champion = { $name } has won the tournament.

## Start numbers by lot

title-start-numbers = Start numbers
log-lots-drawn = Drew the start numbers of { $tournament } by lot
log-lots-recorded = Recorded the start numbers that were drawn for { $tournament }
lots-too-late = start numbers cannot be drawn once round 1 is paired
lots-incomplete = the order leaves out { $names }
lots-incomplete-hint = name every player, from the one who drew number 1

## A final

log-qualified = Created { $name } ({ $system }) from the best { $best } of { $sources }
qualify-unfinished = { $tournament } is not finished, so its places may still change
qualify-overtaken = “{ $tournament }” keeps its field, though these now stand above one of it: { $names }
qualify-withdrawn = { $name } has withdrawn, and the next player goes on instead
qualify-too-few = { $tournament } has only { $count ->
        [one] { $count } player
       *[other] { $count } players
    } who can go on
qualify-too-few-hint = take fewer players
qualify-tie = { $names } share place { $place } of { $tournament }, and not all of them can go on
qualify-tie-hint = record a play-off or a decision, or take another number of players
qualify-twice = { $name } would go on twice
qualify-twice-hint = name each tournament once, and withdraw the player from all but one
