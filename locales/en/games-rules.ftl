## A position typed as text

position-unreadable = this position cannot be read
position-example = the starting position is written “{ $example }”
position-row-width = a row of this position has { $found ->
        [one] { $found } pit
       *[other] { $found } pits
    }, not { $width }
position-stone-total = this position has { $found ->
        [one] { $found } stone
       *[other] { $found } stones
    }, not { $total }
position-tuzdyks = the rules do not allow the tuzdyks of this position

## Where in a game. Here and below, $side is "white" or "black".

record-place-white = move { $number }, White
record-place-black = move { $number }, Black
# $place is one of the two above, and $what is a reason, a claim or a slip.
record-at = { $place }: { $what }

## Records that cannot be replayed at all

record-too-many-plies = this game has more than { $most } plies, which is the limit
record-too-much-text = this game has more than { $megabytes } MB of text, which is the limit
record-chess = these are chess moves, not toguz kumalak

## Why a move does not replay

reason-unreadable = “{ $text }” cannot be read as a move
reason-no-stones = { $side ->
        [white] White
       *[black] Black
    } has no stones left, so the game has ended in atsyrau
reason-wrong-row = { $side ->
        [white] White is to move, but this square is in Black's row
       *[black] Black is to move, but this square is in White's row
    }
reason-no-such-pit = there is no pit { $pit }: a row has { $width }
reason-pit-empty = pit { $pit } is empty
reason-pit-is-tuzdyk = pit { $pit } is { $side ->
        [white] White's
       *[black] Black's
    } tuzdyk, and holds no stones
reason-landing = pit { $pit } holds { $stones ->
        [one] { $stones } stone, so it
       *[other] { $stones } stones, so the last one
    } falls in { $side ->
        [white] White's
       *[black] Black's
    } pit { $landing }, not { $written }
reason-landing-row = the last stone from pit { $pit } falls in { $side ->
        [white] White's row, not Black's
       *[black] Black's row, not White's
    }
reason-bracket-kazan = { $side ->
        [white] White's
       *[black] Black's
    } kazan holds { $stones } after this move, not { $written }
reason-bracket-captured = this move takes { $stones ->
        [one] { $stones } stone
       *[other] { $stones } stones
    }, not { $written }
reason-tuzdyk-variant = a tuzdyk is marked, but bestemshe has none
reason-tuzdyk-own-row = a tuzdyk is marked, but the last stone falls in the mover's own row
reason-tuzdyk-second = a tuzdyk is marked, but { $side ->
        [white] White
       *[black] Black
    } already has one
reason-tuzdyk-count = a tuzdyk is marked, but the last stone makes { $stones } in pit { $pit }, not 3
reason-tuzdyk-ninth = a tuzdyk is marked, but pit 9 can never be one
reason-tuzdyk-same-number = a tuzdyk is marked, but { $side ->
        [white] White's
       *[black] Black's
    } tuzdyk is also a pit { $pit }

## What a record claims besides its moves. $white and $black are the two kazans.

claim-result = the result is given as { $declared }, but the game ends { $actual } on the board, { $white }–{ $black }
claim-result-unreadable = “{ $text }” cannot be read as a result
claim-two-results = the Result tag says { $tagged }, but the moves end with { $last }
claim-loser-has-half = { $side ->
        [white] White
       *[black] Black
    } is given as the loser, but already has { $stones } stones and could not lose on the board
claim-zero = { "{zero}" } marks atsyrau, but { $side ->
        [white] White
       *[black] Black
    } is to move and still has { $stones ->
        [one] { $stones } stone
       *[other] { $stones } stones
    }
claim-count = the Count tag says { $count }, but the kazans hold { $white }–{ $black }
claim-count-later = the Count tag says { $count }, but the moves stop at { $white }–{ $black }, so it cannot be checked
claim-count-unreadable = “{ $text }” cannot be read as two kazans
claim-game-had-ended = a kazan reaches { $stones } and the game ends here, so the { $more ->
        [one] move after this one does
       *[other] { $more } moves after this one do
    } not count
claim-tuzdyk-unmarked = this move makes a tuzdyk and has no mark, though the other tuzdyk has one
claim-row-number = the row number does not agree with the moves before it, so a move may be missing or doubled
claim-comment-open = this comment is never closed, so the rest of its line was passed over
claim-only-words = this line was passed over as words, and the game has no moves

## Slips of the pen. $written is a move as it stands on the sheet; the others are moves as played.

slip-miswritten = { $written } was probably { $played }
slip-stray-mark = the tuzdyk mark of { $written } is probably stray
slip-bracket = the number in the brackets of { $written } is probably wrong
slip-move-left-out = { $played } was probably left out
slip-move-doubled = { $written } was probably written twice
slip-stray-move = { $written } was probably never played
slip-moves-swapped = { $first } and { $second } were probably written in the wrong order
slip-row-left-out = two moves, { $first } { $second }, were probably left out
slip-row-doubled = two moves, { $first } { $second }, were probably written twice

## Repairs. $slips is one slip with its place, or several joined by repair-and.

repair-and = { $first }; { $second }
repair-numbered = repair { $number }: { $repair }
repair-replays = { $slips }{ $count ->
        [0] { "" }
        [one] ; the other move then replays
       *[other] ; the other { $count } moves then replay
    }
repair-ending-only = the moves are probably right, and what is written of the game's end is not
repair-by-other-sheet = mended by the other player's sheet
repair-undecided = the evidence cannot choose between the first of these and another; ask the players, or compare the other sheet
repair-gave-up = the search for a repair gave up: no few slips make the whole record replay
repair-lead = the likeliest beginning is { $slips }; the record then breaks again at { $place }

## A short sheet of pits alone can be read in two ways

claim-read-as-rows = every third figure was read as a row number (moves: { $count }), but all of them could be moves; write row numbers with a dot
claim-read-as-moves = every figure was read as a move (moves: { $count }), but every third could be a row number; write row numbers with a dot
