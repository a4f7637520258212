## Files of game records

records-not-text = this is not a text file
records-not-text-hint = save the game as plain text or CSV
records-empty = this file is empty
records-no-game-hint = a game is written as “1. 76 98  2. 66 87”, or as TGK or PGN
records-none-in-folder = the folder { $path } holds no file of records
records-none-in-folder-hint = a folder is searched for { $endings } files; name any other file itself
records-file-exists = there is already a file { $path }, and it is not overwritten
records-file-exists-hint = delete it, or choose another name

## Making a tournament of game records

records-several-events = these games are of { $count } different events
records-several-events-hint = keep the games of one event in a file, and import each file
records-unplaced = { $count ->
        [one] { $count } game lacks
       *[other] { $count } games lack
    } what is needed for a tournament
records-unplaced-hint = each game needs the tags White, Black, Round and Result
records-game-at = the game at line { $line }: { $fault }
records-tag-missing = the { $tag } tag is missing
records-tag-unreadable = the { $tag } tag, “{ $value }”, cannot be read
records-round-too-late = round { $round } is past the limit of { $most }
records-too-many-players = these games have more than { $most } players, which is the limit
records-player-twice = { $name } plays twice in round { $round }, at lines { $first } and { $second }
records-player-twice-hint = correct the Round tag, remove a game that is there twice, or give namesakes different names
records-more-unverified = { $count ->
        [one] { $count } more sheet is
       *[other] { $count } more sheets are
    } unverified

## toguz check. $white and $black are the two kazans.

check-valid = { $file }: valid, { $plies ->
        [one] { $plies } ply
       *[other] { $plies } plies
    }, { $ending ->
        [majority] ends by majority
        [atsyrau] ends in atsyrau
       *[open] stops
    } at { $white }–{ $black }
check-in-game = game { $number }
check-pits-only = only the pits sown are written, so less was checked: a slip may have left a legal game
check-some-pits-only = { $count ->
        [one] { $count } valid game has
       *[other] { $count } valid games have
    } only the pits sown, so less was checked: a slip may have left a legal game
# $variant is "toguz" or "bestemshe", as it is typed.
check-other-variant = these moves replay as a game of { $variant }
check-tally = Games checked: { $games }. Valid: { $valid }. With warnings: { $warned }. Invalid: { $invalid }.
check-found-invalid = { $count ->
        [one] { $count } game is
       *[other] { $count } games are
    } invalid
check-title = Checked games
check-column-file = File
check-column-game = Game
check-column-verdict = Verdict
check-column-plies = Plies
check-column-problems = Problems
check-column-repairs = Repairs
verdict-valid = valid
verdict-invalid = invalid

## toguz check --fix

fix-written = Wrote { $path }, with { $count ->
        [one] { $count } game
       *[other] { $count } games
    } mended
fix-no-name = standard input has no name to make the mended file's from
fix-one-target = one mended file is named, but there are several files to check

## The board as text. $place is such as "move 14, White".

diagram-kazan = kazan { $stones }
diagram-kazan-to-move = kazan { $stones }, to move
diagram-players = { $white } – { $black }  { $result }
diagram-start = Before the first move
diagram-after = After { $place }: { $played } (ply { $ply } of { $plies })
diagram-ending = The game ends { $ending ->
        [atsyrau] in atsyrau
       *[majority] by majority
    }, { $white }–{ $black }.
show-no-such-game = there is no game { $number }: { $count ->
        [one] { $count } game was
       *[other] { $count } games were
    } found
show-no-such-move = the game has no such move
show-no-such-move-hint = the last is { $place }, which is ply { $ply }

## toguz game export

export-no-games = none of these games has a sheet
export-unverified = round { $round }, board { $board } is unverified, and is written as far as it replays: { $fault }

## One board's sheet. $fault is a sentence that says what is wrong.

