cli-list-column-rival = прочитан столбец { $taken }, а не { $other }; чтобы прочитать второй, укажите --map { $field }={ $letter }
cli-list-ratings-unread = столбец { $column } похож на рейтинги, но не прочитан; чтобы прочитать его, укажите --map rating={ $letter }
