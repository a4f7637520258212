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
# $breach is one of the dutch-fault messages.
dutch-dead-end-offer = the least breach is a round in which this is allowed: { $breach }
dutch-dead-end-more = { $count ->
        [one] and { $count } more breach
       *[other] and { $count } more breaches
    }
dutch-dead-end-hint = `toguz pair --allow-breach` pairs the round with that breach, and logs it
