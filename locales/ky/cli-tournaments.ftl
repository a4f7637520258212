cli-log-settings-set = { $names }: жөндөөлөр өзгөртүлдү: { $typed }
cli-pair-held = { $round }-тур залдан жашырылган. Көрсөтүү үчүн: { $toguz-t } hold --release
cli-apart-bad-group-hint = { $toguz-t } apart add --group Sisters 1 2
cli-knockout-correct-hint = { $toguz-t } advance { $number } --correct
