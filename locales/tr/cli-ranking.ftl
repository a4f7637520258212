cli-category-unknown-hint = { $toguz-t } category add "Girls U14" --sex f --under 14
cli-table-unknown-hint = { $toguz } table list
cli-medal-tie = { $tournament }: bütün eşitlik bozmalardan sonra { $place }. sıra hâlâ paylaşılıyor: { $names }. Baraj maçını settle ile kaydedin veya kura çekin: { $toguz-t } settle { $first } --draw-lots
cli-rating-history-empty = Bu kişi için henüz hiçbir turnuva hesaplanmadı. Bitenleri hesaplayın: { $toguz } rating apply --all
cli-list-ratings-kept = Listedeki reytingler işlenen değişimlerden öncesine ait, bu yüzden yenileri kaldı ({ $count }): { $names }. Listedekileri almak için: --reset-ratings
