## The stages of a knockout

knockout-final = Final
knockout-semi-finals = Semi-finals
knockout-quarter-finals = Quarter-finals
# Use $players for “round of 16”, or $matches for “1/8 finals”.
knockout-round-of = Round of { $players }
knockout-third-place = Third place

## Playing it

log-knockout-closed = Closed { $tournament }: every match is decided, and the remaining games are not played
knockout-level = { $count ->
        [one] { $count } match is level, and needs a play-off
       *[other] { $count } matches are level, and need play-offs
    }
knockout-level-hint = name the winner: toguz advance { $number }
