cli-log-settings-set = Changed the settings of { $names }: { $typed }
cli-pair-held = Round { $round } is held back from the hall. To show it: { $toguz-t } hold --release
cli-apart-bad-group-hint = { $toguz-t } apart add --group Sisters 4 17
cli-knockout-correct-hint = { $toguz-t } advance { $number } --correct
cli-qualify-one-hint = --best 2
