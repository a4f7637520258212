desk-remedy-remove-prize = Удалить этот приз
