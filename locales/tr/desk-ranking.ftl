desk-remedy-remove-prize = O ödülü sil
