cli-site-print-no-address-hint = укажите его так: --address example.org/cup
