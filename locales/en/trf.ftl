## Reading a TRF file

# $problem is one of the messages of this group.
trf-at = line { $line }, column { $column }: { $problem }
trf-in-file = { $path }: { $problem }
trf-not-text = this is not a text file
trf-no-players = there is no player line (record 001)
trf-too-many-bytes = the file is larger than the limit of { $megabytes } MB
trf-too-many-players = the number of players is over the limit of { $limit }
trf-too-many-rounds = the number of rounds is over the limit of { $limit }
trf-too-many-rulings = there are more byes, groups, penalties or virtual points than any tournament needs
# $record is a code such as 001.
trf-indented = record { $record } must begin in column 1
trf-out-of-columns = “{ $found }” does not keep to columns { $first } to { $last }
trf-columns-hint = TRF has fixed columns: look for a tab, or a blank too many or too few, earlier in the line
trf-not-a-number = “{ $found }” is not a whole number
trf-not-points = “{ $found }” is not a possible number of points
trf-number-missing = the pairing number is missing
trf-round-missing = the round is missing
# $other is a line number, here and below.
trf-number-repeated = pairing number { $number } is already on line { $other }
trf-number-skipped = there is a pairing number { $number }, but no { $missing }
trf-player-unknown = no player has pairing number { $number }
trf-range-backwards = the range from { $first } to { $last } runs backwards
trf-said-otherwise = this contradicts line { $other }
trf-cell-misshapen = “{ $found }” in round { $round } is not an opponent, a colour and a result, such as “12 w 1”
trf-colour-unknown = “{ $found }” is not a colour: w, b or -
trf-colour-missing = the game in round { $round } has no colour
trf-first-colour-unknown = “{ $found }” is not an initial colour: W, B, white1 or black1
trf-result-unknown = “{ $found }” is not the result of a game: 1, =, 0, W, D, L, + or -
trf-bye-unknown = “{ $found }” is not a kind of bye, such as F, H or Z
trf-plays-self = player { $number } is their own opponent in round { $round }
trf-not-mutual = player { $number } meets player { $opponent } in round { $round }, but line { $other } does not say so
trf-same-colour = player { $opponent } on line { $other } has the same colour in round { $round }
# $own and $theirs are result codes such as 1 or =.
trf-results-clash = the result “{ $own }” in round { $round } does not fit the opponent’s “{ $theirs }” on line { $other }
trf-two-byes = pairing number { $number } already has another kind of bye in round { $round }
trf-past-last-round = this is round { $round }, but the last round is { $last }
trf-points-differ = the points of player { $number } are given as { $given }, but the rounds add up to { $counted }
trf-points-differ-hint = correct the points or the results; if games are not scored 1, 0.5 and 0, add record 162
trf-points-code-unknown = “{ $found }” does not name a result that can be given points
trf-points-by-colour = different points for White and for Black are not supported
trf-points-out-of-order = a win must be worth more than a loss, and a draw must lie between them
trf-unknown-result-value = an unknown result can only count as a draw
trf-unusual-points = record 299 is supported only as a penalty or bonus: no result type, one round, and named players
trf-baku-points = Baku acceleration needs a win to be worth two draws, and a loss nothing

## Warnings from reading

trf-born-unread = “{ $found }” is not a date of birth, and is left out
trf-points-not-first = the standings will rank by points first, though the file does not
trf-renumbered = the file ranks players by the order of its lines (XXC rank), so the start numbers follow that order
trf-tiebreak-dropped = the tie-break “{ $code }” is not supported, and is left out

## Pairing a TRF file

trf-foreign-system = the file’s pairing system, “{ $system }”, is not supported
trf-foreign-system-hint = to pair it by the Dutch system of 2026, make record 192 say FIDE_DUTCH
trf-one-player = the file has only one player
trf-too-few-present = fewer than two players are present in round { $round }
trf-rounds-unstated = the file does not give the number of rounds, and the last round has rules of its own
trf-rounds-unstated-hint = add a line such as “142 9”
trf-no-round-left = no round is left to pair: round { $last } is the last
trf-first-colour-unstated = the file does not give the initial colour
trf-first-colour-unstated-hint = draw it by lot, and add the line “152 W” or “152 B”
# $white and $black are pairing numbers.
trf-result-missing = the game between players { $white } and { $black } in round { $round } has no result
trf-result-missing-hint = enter it in both cells, or write ? there for a postponed game

## Writing a TRF file

trf-points-unwritable = a value of { $points } does not fit the four columns that TRF has for points
trf-loses-knockout = TRF has no knockout: the file lists the games, but cannot be paired further
trf-loses-variant = TRF does not say which game is played
trf-loses-colour-rule = TRF cannot state this tournament’s colour rule, so an engine may give other colours
trf-loses-wishes = TRF has no wishes: players whom you wish to keep apart are written as forbidden to meet
trf-loses-withdrawals = TRF cannot state what a withdrawal does to a round robin, so other programs may rank differently
trf-loses-postponed = { $count ->
        [one] { $count } postponed game has
       *[other] { $count } postponed games have
    } the result “?”, which some programs refuse
