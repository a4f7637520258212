cli-result-other-waiting = Stůl { $board } z kola { $round } je odložen a také čeká na výsledek: { $game }. Pro tu partii: { $toguz-t } result { $board } RESULT --round { $round }
cli-sheet-attach-hint = { $toguz-t } sheet attach { $board } --round { $round } --record FILE
cli-sheet-attach-by-hint = { $toguz-t } sheet attach { $board } --round { $round } --record FILE --by { $side }
cli-sheet-attach-second-hint = { $toguz-t } sheet attach { $board } --round { $round } --record FILE --by { $side } --force