sheet-name = round { $round }, board { $board }
sheet-no-game = no game was found in this text
sheet-no-moves = this record has no moves
sheet-several-games = this text holds more than one game; the second begins at line { $line }
sheet-other-variant = this is a game of { $found }, but the tournament plays { $wanted }
sheet-of-forfeit = the result is a forfeit, which has no moves
sheet-other-result = the sheet gives the result as { $written }, not { $official }
sheet-kept-unverified = the sheet of round { $round }, board { $board } is kept unverified: { $fault }
sheet-repair-accepted = the game is stored as mended: { $repair }
sheet-is-mended = This is the text as typed. A mended game was accepted in its place.
sheet-no-such-repair = there is no repair { $number }: { $count ->
        [0] none is proposed
        [one] { $count } is proposed
       *[other] { $count } are proposed
    }
sheet-repair-hint = accept one of the repairs
sheet-no-repair-hint = attach it without a repair
sheet-force-hint = keep it as it is, marked unverified
sheet-none = round { $round }, board { $board } has no sheet
# $side is "white" or "black".
sheet-none-by = round { $round }, board { $board } has no sheet by { $side ->
        [white] White
       *[black] Black
    }
sheet-which = round { $round }, board { $board } has both players' sheets
sheet-which-hint = choose White’s or Black’s
sheet-exists = round { $round }, board { $board } already has a sheet
sheet-exists-hint = replace it
log-sheet-attached = Attached a sheet to round { $round }, board { $board }
log-sheet-mended = Mended the sheet of round { $round }, board { $board }
log-sheet-removed = Removed a sheet from round { $round }, board { $board }

## toguz sheet import

sheet-skipped = { $path }, line { $line } is not attached: { $fault }
sheet-untagged = it has no White, Black or Board tag
sheet-fits-none = no board agrees with all of its tags
sheet-fits-several = its tags fit more than one board, so its round must be given
sheet-colours-reversed = these players met in round { $round } on board { $board }, but with the other colours
sheets-none-attached = no sheet could be attached
sheets-none-attached-hint = a sheet that is attached at its own board needs no tags
sheets-already-there = { $count ->
        [one] { $count } sheet was
       *[other] { $count } sheets were
    } already there
log-sheets-attached = Attached { $count ->
        [one] { $count } sheet
       *[other] { $count } sheets
    }

## toguz sheet list

sheet-title = Score sheets
sheet-column-status = Sheet
sheet-status-verified = verified
sheet-status-mended = mended
sheet-status-unverified = unverified
sheet-status-missing = missing
sheet-tally = Games with a verified or mended sheet: { $settled } of { $games }.

## toguz sheet compare

sheet-differences-title = Where the sheets differ
sheet-column-move = Move
sheet-column-white = White's sheet
sheet-column-black = Black's sheet
sheet-column-played = Played
sheet-compare-what = a comparison needs a board's number or two files
sheet-not-two = round { $round }, board { $board } does not have both players' sheets
sheets-agree = The two sheets agree.
sheets-decided = Together the sheets give one game of { $plies ->
        [one] { $plies } ply
       *[other] { $plies } plies
    }.
sheets-undecided = the two sheets cannot settle the game: another reading fits them as well
sheets-undecided-hint = ask the players, then attach the right text
sheets-unrelated = these two sheets have too little in common to be of one game
sheets-unrelated-hint = check that both are from the same board
log-sheets-mended = Mended { $count ->
        [one] one sheet
       *[other] both sheets
    } of round { $round }, board { $board } by the other player's

## Sheets that repeat another, or stop short

sheet-also-elsewhere = the game of round { $round }, board { $board } is already on another board: { $other }
sheet-same-as = the same moves as { $other }
sheet-status-unconfirmed = stops before the result
sheet-tally-short = Sheets that replay, but stop before their result is decided: { $count }.
sheet-too-long = the text is too long to be one game
sheet-attach-hint = attach its sheet first
sheet-attach-by-hint = attach that player’s sheet first
sheet-attach-second-hint = attach the other player’s sheet too, even if it has slips
