cli-result-other-waiting = { $round }. turun { $board }. masası ertelendi ve o da sonuç bekliyor: { $game }. O oyun için: { $toguz-t } result { $board } RESULT --round { $round }
cli-sheet-attach-hint = { $toguz-t } sheet attach { $board } --round { $round } --record FILE
cli-sheet-attach-by-hint = { $toguz-t } sheet attach { $board } --round { $round } --record FILE --by { $side }
cli-sheet-attach-second-hint = { $toguz-t } sheet attach { $board } --round { $round } --record FILE --by { $side } --force
