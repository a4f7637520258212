cli-category-unknown-hint = { $toguz-t } category add "Girls U14" --sex f --under 14
cli-table-unknown-hint = { $toguz } table list
cli-medal-tie = { $tournament }: барлық қосымша көрсеткіштен кейін де { $place }-орын тең: { $names }. Қосымша ойынды settle арқылы жазыңыз немесе жеребе тартыңыз: { $toguz-t } settle { $first } --draw-lots
cli-rating-history-empty = Бұл адамның әлі есептелген турнирі жоқ. Аяқталғандарын есептеңіз: { $toguz } rating apply --all
cli-list-ratings-kept = Тізімдегі рейтингтер енгізілген өзгерістерден бұрынғы, сондықтан жаңалары қалды ({ $count }): { $names }. Тізімдегісін алу үшін: --reset-ratings
