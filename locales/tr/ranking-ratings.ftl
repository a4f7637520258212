value-day = bir gün, örneğin 2026-03-21 veya 21.03.2026
setting-date = Son gün
setting-date-help = Turnuvalar reytinge bu tarihin sırasıyla işlenir. Yoksa program esas alınır
