cli-category-unknown-hint = { $toguz-t } category add "Girls U14" --sex f --under 14
cli-table-unknown-hint = { $toguz } table list
cli-medal-tie = { $tournament }: place { $place } is tied after every tie-break, between { $names }. Record a play-off with settle, or draw lots: { $toguz-t } settle { $first } --draw-lots
cli-rating-history-empty = No tournament has been rated for this person yet. Rate the finished ones: { $toguz } rating apply --all
cli-list-ratings-kept = The list has ratings from before changes that were applied, so the newer ones stay ({ $count }): { $names }. To take the list’s: --reset-ratings
