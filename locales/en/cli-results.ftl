cli-result-other-waiting = Board { $board } of round { $round } is postponed, and is waiting too: { $game }. For that game: { $toguz-t } result { $board } RESULT --round { $round }
cli-sheet-attach-hint = { $toguz-t } sheet attach { $board } --round { $round } --record FILE
cli-sheet-attach-by-hint = { $toguz-t } sheet attach { $board } --round { $round } --record FILE --by { $side }
cli-sheet-attach-second-hint = { $toguz-t } sheet attach { $board } --round { $round } --record FILE --by { $side } --force
