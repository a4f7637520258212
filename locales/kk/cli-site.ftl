cli-site-print-no-address-hint = оны --address example.org/cup түрінде беріңіз
