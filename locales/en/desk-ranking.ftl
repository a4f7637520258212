desk-remedy-remove-prize = Remove that prize
