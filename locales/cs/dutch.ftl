### Model-translated from locales/en.

dutch-others = { $count ->
        [one] { $count } další
        [few] { $count } další
       *[other] { $count } dalších
    }
dutch-fault-rematch = { $first } a { $second } už mají vzájemnou partii z kola { $round } (C1)
dutch-fault-apart = { $first } a { $second } se nesmějí potkat, protože patří do skupiny „{ $group }“ (C1)
dutch-fault-wish = { $first } a { $second } se pokud možno nemají potkat, protože patří do skupiny „{ $group }“
dutch-fault-third-running = { $player } má potřetí za sebou { $colour ->
        [white] bílé
       *[black] černé
    } (C3)
dutch-fault-imbalance = { $player } má o { $count ->
        [one] { $count } partii
        [few] { $count } partie
       *[other] { $count } partií
    } více { $colour ->
        [white] bílými než černými
       *[black] černými než bílými
    } (C3)
dutch-fault-second-bye = { $player } už má volno nebo výhru bez hry z kola { $round } (C2)
dutch-dead-end = kolo { $round } nelze vylosovat podle pravidel
dutch-dead-end-no-opponent = { $players } { $count ->
        [one] nemá
        [few] nemají
       *[other] nemají
    } žádného možného soupeře
dutch-dead-end-each-needs = { $players } { $count ->
        [one] potřebuje soupeře
        [few] nemohou hrát spolu, takže každý potřebuje jiného soupeře
       *[other] nemohou hrát spolu, takže každý potřebuje jiného soupeře
    }
dutch-dead-end-bye-needs = počet hráčů je lichý, takže někdo musí dostat volno
dutch-dead-end-group = { $players } jsou v lichém počtu, takže někdo z nich potřebuje jiného soupeře
dutch-dead-end-group-with-bye = dostane-li volno někdo z těchto hráčů ({ $players }), potřebuje ještě jeden z nich jiného soupeře
dutch-dead-end-nobody = podle pravidel na to nikdo nezbývá
dutch-dead-end-only-bye = podle pravidel na to zbývá jen jedno volno, což nestačí
dutch-dead-end-only = podle pravidel na to zbývá jen { $bye ->
        [yes] volno a { $players }
       *[no] { $players }
    }, což nestačí
dutch-dead-end-has-met = { $player } už má za sebou tyto soupeře: { $others } (C1)
dutch-dead-end-kept-apart = { $player } nesmí potkat tyto soupeře: { $others } (C1)
dutch-dead-end-same-colour = { $player } musí mít stejnou barvu jako { $others } (C3)
dutch-dead-end-had-bye = { $players } už { $count ->
        [one] má
        [few] mají
       *[other] mají
    } za sebou volno nebo výhru bez hry (C2)
dutch-dead-end-offers = pravidla nejméně poruší kolo, které připustí toto:
dutch-dead-end-offer = – { $breach }
dutch-dead-end-more = a { $count ->
        [one] { $count } další
        [few] { $count } další
       *[other] { $count } dalších
    } porušení
dutch-dead-end-hint = losovat s tímto porušením a zapsat ho do protokolu
dutch-why-title = { $player }: nasazení v kole { $round }
dutch-why-same-player = { $player } je v dotazu zároveň hráčem i soupeřem
dutch-why-column-topic = Téma
dutch-why-column-rule = Pravidlo
dutch-why-column-reason = Důvod
dutch-why-board = Na stole { $board } má { $white } bílé a { $black } černé.
dutch-why-has-bye = { $player } má volno.
dutch-why-requested-bye = { $player } má vyžádané volno, a proto není v losování.
dutch-why-not-entered = { $player } v tomto kole ještě není v turnaji.
dutch-why-withdrawn = { $player } v tomto kole už nehraje kvůli odstoupení.
dutch-why-absent = { $player } v tomto kole nehraje.
dutch-why-round-robin = V turnaji každý s každým určují všechny dvojice i barvy Bergerovy tabulky podle startovních čísel.
dutch-why-knockout = Ve vyřazovacím pavouku určují všechny dvojice nasazení a dřívější výsledky.
dutch-why-by-hand = Tuto dvojici sestavil rozhodčí ručně.
dutch-why-differs = Podle pravidel to teď vychází jinak. Kolo bylo ručně upraveno či importováno, nebo se od té doby změnil dřívější výsledek či nastavení.
dutch-why-breach = Porušuje to pravidla: { $breach }.
dutch-why-would-pair = Podle pravidel vychází dvojice { $white } (bílé) – { $black } (černé), a to z níže uvedených důvodů.
dutch-why-would-give-bye = Podle pravidel má volno dostat { $player }, a to z níže uvedených důvodů.
dutch-why-heading-bracket = Skupina s počtem bodů { $score }
dutch-why-residents = Tolik bodů { $count ->
        [one] má { $count } hráč
        [few] mají { $count } hráči
       *[other] má { $count } hráčů
    }.
dutch-why-virtual = { $player } má díky akceleraci body navíc ({ $points }), ale jen pro losování tohoto kola.
dutch-why-moved-down = { $players } sem { $count ->
        [one] sestupuje
        [few] sestupují
       *[other] sestupují
    } z vyšší bodové skupiny.
dutch-why-left-over = { $count ->
        [one] { $count } hráče zde nelze nasadit, a proto musí sestoupit.
        [few] { $count } hráče zde nelze nasadit, a proto musejí sestoupit.
       *[other] { $count } hráčů zde nelze nasadit, a proto musejí sestoupit.
    }
