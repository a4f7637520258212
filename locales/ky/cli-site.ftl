cli-site-print-no-address-hint = аны --address example.org/cup түрүндө бериңиз
cli-site-past-left-out = Өз барактары жок өткөн турнирлер: { $count }. Аларды жарыялоо үчүн --all кошуңуз.
