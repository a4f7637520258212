cli-log-settings-set = Изменены настройки ({ $names }): { $typed }
cli-pair-held = Тур { $round } скрыт от зала. Чтобы показать его: { $toguz-t } hold --release
cli-apart-bad-group-hint = { $toguz-t } apart add --group Sisters 1 2
cli-knockout-correct-hint = { $toguz-t } advance { $number } --correct