dutch-why-one-takes-bye = Toto je poslední skupina a jeden hráč musí dostat volno.
dutch-why-not = Ne { $players }: { $reason }.
dutch-why-not-down = Bez sestupu: { $reason }.
dutch-why-not-bye = Bez volna: { $reason }.
dutch-why-stayed-above = V jedné skupině se vůbec nesejdou. { $player } dostává soupeře ve skupině s počtem bodů { $score } a níže nesestupuje: { $reason }.
dutch-why-leaves = Zbývá { $opponent }.
dutch-why-floats-up = Zbývá { $opponent }, takže { $player } hraje směrem nahoru.
dutch-why-moves-down = { $player } tedy sestupuje.
dutch-why-takes-bye = { $player } tedy dostává volno. Nejnižší počet bodů, se kterým ho lze dostat, je { $score }.
dutch-why-heading-against = Proč ne { $player }
dutch-why-did-meet = Podle pravidel spolu opravdu hrají.
dutch-why-other-by-hand = { $player } má místo, které rozhodčí určil ručně ještě před losováním ostatních.
dutch-why-heading-colours = Barvy
dutch-why-wants-nothing = { $player } nemá odehranou žádnou partii a žádnou barvu nepreferuje.
dutch-why-wants-mildly = { $player } má za sebou naposledy { $had ->
        [white] bílé a mírně preferuje černé
       *[black] černé a mírně preferuje bílé
    }.
dutch-why-wants-strongly = { $player } má o jednu partii více { $had ->
        [white] bílými než černými a silně preferuje černé
       *[black] černými než bílými a silně preferuje bílé
    }.
dutch-why-must-alternate = { $player } má za sebou dvakrát v řadě { $had ->
        [white] bílé a musí mít černé
       *[black] černé a musí mít bílé
    }.
dutch-why-must-balance = { $player } má o { $count ->
        [one] { $count } partii
        [few] { $count } partie
       *[other] { $count } partií
    } více { $had ->
        [white] bílými a musí mít černé
       *[black] černými a musí mít bílé
    }.
dutch-why-colour-granted = Všechny preference jsou splněny.
dutch-why-colour-stronger = { $player } má silnější nárok a dostává { $colour ->
        [white] bílé
       *[black] černé
    }.
dutch-why-colour-alternated = Nároky jsou stejné. { $player } má černé z posledního kola, kdy se jejich barvy lišily, a proto teď dostává bílé.
dutch-why-colour-higher = Nároky i dosavadní barvy jsou stejné. { $player } je výše v pořadí a dostává { $colour ->
        [white] bílé
       *[black] černé
    }.
dutch-why-colour-initial = Barvy se ve startovní listině střídají počínaje první barvou nejvýše nasazeného hráče. { $player } tak dostává { $colour ->
        [white] bílé
       *[black] černé
    }.
dutch-why-colour-sum = Nároky jsou stejné a součet startovních čísel je { $sum ->
        [even] sudý. Bílé tedy dostává vyšší číslo
       *[odd] lichý. Bílé tedy dostává nižší číslo
    }, { $player }.
dutch-reason-rematch = hráli by spolu podruhé
dutch-reason-kept-apart = nesmějí se potkat
dutch-reason-wish = pokud možno se nemají potkat
dutch-reason-second-bye = hráč už měl volno nebo výhru bez hry
dutch-reason-same-colour = oba hráči by potřebovali stejnou barvu
dutch-reason-both-moved-down = dva hráči, kteří sestoupili, spolu nikdy nehrají
dutch-reason-c4 = zbývající hráče by pak nešlo všechny nasadit podle pravidel
dutch-reason-c5 = volno by dostal hráč s vyšším počtem bodů
dutch-reason-c6 = v této skupině by vzniklo méně dvojic
dutch-reason-c7 = sestoupit by musel hráč s vyšším počtem bodů
dutch-reason-c8 = v další skupině by vzniklo méně dvojic, nebo by z ní sestoupili hráči s vyšším počtem bodů
dutch-reason-c9 = volno by dostal hráč, který vynechal více partií
dutch-reason-c10 = v partiích vedoucích hráčů by více hráčů mělo jednu barvu o tři partie častěji
dutch-reason-c11 = v partiích vedoucích hráčů by více hráčů mělo stejnou barvu třikrát za sebou
dutch-reason-c12 = více hráčů v této skupině by nedostalo barvu, kterou preferují
dutch-reason-c13 = více hráčů v této skupině by nedostalo barvu, kterou silně preferují
dutch-reason-down-again = sestoupilo by více hráčů, kteří hráli směrem dolů i { $ago ->
        [1] v minulém kole
       *[2] před dvěma koly
    }
dutch-reason-up-again = směrem nahoru by hrálo více hráčů, kteří tak hráli i { $ago ->
        [1] v minulém kole
       *[2] před dvěma koly
    }
dutch-reason-further-down-again = hráč, který hrál { $ago ->
        [1] v minulém kole
       *[2] před dvěma koly
    } směrem dolů, by sestoupil ještě níže
dutch-reason-further-up-again = hráč, který hrál { $ago ->
        [1] v minulém kole
       *[2] před dvěma koly
    } směrem nahoru, by hrál ještě výše
dutch-reason-mdps-paired = nebylo by to lepší a z hráčů, kteří sestoupili, se nejdříve nasazují ti výše postavení
dutch-reason-mdp-opponents = nebylo by to lepší a každý hráč, který sestoupil, dostává postupně nejvýše postaveného možného soupeře
dutch-reason-exchange = nebylo by to lepší a horní polovina skupiny hraje s dolní při co nejmenší výměně hráčů mezi nimi
dutch-reason-transposition = nebylo by to lepší a každý hráč horní poloviny dostává postupně nejvýše postaveného možného soupeře z dolní poloviny
