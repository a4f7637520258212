cli-site-print-no-address-hint = аны --address example.org/cup түрүндө бериңиз
