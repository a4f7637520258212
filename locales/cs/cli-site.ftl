cli-site-print-no-address-hint = zadejte ji jako --address example.org/cup
cli-site-past-left-out = Minulé turnaje bez vlastních stránek: { $count }. Zveřejníte je volbou --all.
site-then-failed = web je zveřejněn, ale příkaz „{ $command }“ selhal: { $cause }
site-then-failed-hint = zkontrolujte příkaz a připojení k internetu
