cli-result-other-waiting = { $round }-турдың { $board }-тақтасы кейінге қалдырылған, ол да нәтиже күтіп тұр: { $game }. Сол ойын үшін: { $toguz-t } result { $board } RESULT --round { $round }
cli-sheet-attach-hint = { $toguz-t } sheet attach { $board } --round { $round } --record FILE
cli-sheet-attach-by-hint = { $toguz-t } sheet attach { $board } --round { $round } --record FILE --by { $side }
cli-sheet-attach-second-hint = { $toguz-t } sheet attach { $board } --round { $round } --record FILE --by { $side } --force
