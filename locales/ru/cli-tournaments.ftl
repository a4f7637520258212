cli-log-settings-set = Изменены настройки ({ $names }): { $typed }
cli-pair-held = Тур { $round } скрыт от зала. Чтобы показать его: { $toguz-t } hold --release
cli-apart-bad-group-hint = { $toguz-t } apart add --group Sisters 4 17
cli-knockout-correct-hint = { $toguz-t } advance { $number } --correct
cli-qualify-one-hint = --best 2
