desk-remedy-remove-prize = Ошол байгени өчүрүү
