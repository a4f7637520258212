## A tournament and its settings

desk-tournament-name = Name of the tournament
desk-tournament-name-example = Spring Open
desk-create = Make the tournament
desk-create-help = All of this can be changed until round 1 is paired.
desk-more-settings = More settings
desk-by-the-rules = by the rules
desk-setting-fixed = Fixed, since a round is paired
desk-apply = Apply
desk-also-settings = Make the same changes in other tournaments
desk-also-timetable = Give other tournaments this timetable
desk-tick-all = All or none
desk-timetable-help = Leave the day empty if it is that of the round before.
desk-day = Day
desk-rename = Rename
desk-delete-tournament = Delete the tournament
desk-delete-tournament-help = Its people stay in the event, and Undo brings it back.

## A final

desk-final = Make a final
desk-final-help = The best players go on, seeded by their places. In a knockout, group-mates start in opposite halves.
desk-final-best = How many go on from each
desk-final-from = From these tournaments

## The event

desk-details-help = These head the site, the printouts and the diplomas.
desk-event-name = Name of the event
desk-event-place = Town or hall
desk-event-dates = Dates
desk-logo = Logo
desk-logo-remove = Remove the logo
desk-hall-message = Message to the hall
desk-hall-message-help = It stays on the hall's screen until you clear it.

## Pairing a round

desk-pair-round = Pair round { $round }
desk-pair-options = Options
desk-pair-hold = Let me check it before the hall sees it
desk-pair-all-rounds = Open every round at once, to be played in any order
desk-pair-fixed = Seat these first, and pair the rest
desk-bye-holder = The bye
desk-held-help = The site and the hall's screen leave it out until you show it, or a game is played.
desk-hold = Hold back from the hall
desk-release = Show it to the hall
desk-unpair = Take back round { $round }
desk-unpair-rounds = Take back rounds { $first }–{ $last }
desk-print-pairings = Print the pairings
desk-papers = To print:
desk-paper-boards = by board
desk-paper-names = by name
desk-paper-slips = result slips
desk-paper-sheets = score sheets
desk-unseated = No seat in this round:
desk-choose-a-name = Choose a name to see why it is on that board, or to move it.
desk-nobody-yet = Nobody has entered yet.

## One player's seat

desk-all-boards = All the boards
desk-why-not = Why not against
desk-explain = Explain
desk-by-hand = Change by hand
desk-by-hand-help = The other boards stay as they are. If a rule would be broken, you are told which, and asked first.
desk-other-player = With whom
desk-swap = Trade opponents
desk-seat-together = Play them, with White
desk-seat-late = Seat against the player who has the bye
desk-give-bye = Give this player the bye
desk-seat-out = Take out of this round
desk-forfeit-games = Forfeit their open games
desk-forfeit-games-help = Every game of theirs that has no result is entered as lost by forfeit.

## Keeping apart

desk-keep-apart = Keep players apart
desk-let-meet = Let them meet
desk-apart-who = Who is not to meet
desk-apart-club = Players of one club
desk-apart-region = Players of one region
desk-apart-federation = Players of one country
desk-apart-group = Players whom I choose
desk-apart-name = What to call them, such as Sisters
desk-apart-wish = Let them meet if there is no other way to pair the round
desk-from-round = From round
desk-to-round = To round
desk-to-the-end = to the end

## Lots

desk-lots = Start numbers by lot
desk-lots-help = The numbers then stay as drawn, whatever the ratings.
desk-lots-draw = Draw them now
desk-lots-in-hall = Or type the numbers that they drew in the hall
desk-lot-twice = somebody else has number { $number }

## Play-offs

desk-who-goes-on = Who goes on: { $first } or { $second }?
desk-decided-by = How it was decided
desk-goes-on = { $name } goes on
desk-round-more = More
desk-why-not-others = Why not the others
desk-all-pairings = Pair or print several tournaments
desk-pair-ticked = Pair those that are ticked
desk-nothing-to-pair = No tournament has a round to come.
