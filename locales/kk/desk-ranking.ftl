desk-remedy-remove-prize = Сол жүлдені өшіру
