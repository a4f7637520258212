## Teams and their squads

title-team-list = Týmy
teams-captain = Kapitán
teams-coach = Trenér
teams-expelled = vyloučen: { $reason }
teams-withdrawn = odstoupil od kola { $round }
teams-sits-out = vynechá kolo { $rounds }
teams-unattached = Nejsou v žádném týmu, a proto nehrají: { $names }
teams-only = { $tournament } hrají jednotlivci, ne týmy
teams-only-hint = před 1. kolem nastavte počet desek v zápase
teams-too-many = turnaj může mít nejvýše { $limit } týmů
teams-fixed = rozpis turnaje { $tournament } je hotový, takže tým nelze přidat ani odebrat
teams-too-small = na tým mají příliš málo hráčů: { $names }
teams-none-formed = z těchto lidí nelze sestavit žádný nový tým
team-gone = turnaj { $tournament } teď takový tým nemá
team-no-name = tým musí mít název
team-name-taken = tým { $name } už existuje
team-unchanged = u týmu { $name } by se nic nezměnilo
team-squad-too-large = soupiska může mít nejvýše { $limit } hráčů
team-player-taken = { $name } už je v týmu { $team }
team-player-taken-hint = nejdřív hráče z té soupisky vyřaďte; jmenovce přihlaste jako nového hráče a zadejte jeho číslo
team-player-played = { $name } už je v sestavě týmu { $team }, a ze soupisky proto odejít nemůže
team-paired-stay = Sestavy rozehraného kola a dřívějších kol se nemění.
team-short = tým { $name } má neobsazené desky: { $count }
team-gathered = Hráčů na soupisce týmu { $name }: { $count }.
team-disqualify-rule = Tým mizí z pořadí a dál se nenasazuje. Jeho zápasy platí, takže soupeřům body zůstávají.
team-open-matches = tým { $name } má ještě zápas v kole { $rounds }; každý nesehraný zapište jako kontumaci
log-team-added = Přidán tým { $name } s číslem { $number }
log-team-edited = Upraven tým { $name }
log-team-removed = Odebrán tým { $name }
log-teams-formed = Sestaveno týmů: { $count }

## Line-ups

title-lineup = { $name }: sestava pro kolo { $round }
log-lineup = Sestava týmu { $name } pro kolo { $round }: { $players }
lineup-out-of-order = porušeno pořadí soupisky týmu { $team }: { $high } sedí výš než { $low }
lineup-overrule-hint = přesto tuto sestavu přijmout
lineup-has-results = tím se mění stůl, který už má v kole { $round } výsledek: { $boards }
lineup-correct-hint = opravit, kdo hrál, a výsledky ponechat
lineup-ask-chief = to může povolit jen hlavní rozhodčí
lineup-too-long = míst v sestavě je { $count }, ale desek v zápase jen { $boards }
lineup-stranger = { $name } není na soupisce týmu { $team }
lineup-twice = { $name } nemůže hrát na dvou deskách
lineup-women-only = deska { $board } je ženská, takže { $name } na ní hrát nemůže

## Matches

title-matches = Zápasy kola { $round }
matches-column-match = Zápas
matches-column-boards = Stoly
matches-column-team = Tým
matches-column-white = Bílé na 1. desce
matches-column-black = Černé na 1. desce
matches-bye = { $name }: { $kind }.
matches-so-far = Průběžný stav zápasu: { $score }
matches-over = Zápas skončil: { $score }
matches-won = Zápas skončil: { $score }, vítězí { $winner }
team-no-match = tým { $name } nemá v kole { $round } zápas
team-nothing-to-forfeit = tým { $name } nemá v kole { $round } zápas, který by šlo kontumovat
team-forfeit-replaces = tím se nahradí už zapsané výsledky: { $count }
team-forfeit-replaces-hint = přesto kontumovat celý zápas
log-match-forfeited = Tým { $name } prohrává kontumačně v kole { $rounds }
log-ineligible = { $name }: neoprávněný start ({ $reason }); kontumováno partií: { $count }

## Pairing teams

pair-too-few-teams = kolo { $round } potřebuje dva týmy, a má { $count }
pair-empty-seats = tyto týmy mají neobsazenou desku, na níž prohrávají kontumačně: { $names }
pair-teams-forfeited-last = tyto týmy prohrály kolo { $round } kontumačně a jsou znovu nasazeny: { $names }
pair-teams-struck-off = tyto týmy odstoupily a jsou vyřazeny ze startovní listiny: { $names }
rounds-tight-for-teams = při tolika kolech ({ $rounds }) a tak málo týmech ({ $teams }) nemusí jít některé pozdní kolo nasadit; hrajte nejvýše { $most }, nebo každý s každým

## Settings that do not fit together

matches-need-boards = toto nastavení patří k týmovým zápasům, a počet desek není zadán
matches-has-teams = turnaj má týmy, a proto potřebuje počet desek; nejdřív týmy odeberte
matches-colours-length = zadejte jednu barvu pro každou desku, celkem { $boards }
matches-no-such-board = zápas nemá desku { $board }: poslední je { $boards }
baku-game-points = akcelerace Baku vyžaduje jako hlavní skóre zápasové body
qualify-mixed = do finále postupují buď týmy, nebo jednotlivci
team-is-no-player = „{ $query }“ je tým, ale zde je potřeba jeden hráč
team-is-no-player-hint = uveďte jednoho z jeho hráčů
team-board-empty = na stole { $board } v kole { $round } je prázdné místo a kontumace se už počítá
team-board-empty-hint = pokud tam někdo hraje, zapište ho nejdřív do sestavy týmu
team-player-seated = { $name } je stále v sestavě ({ $games }); zadejte jinou sestavu, nebo zapište kontumaci
field-team = tým
field-board = deska
field-coach = trenér
list-no-team-column = seznam neuvádí žádné týmy
list-no-team-column-hint = nadepište sloupec „Tým“, nebo určete, ve kterém sloupci týmy jsou
log-teams-imported = Načteno týmů: { $count }; nových hráčů: { $added }
