cli-log-settings-set = Změněno nastavení ({ $names }): { $typed }
cli-pair-held = { $round }. kolo je před sálem skryto. Zveřejní je: { $toguz-t } hold --release
cli-apart-bad-group-hint = { $toguz-t } apart add --group Sisters 4 17
cli-knockout-correct-hint = { $toguz-t } advance { $number } --correct
cli-qualify-one-hint = --best 2