trf-loses-disqualified = { $count ->
        [one] { $count } disqualified player is
       *[other] { $count } disqualified players are
    } written as withdrawn
trf-loses-decisions = play-offs, lots and decisions of the panel show only in the players’ places
trf-loses-long-names = { $count ->
        [one] { $count } name is
       *[other] { $count } names are
    } cut to { $limit } characters
trf-loses-long-titles = a title or federation of over three letters is left out for { $count ->
        [one] { $count } player
       *[other] { $count } players
    }

## Checking TRF files

trf-check-agrees = { $path }: { $count ->
        [0] no round is paired yet
        [one] { $count } round is paired by the rules
       *[other] all { $count } rounds are paired by the rules
    }
trf-check-differs = { $path }: round { $round } differs
# $pairs is a list such as “1-4, 5-0”: White and Black by pairing number, with 0 for the bye.
trf-check-in-file = in the file: { $pairs }
trf-check-by-rules = by the rules: { $pairs }
trf-check-failed = { $count ->
        [1] the file did not pass the check
       *[other] { $failed } of { $count } files did not pass the check
    }
trf-check-no-legal-round = round { $round } has no legal pairing

## As a pairing engine

trf-engine-usage = the engine needs a file, and either -p or -c
trf-engine-failed = the engine stopped on an unexpected error

## Importing

log-imported = Imported { $name }: { $players ->
        [one] { $players } player
       *[other] { $players } players
    }, { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    } paired
import-unknown-kind = this is neither a TRF file nor game records
import-unknown-kind-hint = a list of players is imported among a tournament’s players
# $declared, $asked and $system are names of systems, such as “round robin”.
import-other-system = the file’s tournament ({ $declared }) cannot be imported under another system ({ $asked })
import-too-long-for-system = the file has more rounds ({ $rounds }) than this system ({ $system }) gives { $players ->
        [one] { $players } player
       *[other] { $players } players
    }
import-name-taken-hint = give the imported one another name
import-foreign-system = the file’s pairing system, “{ $system }”, is not supported: its rounds are kept, and any more follow toguz’s own rules
import-taken-as-finished = the file does not give the number of rounds, so round { $last } is taken as the last
import-rounds-unstated = the file does not give the number of rounds
import-tiebreak-misfit = the tie-break “{ $code }” does not apply in this system, and is left out
import-colour-drawn = the file does not give the initial colour, so it was drawn by lot
# $names lists the first few of them.
import-people-joined = { $count ->
        [one] { $count } player was
       *[other] { $count } players were
    } already in the event file: { $names }
import-people-doubtful = { $count ->
        [one] { $count } player has a namesake in the event file, but was added as a new person
       *[other] { $count } players have namesakes in the event file, but were added as new people
    }: { $names }

## Points that differ from the rounds

trf-rounds-count = { $problem }; the rounds are what counts
trf-more-totals-differ = more totals that differ from their rounds: { $count }
# $bye is a bye-kind- message.
trf-bye-from-points = round { $round } of player { $number } is blank, and the points show a bye, so it is read as: { $bye }
trf-round-date-unread = “{ $found }” is not the date of a round, and is left out
trf-dead-end-hint = import the file as a tournament
trf-no-round-left-hint = its rounds can still be checked
import-teams = Teams: { $teams }. Boards in a match: { $boards }
trf-loses-unranked = TRF cannot say that these have no place, so whoever reads the file will rank them: { $names }
trf-loses-facts = TRF has no place for these: { $facts }
trf-fact-patronymics = patronymics
trf-fact-clubs = clubs
trf-fact-regions = regions
trf-fact-numbers = the players’ numbers in their federation
trf-fact-speed = the discipline
trf-fact-hours = the hours at which rounds start
trf-fact-boards = fixed boards
trf-fact-prizes = categories with their prizes
trf-fact-stand-in = the rating assumed for unrated players
trf-fact-staff = captains or coaches
trf-fact-lineups = who plays for a team in the rounds to come
trf-engines-penalty = bbpPairings refuses a file with a penalty or bonus (record 299); Gacrux reads it
trf-engines-tiebreaks = Gacrux misreads { $codes }, so it may give other places; the pairing is the same
trf-engines-points = Gacrux does not read this tournament’s points for forfeits and byes (XXS, or Z in record 162), so its scores may differ
trf-engines-letters = the file has letters outside ASCII, so Gacrux reads it only when told “-b utf-8”
title-with-day = { $title } · { $date }
trf-engines-teams = Gacrux has its own count for a match of forfeits alone, and for the bye of a team with a penalty or bonus, so its table may differ
trf-engines-negative = Gacrux cannot pair a round while a score is below zero
