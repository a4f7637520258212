### Model-translated from locales/en.

players-item = {"  "}{ $line }
log-player-added = Přidáno pod číslem { $number }: { $name }
log-player-edited = { $name } – změna údajů: { $changes }
log-player-unchanged = { $name } už tyto údaje má
log-value-changed = { $field } { $old } → { $new }
log-player-removed = Odebráno z turnaje: { $name }
person-reused = V akci už je { $person }, jde tedy o tutéž osobu.
person-changed = { $name }: { $changes }
person-stays = V ostatních turnajích akce tato osoba zůstává.
person-gone = Tato osoba v žádném jiném turnaji nebyla, a proto byla odebrána i ze seznamu osob akce.
numbers-stay = Kolo 1 je vylosováno, takže startovní čísla se nemění.
late-entry = { $count ->
        [one] Jde o dodatečnou přihlášku
        [few] Jde o { $count } dodatečné přihlášky
       *[other] Jde o { $count } dodatečných přihlášek
    } s nasazením od kola { $round }. { $missed ->
        [one] Zmeškané kolo se počítá
        [few] Každé zmeškané kolo (celkem { $missed }) se počítá
       *[other] Každé zmeškané kolo (celkem { $missed }) se počítá
    } jako { $bye }.
late-after-last = poslední kolo turnaje { $tournament } je vylosováno, takže další hráče už nelze přidat
late-after-last-hint = chcete-li hrát dál, přidejte kolo
players-fixed = turnaj { $tournament } je vylosován a jeho rozpis závisí na tom, kdo v něm hraje
players-fixed-hint = odcházejícího hráče odhlaste; chcete-li změnit složení, zrušte losování
players-too-many = turnaj { $tournament } by měl více než { $limit } hráčů, což je limit pro jeden turnaj
players-too-many-hint = importujte seznam jako osoby akce a rozdělte je do turnajů
player-board-taken = stůl { $board } už má pevně přidělen { $name }
player-has-games = { $name } už je ve vylosovaném kole, takže může jen odstoupit
log-player-withdrawn = { $name } odstupuje od kola { $round }
log-player-withdrawn-at-end = { $name } odstupuje po vylosování všech kol
log-player-rejoined = { $name } se vrací do turnaje
log-player-disqualified = { $name } – diskvalifikace: { $reason }
log-player-reinstated = { $name } – diskvalifikace zrušena
disqualify-rule = Hráč se vyřazuje z pořadí a dál se nenasazuje. Jeho partie platí, takže soupeřům body zůstávají.
disqualify-no-reason = u diskvalifikace je třeba uvést důvod
player-already-withdrawn = { $name } má zapsáno odstoupení od kola { $round }
player-not-withdrawn = { $name } nemá zapsáno odstoupení
player-is-disqualified = { $name } má zapsánu diskvalifikaci
player-not-disqualified = { $name } nemá zapsánu diskvalifikaci
withdraw-round-paired = kolo { $round } už je vylosováno
withdraw-round-paired-hint = zapište odstoupení od kola { $next } a u nesehrané partie zapište kontumaci
player-open-games = { $name } má ještě hrát: { $games }; { $count ->
        [one] pokud se partie nesehraje,
        [few] u každé nesehrané partie
       *[other] u každé nesehrané partie
    } zapište kontumaci
player-open-game = stůl { $board } v kole { $round }
byes-cancelled = { $count ->
        [one] Volno vyžádané na kolo { $rounds } je zrušeno.
        [few] Volna vyžádaná na kola { $rounds } jsou zrušena.
       *[other] Volna vyžádaná na kola { $rounds } jsou zrušena.
    }
log-bye-booked = { $name } má v kole { $round } { $bye }
log-bye-cancelled = { $name } – volno v kole { $round } zrušeno
bye-replaced = Nahrazuje dosavadní { $bye }.
bye-round-stays = Kolo { $round } už je vylosováno a jeho dvojice se nemění.
bye-not-swiss = volno lze vyžádat jen ve švýcarském systému
bye-has-board = { $name } hraje v kole { $round } na stole { $board }
bye-forfeit-hint = u nesehrané partie zapište kontumaci, 1-0f nebo 0-1f
bye-is-from-pairing = { $name } už má v kole { $round } volno z losování
bye-not-booked = { $name } nemá v kole { $round } vyžádané volno
bye-round-unknown = turnaj nemá kolo { $round }
bye-round-unknown-hint = poslední je kolo { $last }
log-checked-in = Prezence potvrzena: { $names }
log-checked-in-many = Prezence potvrzena: { $count ->
        [one] { $count } hráč
        [few] { $count } hráči
       *[other] { $count } hráčů
    }
log-checked-out = Prezence zrušena: { $names }
log-absent-removed = { $count ->
        [one] Odebrán { $count } hráč
        [few] Odebráni { $count } hráči
       *[other] Odebráno { $count } hráčů
    } bez prezence
check-in-begins = Od této chvíle se nasazují jen hráči, kteří prošli prezencí.
check-in-count = Prezence: { $present } z celkem { $count }.
check-in-needed = Aby mohl být hráč nasazen, musí projít prezencí.
check-in-unused = turnaj { $tournament } prezenci nepoužívá
check-in-unused-hint = nejprve proveďte prezenci přítomných
check-in-too-late = turnaj { $tournament } začal bez prezence, takže se všichni považují za přítomné
check-in-too-late-hint = nepřítomným zapište odstoupení, nebo jim dejte volno
check-in-club-unknown = zadání „{ $query }“ neodpovídá právě jednomu z klubů:
log-players-imported = Importován seznam přihlášených: { $added ->
        [one] přidán { $added } hráč
        [few] přidáni { $added } hráči
       *[other] přidáno { $added } hráčů
    }, změněno: { $changed }
