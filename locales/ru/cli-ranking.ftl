cli-category-unknown-hint = { $toguz-t } category add "Girls U14" --sex f --under 14
cli-table-unknown-hint = { $toguz } table list
cli-medal-tie = { $tournament }: после всех дополнительных показателей место { $place } делят { $names }. Запишите дополнительный матч командой settle или бросьте жребий: { $toguz-t } settle { $first } --draw-lots
cli-rating-history-empty = Для этого участника ещё не обсчитан ни один турнир. Обсчитайте завершённые: { $toguz } rating apply --all
cli-list-ratings-kept = В списке рейтинги, которые были до внесённых изменений, поэтому оставлены новые ({ $count }): { $names }. Чтобы взять из списка: --reset-ratings
