### Model-translated from locales/en.

tiebreak-de = vzájemný zápas
tiebreak-win = počet výher
tiebreak-won = partie vyhrané u stolu
tiebreak-bpg = partie hrané černými
tiebreak-bwg = partie vyhrané černými
tiebreak-rep = kola, která se hráč rozhodl hrát
tiebreak-std = standardní body
tiebreak-ps = progres
tiebreak-tpn = startovní číslo
tiebreak-bh = Buchholzův systém
tiebreak-fb = předběžný Buchholz
tiebreak-aob = průměrný Buchholz soupeřů
tiebreak-sb = Bergerův koeficient
tiebreak-ks = systém Koya
tiebreak-aro = průměrný rating soupeřů
tiebreak-tpr = turnajový výkon
tiebreak-ptp = přesný turnajový výkon
tiebreak-apro = průměrný výkon soupeřů
tiebreak-appo = průměrný přesný výkon soupeřů
tiebreak-rtng = rating
tiebreak-legend = { $code } ({ $name })
tiebreak-with-modifiers = { $code } ({ $name }): { $modifiers }
tiebreak-unknown = „{ $code }“ není pomocné hodnocení; k dispozici jsou tato, i s modifikátory:
tiebreak-modifier-unknown = { $code } nemá modifikátor „/{ $modifier }“
tiebreak-modifier-twice = „{ $code }“ má dva modifikátory stejného druhu; ponechte jeden
tiebreak-chain-too-long = pomocných hodnocení může být nejvýše { $limit }
tiebreak-not-in-knockout = { $code } nelze použít ve vyřazovacím pavouku, kde pořadí určuje dosažené kolo
tiebreak-not-in-swiss = { $code } nelze použít ve švýcarském systému: vyžaduje, aby hrál každý s každým
tiebreak-not-in-round-robin = { $code } nelze použít v turnaji každý s každým, kde mají všichni stejné soupeře
tiebreak-misfit-hint = vynechte ho z pomocných hodnocení
tiebreak-needs-ratings = { $code } se přeskakuje, protože { $others ->
        [0] { $name } nemá
        [one] { $name } a { $others } další hráč nemají
        [few] { $name } a { $others } další hráči nemají
       *[other] { $name } a { $others } dalších hráčů nemají
    } rating
tiebreak-pts = hlavní skóre
tiebreak-mpts = zápasové body
tiebreak-gpts = partiové body
tiebreak-mpvgp = druhé skóre
tiebreak-esb = Berger: soupeřovy { $strength } × získané { $result }
tiebreak-sssc = skóre a síla soupeřů
tiebreak-bc = vážený součet stolů
tiebreak-tbr = výsledky na předních stolech
tiebreak-bbe = vyřazování zadních stolů
tiebreak-ede = rozšířený vzájemný zápas
tiebreak-ede-then = rozšířený vzájemný zápas, poté { $boards }
tiebreak-score-unknown = { $code } nelze počítat z „:{ $score }“
tiebreak-only-for-teams = { $code } platí jen v zápasech týmů
tiebreak-not-for-teams = { $code } neplatí pro týmy, které nemají rating
