cli-log-settings-set = { $names }: баптаулар өзгертілді: { $typed }
cli-pair-held = { $round }-тур залдан жасырылған. Көрсету үшін: { $toguz-t } hold --release
cli-apart-bad-group-hint = { $toguz-t } apart add --group Sisters 1 2
cli-knockout-correct-hint = { $toguz-t } advance { $number } --correct
