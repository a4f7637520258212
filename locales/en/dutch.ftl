## The Swiss system. A player is given as “Name (start number)”, and $colour is white or black.
## C1 to C21 are the numbers of FIDE's criteria, and are not translated.

# The end of a list of players that is too long to show.
dutch-others = { $count ->
        [one] { $count } other
       *[other] { $count } others
    }

## Rules that a pair or a bye breaks

dutch-fault-rematch = { $first } and { $second } have already played each other, in round { $round } (C1)
dutch-fault-apart = { $first } and { $second } must be kept apart, as members of “{ $group }” (C1)
dutch-fault-wish = { $first } and { $second } are to be kept apart if possible, as members of “{ $group }”
dutch-fault-third-running = { $player } has { $colour ->
        [white] White
       *[black] Black
    } for the third game running (C3)
# $count is 3 or more.
dutch-fault-imbalance = { $player } has { $count } more games { $colour ->
        [white] with White than with Black
       *[black] with Black than with White
    } (C3)
dutch-fault-second-bye = { $player } has already had the bye or a win without playing, in round { $round } (C2)

## A round that cannot be paired

dutch-dead-end = round { $round } has no legal pairing
dutch-dead-end-no-opponent = { $count ->
        [one] { $players } has no possible opponent
       *[other] { $players } have no possible opponent
    }
dutch-dead-end-each-needs = { $count ->
        [one] { $players } needs an opponent
       *[other] { $players } cannot play each other, so each needs another opponent
    }
dutch-dead-end-bye-needs = the field is odd, so someone must take the bye
dutch-dead-end-group = { $players } are odd in number, so one of them needs another opponent
dutch-dead-end-group-with-bye = if one of { $players } takes the bye, one more of them needs another opponent
dutch-dead-end-nobody = the rules leave nobody for that
dutch-dead-end-only-bye = the rules leave only the one bye for that, which is too little
# $bye is yes if the bye is also available.
dutch-dead-end-only = { $bye ->
        [yes] the rules leave only the bye and { $players } for that, which is too few
       *[no] the rules leave only { $players } for that, which is too few
    }
dutch-dead-end-has-met = { $player } has already played { $others } (C1)
dutch-dead-end-kept-apart = { $player } is kept apart from { $others } (C1)
dutch-dead-end-same-colour = { $player } must have the same colour as { $others } (C3)
dutch-dead-end-had-bye = { $count ->
        [one] { $players } has already had the bye or a win without playing (C2)
       *[other] { $players } have already had the bye or a win without playing (C2)
    }
dutch-dead-end-offers = the least breach that gives a round is to allow this:
# An item of that list. $breach is one of the dutch-fault messages.
dutch-dead-end-offer = – { $breach }
dutch-dead-end-more = { $count ->
        [one] and { $count } more breach
       *[other] and { $count } more breaches
    }
dutch-dead-end-hint = pair with that breach, and log it

## `explain pairing`. A bracket is the players with one score, and those who have moved down to them.

dutch-why-title = Pairing of { $player } in round { $round }
dutch-why-same-player = { $player } is both the player and the opponent asked about
dutch-why-column-topic = Topic
dutch-why-column-rule = Rule
dutch-why-column-reason = Reason

dutch-why-board = { $white } has White against { $black } on board { $board }.
dutch-why-has-bye = { $player } has the bye.
dutch-why-requested-bye = { $player } was left out of the pairing, with a booked bye.
dutch-why-not-entered = { $player } had not yet entered.
dutch-why-withdrawn = { $player } had withdrawn.
dutch-why-absent = { $player } was not in this round.
dutch-why-round-robin = In a round robin, the Berger tables fix every pair and colour from the start numbers.
dutch-why-knockout = In a knockout, the seeding and the earlier results fix every pair.
dutch-why-by-hand = The arbiter made this board by hand.
dutch-why-differs = The rules do not give this now. The round was changed by hand or imported, or an earlier result or a setting has changed since.
# $breach is one of the dutch-fault messages.
dutch-why-breach = It holds a breach: { $breach }.
dutch-why-would-pair = The rules would give { $white } White against { $black }, for the reasons below.
dutch-why-would-give-bye = The rules would give { $player } the bye, for the reasons below.

dutch-why-heading-bracket = The bracket with a score of { $score }
dutch-why-residents = { $count ->
        [one] { $count } player has this score.
       *[other] { $count } players have this score.
    }
dutch-why-virtual = Acceleration adds { $points } to the score of { $player }, for this round's pairing only.
dutch-why-moved-down = { $count ->
        [one] { $players } has moved down from a higher score.
       *[other] { $players } have moved down from a higher score.
    }
dutch-why-left-over = { $count ->
        [one] { $count } player cannot be paired here, and must move down.
       *[other] { $count } players cannot be paired here, and must move down.
    }
