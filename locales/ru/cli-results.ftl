cli-result-other-waiting = Доска { $board } тура { $round } отложена и тоже ждёт результата: { $game }. Для той партии: { $toguz-t } result { $board } РЕЗУЛЬТАТ --round { $round }
cli-sheet-attach-hint = { $toguz-t } sheet attach { $board } --round { $round } --record FILE
cli-sheet-attach-by-hint = { $toguz-t } sheet attach { $board } --round { $round } --record FILE --by { $side }
cli-sheet-attach-second-hint = { $toguz-t } sheet attach { $board } --round { $round } --record FILE --by { $side } --force
