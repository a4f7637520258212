## Shared by the tables below

ranking-sources = From { $tournaments }.
ranking-unfinished = This table is provisional. Not finished: { $tournaments }.
ranking-no-name = the name is empty; give one with a letter or a digit
ranking-name-taken = the list already has “{ $name }”
ranking-name-taken-hint = choose another name, or remove that one first
ranking-list-full = the list is full: it holds at most { $limit }

## Categories

title-categories = Categories
column-category = Category
column-conditions = Conditions
# Conditions, which are listed as “female and born in 2012 or later”.
category-male = male
category-female = female
category-born-from = born in { $year } or later
category-born-to = born in { $year } or earlier
category-min-rating = rated { $rating } or more
category-max-rating = rated no more than { $rating }
category-club = of the club { $club }
category-region = of the region { $region }
category-no-birth-date = Left out for want of a birth date: { $names }.
category-no-sex = Left out because their sex is not recorded: { $names }.
category-unknown = “{ $query }” is not the name of one category
category-no-condition = a category needs a condition
category-no-condition-hint = give a sex, an age, a rating, a club or a region
category-impossible = nobody can meet these limits: the lower is above the upper
category-impossible-hint = swap them
category-in-use = the prize “{ $prize }” needs the category “{ $name }”
log-category-added = Added the category { $name }
log-category-removed = Removed the category { $name }

## Prizes

title-prizes = Prizes
column-prize = Prize
prize-tied = { $prize }: a tie stands between { $names }.
prize-unclaimed = { $prize }: nobody is left to take { $count ->
        [one] { $count } place
       *[other] { $count } places
    }.
prize-unknown = “{ $query }” is not the name of one prize
log-prize-added = Added the prize { $name }, number { $position } in order of priority
log-prize-removed = Removed the prize { $name }

## Teams

title-teams = Team standings
column-sum-of-places = Sum of places
column-players-counted = Players who count
teams-lineup-all = Every player of a team counts.
teams-lineup-best = { $count ->
        [1] The best player of a team counts.
       *[other] The best { $count } players of a team count.
    }
teams-lineup-by-sex = A team's best players of each sex count: { $men } male and { $women } female.
teams-in-each = They are chosen in each tournament.
teams-pooled = They are chosen once, from all the tournaments.
teams-by-points = Teams rank by points, then direct encounter, Buchholz (BH) and wins (WIN).
teams-by-places = Teams rank by the lower sum of places, then points, direct encounter, Buchholz (BH) and wins (WIN).
teams-direct-encounter = Ordered by the games between their players: { $teams }.
teams-empty-seats = Short of players, with each empty seat counted as one place below the last: { $teams }.
teams-no-club = Counted for no club, as they have none: { $names }.
teams-no-region = Counted for no region, as they have none: { $names }.
teams-apart-without-teams = team-mates are kept apart only once the tournament has teams

## Combined standings and medals

title-combined = Combined standings
combined-by-points = Players rank by the sum of their points, then by the lower sum of their places. A missing result counts as one place below the largest field.
combined-by-places = Players rank by the lower sum of their places, then by the sum of their points. A missing result counts as one place below the largest field.
combined-best = { $count ->
        [1] Each player's best result counts.
       *[other] Each player's best { $count } results count.
    } The others are in brackets.
title-medal-table = Medal table
title-medallists = Medallists
column-medal = Medal
medal-gold = Gold
medal-silver = Silver
medal-bronze = Bronze
medals-unfinished = Not finished, and so not counted: { $tournaments }.
medals-shared = { $tournament }: { $names } share place { $place }, and each takes that medal.

## Ratings

title-ratings = Rating report
title-rated-games = Rated games
column-rated-games = Games
column-rated-score = Score
column-expected = Expected
# The mean rating of the opponents.
column-opponents-mean = Opponents
column-performance = Performance
column-rating-change = Change
column-new-rating = New rating
# $speed is classic, rapid or blitz.
ratings-elo = Rating list: { $speed }. Elo, game by game, with K = { $k }. Forfeits and byes are not rated.
ratings-kazakhstan = Rating list: { $speed }. The Kazakh formula, from the opponents' mean rating, with K = { $k }. Forfeits and byes are not rated.
ratings-unrated = A game with an unrated player changes no rating. An unrated player has a performance, and is given no rating.
ratings-unfinished = { $tournament } is not finished, so its rating changes are not final
ratings-nothing-to-carry = The list of people already has every rating change of this tournament.
log-ratings-carried = Carried { $count ->
        [one] { $count } rating change
       *[other] { $count } rating changes
    } from { $tournament } into the list of people ({ $speed })
ratings-reseeded = { $tournament } has not begun, and now has the new ratings ({ $count }).
ranking-name-gone = “{ $name }” is no longer on the list
category-unknown-hint = add the category first
teams-no-federation = Counted for no federation, as they have none: { $names }.
combined-place-points = Each place, from the first, is worth: { $points }. Those who share a place each take its points.
combined-not-counted = Not counted, with no results of single players: { $tournaments }.
combined-apart-warning = some of these tournaments have no player in common, so everybody is charged for one that they did not enter; separate tables say more
medals-none = These give no medals, as the groups before a final do not: { $tournaments }.
table-medal-tie = { $table }: place { $place } is tied after every tie-break, so { $names } each take its medal
table-lessened = the table “{ $table }” is now counted without it, so its places may change
medal-tie = { $tournament }: place { $place } is tied after every tie-break, between { $names }
setting-no-medals = No medals
setting-no-medals-help = The tournament gives no medals, as a group that leads to a final does not
title-kept-tables = Kept tables
ranking-table-name = Name
ranking-table-kind = Kind
ranking-tournaments = Tournaments
ranking-table-final = Final
table-unknown = “{ $query }” is not the name of one kept table
table-unknown-hint = keep team or combined standings under a name first
table-no-tournaments = a table needs at least one tournament of single players
log-table-kept = Kept the table { $name } (tournaments: { $count })
log-table-removed = Removed the table { $name }
category-federation = of the federation { $federation }
