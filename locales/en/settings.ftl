## Groups of settings

topic-entries = Entries
topic-pairing = Pairing
topic-ranking = Places, teams and ratings

## Each setting's label, and the line that explains it

setting-system-help = Who meets whom
setting-rounds-help = The number of rounds of a Swiss
setting-rules = Rules
setting-rules-help = A preset for seeding, colours, tie-breaks and ratings. Other settings override its points
setting-points-help = The points for a win, a draw and a loss
setting-bye-points = Points for the bye
setting-bye-points-help = The points of the player who is left over in an odd field
setting-game-help = The form of the game
setting-speed-help = The discipline, which chooses each player's rating
setting-alphabet = Alphabet
setting-alphabet-help = The alphabet in which names are ordered
setting-time-control-help = The clock, as the reports should word it
setting-timetable = Timetable
setting-timetable-help = When rounds start: "1=2026-03-21 10:00,2=15:00". A time alone keeps the day before it, and "2=" clears round 2
setting-seeding = Start numbers
setting-seeding-help = The order of the start numbers
setting-late-number = A latecomer's number
setting-late-number-help = The start number of a player who enters after round 1 is paired
setting-late-points = A latecomer's points
setting-late-points-help = What each round scores that a late entry missed
setting-check-in = Check-in
setting-check-in-help = Pair only the players who have checked in. The first check-in turns it on
setting-first-colour = First colour
setting-first-colour-help = The top seed's colour in round 1 of a Swiss or a knockout
setting-colour-rule = Equal claims to a colour
setting-colour-rule-help = What settles two equal claims to a colour in a Swiss
setting-acceleration = Acceleration
setting-acceleration-help = Virtual points for the top half in the first rounds of a Swiss
setting-first-board = First board
setting-first-board-help = This tournament's first board in the hall
setting-swap-before-second-cycle = Swap two rounds
setting-swap-before-second-cycle-help = In a double round robin, swap the first cycle's last two rounds, as FIDE advises
setting-match-games = Games in a match
setting-match-games-help = The games in each match of a knockout
setting-tiebreaks = Tie-breaks
setting-tiebreaks-help = The tie-breaks in order, such as BH/C1,BH,SB,DE,WIN; or none; or default for those of the system and the rules
setting-stand-in-rating = Rating of the unrated
setting-stand-in-rating-help = The rating that tie-breaks use for an unrated player. With none, rating tie-breaks are skipped if anybody is unrated
setting-early-withdrawal = Early withdrawal
setting-early-withdrawal-help = Whether the results count of a player who leaves a round robin with under half of their games played
setting-two-bronzes = Two bronzes
setting-two-bronzes-help = Places 3 and 4 both take bronze
setting-several-prizes = Several prizes
setting-several-prizes-help = One player may take several prizes
setting-teams-help = Keep team standings, as sums of the players' own results
setting-team-lineup = Who counts for a team
setting-team-lineup-help = Everybody (all), the best so many (4), or so many men and women (3m+3f)
setting-team-score = A team's score
setting-team-score-help = What is added up for a team
setting-teammates-apart = Team-mates apart
setting-teammates-apart-help = Where there are team standings, team-mates are never paired in a Swiss
setting-rating-formula = Rating formula
setting-rating-formula-help = How ratings change
setting-k-factor = K-factor
setting-k-factor-help = The rating points for a game point above expectation

## Defaults that are no one value

usually-by-field = by the size of the field
usually-as-a-win = as for a win
usually-of-language = that of the language in use
usually-by-lot = drawn by lot
usually-by-system = by the system and the rules

## Choices

choice-none = none
choice-fide = FIDE
choice-kazakhstan = Kazakhstan
choice-english = English
choice-kazakh = Kazakh
choice-russian = Russian
choice-kyrgyz = Kyrgyz
choice-czech = Czech
choice-turkish = Turkish
choice-rating-title-name = by rating, title and name
choice-rating-name = by rating and name
choice-kept = left as they are
choice-by-rating = by rating
choice-next-free = the next free one
choice-higher-ranked = the higher-ranked player's claim
choice-sum-of-numbers = the sum of the start numbers
choice-baku = Baku
choice-annul = the results are annulled
choice-keep = the results stand
choice-sum-of-points = the sum of points
choice-sum-of-places = the sum of places
choice-elo = Elo

## A value that does not read

setting-unknown = there is no setting “{ $name }”
value-choice = give one of: { $choices }
value-number = give a whole number from { $least } to { $most }
value-points = give from 0 to 99 points, with at most two decimals, such as 0.5
value-point-system = give the points for a win, a draw and a loss, from most to least, such as 1,0.5,0
value-timetable = give each round's start, such as "1=2026-03-21 10:00,2=15:00"
value-scorers = give all, a number such as 4, or men and women such as 3m+3f
