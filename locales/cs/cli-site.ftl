cli-site-print-no-address-hint = zadejte ji jako --address example.org/cup
cli-site-past-left-out = Minulé turnaje bez vlastních stránek: { $count }. Zveřejníte je volbou --all.
