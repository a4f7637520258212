cli-archive-older = { $path } je starší stav akce { $event }, než má archiv, a proto byl vynechán; s --force se použije
cli-archive-rate-next = Ratingy přepočítá: { $toguz } rating apply --all
cli-archive-waiting = dvojice, které mohou být jednou osobou: { $count }; viz { $toguz } archive doubts
cli-archive-doubts-note = Obě čísla dvojice zadejte příkazu „{ $toguz } archive same“ nebo „{ $toguz } archive different“.
