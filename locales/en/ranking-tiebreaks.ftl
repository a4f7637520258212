## The names of the tie-breaks

tiebreak-de = direct encounter
tiebreak-win = wins
tiebreak-won = games won at the board
tiebreak-bpg = games played with Black
tiebreak-bwg = games won with Black
tiebreak-rep = rounds elected to play
tiebreak-std = standard points
tiebreak-ps = progressive score
tiebreak-tpn = start number
tiebreak-bh = Buchholz
tiebreak-fb = Fore Buchholz
tiebreak-aob = average Buchholz of the opponents
tiebreak-sb = Sonneborn-Berger
tiebreak-ks = Koya system
tiebreak-aro = average rating of the opponents
tiebreak-tpr = tournament performance
tiebreak-ptp = perfect tournament performance
tiebreak-apro = average performance of the opponents
tiebreak-appo = average perfect performance of the opponents
tiebreak-rtng = rating

# $code is a code such as BH, and $name one of the names above.
tiebreak-legend = { $code } ({ $name })
tiebreak-with-modifiers = { $code } ({ $name }): { $modifiers }

## Codes that cannot be used

tiebreak-unknown = “{ $code }” is not a tie-break; these are, with their modifiers:
tiebreak-modifier-unknown = { $code } has no modifier “/{ $modifier }”
tiebreak-modifier-twice = “{ $code }” has two modifiers of one kind; keep one
tiebreak-chain-too-long = a chain can have at most { $limit } tie-breaks
tiebreak-not-in-knockout = { $code } does not apply in a knockout, where places follow the round reached
tiebreak-not-in-swiss = { $code } does not apply in a Swiss: it needs everybody to meet everybody
tiebreak-not-in-round-robin = { $code } does not apply in a round robin, where everybody has the same opponents
tiebreak-misfit-hint = leave it out of the tie-breaks
# $others is the number of unrated players besides $name.
tiebreak-needs-ratings = { $code } is skipped, because { $others ->
        [0] { $name } has no rating
        [one] { $name } and { $others } other player have no rating
       *[other] { $name } and { $others } other players have no rating
    }
tiebreak-pts = primary score
tiebreak-mpts = match points
tiebreak-gpts = game points
tiebreak-mpvgp = secondary score
tiebreak-esb = Sonneborn-Berger: the opponent's { $strength } × the { $result } taken
tiebreak-sssc = score and schedule strength
tiebreak-bc = board count
tiebreak-tbr = top board results
tiebreak-bbe = bottom board elimination
tiebreak-ede = extended direct encounter
tiebreak-ede-then = extended direct encounter, then { $boards }
tiebreak-score-unknown = { $code } cannot be worked out on “:{ $score }”
tiebreak-only-for-teams = { $code } applies only where teams meet in matches
tiebreak-not-for-teams = { $code } does not apply to teams, which have no rating