dutch-why-one-takes-bye = This is the last bracket, and one player must take the bye.
# In these four, $reason is one of the dutch-reason messages.
dutch-why-not = Ruled out: { $players }, because { $reason }.
dutch-why-not-down = No move down, because { $reason }.
dutch-why-not-bye = No bye, because { $reason }.
dutch-why-stayed-above = They were never in one bracket. { $player } was paired in the bracket with a score of { $score }, and did not move further down, because { $reason }.
dutch-why-leaves = That leaves { $opponent }.
dutch-why-floats-up = That leaves { $opponent }, so { $player } floats up.
dutch-why-moves-down = So { $player } moves down.
dutch-why-takes-bye = So { $player } takes the bye. The lowest score that can have it is { $score }.

dutch-why-heading-against = Why not { $player }
dutch-why-did-meet = The rules do pair them with each other.
dutch-why-other-by-hand = The arbiter placed { $player } by hand before the others were paired.

dutch-why-heading-colours = Colours
dutch-why-wants-nothing = { $player } has played no game, and has no preference.
# In these four, $had is the colour that the player does not want.
dutch-why-wants-mildly = { $had ->
        [white] { $player } had White last, and mildly prefers Black.
       *[black] { $player } had Black last, and mildly prefers White.
    }
dutch-why-wants-strongly = { $had ->
        [white] { $player } has had White once more than Black, and strongly prefers Black.
       *[black] { $player } has had Black once more than White, and strongly prefers White.
    }
dutch-why-must-alternate = { $had ->
        [white] { $player } had White twice running, and must have Black.
       *[black] { $player } had Black twice running, and must have White.
    }
# $count is 2 or more.
dutch-why-must-balance = { $had ->
        [white] { $player } has had { $count } more games with White, and must have Black.
       *[black] { $player } has had { $count } more games with Black, and must have White.
    }
dutch-why-colour-granted = Nobody's preference is denied.
dutch-why-colour-stronger = { $player } has the stronger claim, and gets { $colour ->
        [white] White
       *[black] Black
    }.
dutch-why-colour-alternated = The claims are equal. When their colours last differed, { $player } had Black, and so now gets White.
dutch-why-colour-higher = The claims and the past colours are equal. { $player } ranks higher, and gets { $colour ->
        [white] White
       *[black] Black
    }.
dutch-why-colour-initial = Colours alternate down the start list from the top seed's first colour. That gives { $player } { $colour ->
        [white] White
       *[black] Black
    }.
dutch-why-colour-sum = { $sum ->
        [even] The claims are equal, and the sum of the start numbers is even. So the larger number, { $player }, gets White.
       *[odd] The claims are equal, and the sum of the start numbers is odd. So the smaller number, { $player }, gets White.
    }

## What would be wrong with an opponent, a move down or the bye. $ago is 1 or 2.

dutch-reason-rematch = that would be a rematch
dutch-reason-kept-apart = they must be kept apart
dutch-reason-wish = they are to be kept apart if possible
dutch-reason-second-bye = the player has already had the bye or a win without playing
dutch-reason-same-colour = both players would need the same colour
dutch-reason-both-moved-down = two players who have moved down are never paired together
dutch-reason-c4 = the remaining players could not then all be paired by the rules
dutch-reason-c5 = the bye would go to a player with a higher score
dutch-reason-c6 = the bracket would make fewer pairs
dutch-reason-c7 = a player with a higher score would be left to move down
dutch-reason-c8 = the next bracket would make fewer pairs, or pass on players with higher scores
dutch-reason-c9 = the bye would go to a player who has missed more games
dutch-reason-c10 = in the topscorers' games, more players would be three games ahead with one colour
dutch-reason-c11 = in the topscorers' games, more players would have one colour three times running
dutch-reason-c12 = more players in the bracket would miss the colour that they prefer
dutch-reason-c13 = more players in the bracket would miss a colour that they strongly prefer
dutch-reason-down-again = { $ago ->
        [1] more players would move down who also floated down in the last round
       *[2] more players would move down who also floated down two rounds ago
    }
dutch-reason-up-again = { $ago ->
        [1] more players would float up who also floated up in the last round
       *[2] more players would float up who also floated up two rounds ago
    }
dutch-reason-further-down-again = { $ago ->
        [1] a player who floated down in the last round would move further down
       *[2] a player who floated down two rounds ago would move further down
    }
dutch-reason-further-up-again = { $ago ->
        [1] a player who floated up in the last round would float further up
       *[2] a player who floated up two rounds ago would float further up
    }
dutch-reason-mdps-paired = it would be no better, and of the players who have moved down, the higher-ranked are paired first
dutch-reason-mdp-opponents = it would be no better, and each player who has moved down takes, in turn, the highest-ranked opponent possible
dutch-reason-exchange = it would be no better, and the bracket's top half meets its bottom half with as little exchange between them as possible
dutch-reason-transposition = it would be no better, and each player of the top half takes, in turn, the highest-ranked opponent possible from the bottom half
