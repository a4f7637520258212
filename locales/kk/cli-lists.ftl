cli-list-column-rival = { $taken } бағаны оқылды, ал { $other } бағаны оқылмады; соны оқу үшін --map { $field }={ $letter } беріңіз
cli-list-ratings-unread = { $column } бағаны рейтингке ұқсайды, бірақ оқылмады; оны оқу үшін --map rating={ $letter } беріңіз
