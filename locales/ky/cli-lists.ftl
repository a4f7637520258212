cli-list-column-rival = { $taken } мамычасы окулду, { $other } мамычасы окулган жок; анын ордуна ошону окуу үчүн: --map { $field }={ $letter }
cli-list-ratings-unread = { $column } мамычасы рейтингге окшош, бирок окулган жок; аны окуу үчүн: --map rating={ $letter }
