## Changing a round by hand

hand-breaks-rules = this breaks { $count ->
        [one] a rule
       *[other] { $count } rules
    } of pairing
hand-breaks-rules-hint = add --force to do it all the same; the log will say so
hand-not-swiss = the pairs of { $tournament } follow from its start numbers, and are not changed by hand
hand-not-swiss-hint = before round 1, toguz lots sets the numbers; later, toguz postpone puts a game off
hand-disqualified = { $name } is disqualified
hand-withdrawn = { $name } has withdrawn
hand-not-available = { $name } is absent from round { $round }
hand-named-twice = { $name } is named twice
hand-named-twice-hint = a player has one seat in a round
