cli-list-column-rival = { $taken } sütunu okundu, { $other } sütunu okunmadı; onun yerine bunu okutmak için: --map { $field }={ $letter }
cli-list-ratings-unread = { $column } sütunu reytinge benziyor ama okunmadı; okutmak için: --map rating={ $letter }
