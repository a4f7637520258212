cli-site-print-no-address-hint = zadejte ji jako --address example.org/cup
