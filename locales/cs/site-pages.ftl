### Model-translated from locales/en.

site-skip = Přejít na obsah
site-sections = Sekce
site-find = Najít můj stůl
site-find-prompt = Zadejte jméno nebo startovní číslo
site-find-nobody = Nikdo se tak nejmenuje.
site-made-with = Vytvořeno v programu toguz
site-download = Stáhnout
site-nothing-yet = Zatím tu nic není.
site-winners = Vítězové
site-leaders = V čele
site-about = O turnaji
site-also-in = Další turnaje
site-place-by-round = Umístění po kolech
site-moves = Tahy
site-kazan = Pokladnice
site-kazans = Pokladnice v průběhu partie
site-to-win = K výhře:
site-tuzdyk = pastička
site-starting-position = Výchozí pozice
site-previous-move = Předchozí tah
site-next-move = Další tah
site-last-move = Poslední tah
site-play = Přehrát tahy
site-flip = Otočit desku
site-as-typed = Partiář, jak byl zadán
site-hall = Obrazovka v sále
site-all-tournaments = Všechny turnaje
site-previous-page = Předchozí strana
site-next-page = Další strana
site-pause = Pozastavit
site-smaller = Menší písmo
site-larger = Větší písmo
site-chief-arbiter = Hlavní rozhodčí
site-chief-secretary = Sekretář
site-arbiter = Rozhodčí
site-signature = Podpis
site-protocol = Závěrečný protokol
site-diploma = Diplom
site-awarded-to = získává
site-event = Akce
site-overview = Přehled
site-pairings = Nasazení
site-standings = Pořadí
site-bracket = Pavouk
site-teams = Týmy
site-ratings = Rating
site-medals = Medaile
site-by-board = Podle stolů
site-by-name = Podle jmen
site-games = Partie
site-tiebreaks = Pomocná hodnocení
site-games-file = Partie, { $format }
site-organiser = Pořadatel
site-game = Hra
site-game-toguz = toguz kumalak
site-game-bestemshe = bestemshe
site-time-control = Čas na partii
site-summary = { $system } · { $speed } · { $players ->
        [one] { $players } hráč
        [few] { $players } hráči
       *[other] { $players } hráčů
    }
site-not-started = Nezahájeno
site-finished = Dohráno
site-round-of = Kolo { $round }/{ $rounds }
site-results-in = Výsledky: { $count }/{ $boards }
site-start-number = Startovní číslo
site-record = Výhry, remízy, prohry
site-provisional = Dokud chybějí výsledky, jsou tyto údaje průběžné.
site-round-and-board = { $round }. kolo, stůl { $board }
site-seat = { $round }. kolo · { $colour } · Soupeř: { $opponent }
site-seat-bye = { $round }. kolo · { $kind }
site-awaited = bude určeno
site-game-mended = V partiáři byla chyba v zápisu, kterou rozhodčí opravil.
site-game-unverified = Partiář není ověřen. Deska ukazuje tahy, které šlo přehrát, a podepsaný výsledek platí.
site-game-atsyrau = Partie skončila atsyrau a kuličky, které zůstaly na desce, přešly do pokladnice svého majitele.
site-diploma-place = { $place ->
        [1] První místo
        [2] Druhé místo
        [3] Třetí místo
       *[other] { $place }. místo
    }
site-updated = Aktualizováno { $date }, { $time }
site-offline = Bez spojení: stránka může být zastaralá
site-tiebreaks-after = Pomocná hodnocení v pořadí { $round }. kola
site-by-round = Po kolech
site-not-verified = Neověřeno
site-several-tournaments = Několik turnajů…
site-starts-in = Začátek za
site-close = Zavřít
