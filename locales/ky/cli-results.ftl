cli-result-other-waiting = { $round }-турдун { $board }-тактасы кийинкиге калган, ал да жыйынтык күтүүдө: { $game }. Ошол партия үчүн: { $toguz-t } result { $board } ЖЫЙЫНТЫК --round { $round }
cli-sheet-attach-hint = { $toguz-t } sheet attach { $board } --round { $round } --record FILE
cli-sheet-attach-by-hint = { $toguz-t } sheet attach { $board } --round { $round } --record FILE --by { $side }
cli-sheet-attach-second-hint = { $toguz-t } sheet attach { $board } --round { $round } --record FILE --by { $side } --force
