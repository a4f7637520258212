cli-list-column-rival = sloupec { $taken } byl načten a sloupec { $other } ne; ten druhý místo něj načte --map { $field }={ $letter }
cli-list-ratings-unread = sloupec { $column } vypadá jako ratingy, ale nebyl načten; načte ho --map rating={ $letter }
