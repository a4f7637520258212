cli-log-settings-set = { $names }: жөндөөлөр өзгөртүлдү: { $typed }
cli-pair-held = { $round }-тур залдан жашырылган. Көрсөтүү үчүн: { $toguz-t } hold --release
cli-apart-bad-group-hint = { $toguz-t } apart add --group Sisters 4 17
cli-knockout-correct-hint = { $toguz-t } advance { $number } --correct
cli-qualify-one-hint = --best 2
