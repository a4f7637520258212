cli-log-settings-set = { $names } ayarları değiştirildi: { $typed }
cli-pair-held = { $round }. tur salondan gizli. Göstermek için: { $toguz-t } hold --release
cli-apart-bad-group-hint = { $toguz-t } apart add --group Sisters 4 17
cli-knockout-correct-hint = { $toguz-t } advance { $number } --correct
cli-qualify-one-hint = --best 2
