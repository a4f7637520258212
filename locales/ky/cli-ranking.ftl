cli-category-unknown-hint = { $toguz-t } category add "Girls U14" --sex f --under 14
cli-table-unknown-hint = { $toguz } table list
cli-medal-tie = { $tournament }: бардык кошумча көрсөткүчтөрдөн кийин да { $place }-орун тең: { $names }. Кошумча оюнду settle менен жазыңыз же чүчүкулак кармаңыз: { $toguz-t } settle { $first } --draw-lots
cli-rating-history-empty = Бул адамдын эсептелген турнири али жок. Бүткөндөрүн эсептеңиз: { $toguz } rating apply --all
cli-list-ratings-kept = Тизмедеги рейтингдер киргизилген өзгөрүүлөрдөн мурунку, ошондуктан жаңылары калды ({ $count }): { $names }. Тизмедегисин алуу үчүн: --reset-ratings
