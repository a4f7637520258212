desk-remedy-remove-prize = Odebrat tuto cenu
