cli-category-unknown-hint = { $toguz-t } category add "Girls U14" --sex f --under 14
cli-table-unknown-hint = { $toguz } table list
cli-medal-tie = { $tournament }: o { $place }. místo se i po všech pomocných hodnoceních dělí { $names }. Zapište rozstřel příkazem settle, nebo losujte: { $toguz-t } settle { $first } --draw-lots
cli-rating-history-empty = Tomuto hráči zatím nebyl započten žádný turnaj. Započtěte dohrané: { $toguz } rating apply --all
cli-list-ratings-kept = Seznam má ratingy z doby před započtenými změnami, proto zůstávají novější ({ $count }): { $names }. Chcete-li ty ze seznamu: --reset-ratings
