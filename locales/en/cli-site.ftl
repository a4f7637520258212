cli-site-print-no-address-hint = give it as in --address example.org/cup
