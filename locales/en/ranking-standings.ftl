## Standings and crosstable

title-standings = Standings after round { $round }
title-standings-at-start = Standings before round 1
title-standings-provisional = Provisional standings after round { $round }
title-standings-final = Final standings
# $title is one of the four above, and $category a name or a list of conditions.
title-in-category = { $title } · { $category }
title-crosstable = Crosstable
title-crosstable-after = Crosstable after round { $round }
column-overall = Overall
column-decided-by = Decided by
# The heading of one round's column: keep it short.
column-round-number = R{ $round }

standings-provisional = These standings are provisional: { $tournament } still lacks { $count ->
        [one] { $count } result
       *[other] { $count } results
    }.
# $reason is a sentence such as “ARO is skipped, because …”.
standings-skipped = { $reason }.
# $tiebreaks is a list such as “BH (Buchholz) and WIN (wins)”.
legend-tiebreaks = Tie-breaks: { $tiebreaks }.
legend-encounter = DE shows the order that the games between tied players gave them.
legend-cuts = Where one cut left players level, BH/CS shows each further cut.
standings-penalty = { $name } has a penalty of { $points } from round { $round }: { $reason }.
standings-bonus = { $name } has a bonus of { $points } from round { $round }: { $reason }.
standings-disqualified = { $name } is disqualified ({ $reason }) and has no place. The games stand for the opponents.
standings-annulled = { $name } withdrew with under half of the games played and has no place. Those games count for nobody.
standings-knockout = Places follow the bracket, not the points. Those who went out at one stage share a place, and so do those who are still in.
standings-never-came = Not checked in, and so not ranked: { $names }.
# $method is “play-off”, “drawing of lots” or “decision of the arbiters”, perhaps with a note.
standings-decision = Tie settled ({ $method }), in this order: { $names }.
standings-decision-idle = Recorded ({ $method }), but no place here rests on it, as these are not exactly the players tied: { $names }.
reason-play-off = play-off
reason-lots = drawing of lots
reason-panel = decision of the arbiters
decision-with-note = { $method }: { $note }
# One player in a list of names, with the start number.
ranking-player = { $name } (no. { $number })
# The end of a long list of names.
ranking-more-players = { $count } more

# One round of a crosstable, such as 14w1. The letter is the player's own colour.
crosstable-white = { $opponent }w{ $score }
crosstable-black = { $opponent }b{ $score }
crosstable-bye = bye { $score }
legend-rounds = Each round shows the opponent's start number, the colour (w or b) and the points. + and − are forfeits.
legend-grid = Each column is the opponent with that start number. + and − are forfeits.

## The working of a place. $code is a tie-break's code, such as BH/C1.

title-working = { $name }: place { $place } after round { $round }
title-working-terms = Tie-break terms
column-own-colour = Colour
working-total = Total
working-absent = not paired
working-dummy-own = * Round { $round } was not played. It counts against a dummy with the player's own points, { $score }.
working-dummy-opponent = * Round { $round } was a forfeit. It counts against a dummy with the player's own points, capped at the opponent's { $score }.
working-dummy-draws = * Round { $round } was not played. It counts against a dummy with the player's own points, capped at { $score }, a draw in every round.
working-adjusted = { $name } counts as { $score }, not { $points }: the rounds missed at the end count as draws.
working-unpenalised = { $name } counts as { $score }: penalties and bonuses have no part in tie-breaks.
working-cut-least = { $code } leaves out round { $round }, the least significant.
working-cut-unplayed = { $code } leaves out round { $round }: a round that the player chose to miss is cut first.
working-cut-highest = { $code } leaves out round { $round }, the highest.
working-koya = { $code } counts only the opponents who scored { $limit } or more.
working-average = { $code } is the average of its terms, rounded.
working-performance = { $code } is the opponents' average of { $average }, plus { $difference } for a score of { $percent }%.
working-perfect = { $code } is the lowest rating that expects a score of { $score } against these opponents.
working-fore = { $code } counts every pairing of the tournament's last round as a draw.
working-encounter = { $code } looks at the games against { $others ->
        [one] the { $others } other player
       *[other] the { $others } other players
    } still level at that point. Met: { $met }.

## Why one player is ahead of another. $first is ahead, and $second behind.

verdict-points = { $first } is ahead of { $second } on points: { $more } against { $less }.
# $earlier counts the tie-breaks before the deciding one. $tiebreak is such as “BH (Buchholz)”,
# and $figures one of the four phrases below.
verdict-tiebreak = { $earlier ->
        [0] { $first } and { $second } are level on points,
       *[other] { $first } and { $second } are level on points and on the earlier tie-breaks,
    } and { $tiebreak } puts { $first } ahead: { $figures }.
verdict-values = { $first } against { $second }
verdict-no-value = the other has no value, for want of played games
verdict-cuts = { $first } against { $second }, after { $cuts ->
        [one] { $cuts } cut
       *[other] { $cuts } cuts
    }
verdict-encounter = { $first } against { $second } in the games among the { $players } tied players
verdict-decision = { $first } and { $second } are level on points and on every tie-break, and { $first } was placed ahead ({ $method }).
verdict-bracket = { $first } is ahead of { $second } by the results of the knockout matches.
verdict-tied = Nothing parts { $first } and { $second }: they share place { $place }.

## Ties that remain

ranking-player-twice = { $name } is named twice
log-tie-settled = Settled a tie after round { $round } ({ $method }), in this order: { $names }
log-tie-reopened = Took back the decision on the tie of { $names } after round { $round }
settle-replaced = It replaces the earlier decision on this tie.
settle-partial = the overall place stays shared, since this order leaves out { $names }; it counts in categories and prizes that leave them out too
settle-provisional = { $count ->
        [one] { $count } result is
       *[other] { $count } results are
    } still missing, so the tie may yet change
settle-not-tied = { $first } and { $second } are not tied
settle-alone = { $name } is tied with nobody
settle-one-player = an order needs the others in the tie too: { $names }
settle-one-player-hint = name them all, best first
settle-drawn-already = this tie is settled already, and lots are not drawn twice
settle-drawn-already-hint = take the decision back first
settle-no-decision = no decision after round { $round } names { $names }
settle-knockout = the places of a knockout follow from its matches
settle-knockout-hint = name the winner of the level match
ranking-remark = Remark
standings-remark-withdrawn = withdrew
standings-remark-guest = guest
standings-guest = { $name } plays outside the competition and has no place. The games stand for the opponents.
standings-annulled-disqualified = { $name } withdrew with under half of the games played, and is disqualified ({ $reason }). Those games count for nobody.
standings-in-advance = The results already entered for later rounds are counted too.
settle-gone = one of those named is no longer in the tournament
log-guest = { $name } plays outside the competition
log-guest-no-more = { $name } plays in the competition