log-people-imported = Importován seznam osob – přidáno: { $added }, změněno: { $changed }
log-list-unchanged = Seznam neobsahuje nic nového
import-preview = Přidá se: { $added }. Změní se: { $changed }.
import-added = nově: { $person }
import-reused = { $count ->
        [one] { $count } z nich už je
        [few] { $count } z nich už jsou
       *[other] { $count } z nich už je
    } mezi osobami akce.
import-missing = { $names } v tomto seznamu { $count ->
        [one] není a v turnaji zůstává
        [few] nejsou a v turnaji zůstávají
       *[other] nejsou a v turnaji zůstávají
    }, dokud nezadáte odebrání nebo odstoupení
duplicate-likely = { $first } a { $second } mohou být jedna osoba
duplicate-likely-preview = { $first } a { $second } mohou být jedna osoba
duplicates-more = o jednu osobu může jít ještě u { $count ->
        [one] { $count } další dvojice
        [few] { $count } dalších dvojic
       *[other] { $count } dalších dvojic
    }
duplicates-none = Žádná dvě jména si nejsou podobná.
duplicates-note = Dva lidé mohou mít stejné jméno.
duplicates-note-players = Dva lidé mohou mít stejné jméno.
log-people-merged = Osoby sloučeny: { $other } → { $kept }
merge-same = v obou případech je to { $name }
merge-same-hint = zadejte nejprve osobu, která zůstane, a pak duplicitu; jmenovce zadejte čísly
merge-unlike = { $first } a { $second } vypadají jako různé osoby
merge-unlike-hint = je to jedna osoba: sloučit
merge-both-paired = obě osoby byly nasazeny v kole { $round } turnaje { $tournament }, což u jedné osoby není možné
merge-both-paired-hint = místo toho zapište odstoupení čísla { $number } ({ $name })
log-person-added = Přidáno mezi osoby akce: { $name }, ID { $id }
log-person-removed = Odebráno z osob akce: { $name }
entries-keep-rating = Zahájené turnaje si ponechávají ratingy, se kterými začínaly: { $tournaments }.
person-unknown = v akci není osoba „{ $query }“
person-ambiguous = zadání „{ $query }“ v této akci { $count ->
        [one] odpovídá { $count } osoba
        [few] odpovídají { $count } osoby
       *[other] odpovídá { $count } osob
    }
person-ambiguous-hint = zadejte ID nebo delší část jména
person-ambiguous-add-hint = Přidat jako novou osobu
person-is-entered = { $name } hraje v těchto turnajích: { $tournaments }
person-is-entered-hint = nejprve hráče odeberte z každého turnaje
people-too-many = akce by měla více než { $limit } osob, což je limit pro jeden soubor
people-too-many-hint = část z nich veďte v jiném souboru akce
log-people-split = Osoby rozděleny: { $made ->
        [one] { $made } nový turnaj
        [few] { $made } nové turnaje
       *[other] { $made } nových turnajů
    }, { $entered ->
        [one] { $entered } nová přihláška
        [few] { $entered } nové přihlášky
       *[other] { $entered } nových přihlášek
    }
split-preview = Nic se nezměnilo. Rozdělení by vytvořilo { $made ->
        [one] { $made } turnaj
        [few] { $made } turnaje
       *[other] { $made } turnajů
    } a { $entered ->
        [one] { $entered } přihlášku
        [few] { $entered } přihlášky
       *[other] { $entered } přihlášek
    }.
split-made = { $tournament }: { $count ->
        [one] { $count } hráč
        [few] { $count } hráči
       *[other] { $count } hráčů
    }, od stolu { $first }
split-joined = { $tournament }: nově { $names }
split-of = { $tournament }: { $line }
split-name-juniors = { $sex ->
        [m] Chlapci U{ $age } { $speed }
        [f] Dívky U{ $age } { $speed }
       *[mixed] U{ $age } { $speed }
    }
split-name-open = { $sex ->
        [m] Muži { $speed }
        [f] Ženy { $speed }
       *[mixed] Open { $speed }
    }
split-name-veterans = { $sex ->
        [m] Muži { $age }+ { $speed }
        [f] Ženy { $age }+ { $speed }
       *[mixed] Senioři { $age }+ { $speed }
    }
split-no-born = { $name } nemá uvedeno datum narození a není v žádné skupině
split-no-sex = { $name } nemá uvedeno pohlaví a není v žádné skupině
split-no-born-or-sex = { $name } nemá uvedeno datum narození ani pohlaví a není v žádné skupině
split-no-group = { $name } (ID { $id }) má věk { $age }, pro který není žádná skupina
split-alone = turnaj { $tournament } má jen jednoho hráče
split-closed = turnaj { $tournament } už další hráče nepřijímá; nezařazeno: { $names }
split-nobody = v akci není nikdo, kdo by patřil do některé skupiny
split-nobody-hint = importujte osoby a zkontrolujte věkové skupiny a rok
split-too-many-boards = turnaje by potřebovaly stoly s čísly nad { $limit }
title-start-list = Startovní listina
title-people = Osoby
title-entry-list = Seznam, jak byl načten
title-duplicates = Pravděpodobné duplicity
column-person-id = ID
column-rapid-rating = Rapid
column-blitz-rating = Blesk
column-player-federation = Federace
column-player-notes = Poznámky
column-duplicate-pair = Dvojice
player-sex-male = m
player-sex-female = ž
player-note-disqualified = diskvalifikace
player-note-withdrawn = odstoupení od kola { $round }
player-note-withdrawn-at-end = odstoupení
player-note-absent = bez prezence
player-note-late = hraje od kola { $round }
player-note-bye = { $bye } v kole { $round }
