cli-list-column-rival = column { $taken } was read and column { $other } was not; --map { $field }={ $letter } reads that one instead
cli-list-ratings-unread = column { $column } looks like ratings, and was not read; --map rating={ $letter } reads it
