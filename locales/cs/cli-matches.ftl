cli-teams-only-hint = před 1. kolem: { $toguz-t } tournament set --boards 4
cli-lineup-correct-hint = přidejte --correct, pokud tam hrál někdo jiný; výsledky zůstanou na svých stolech
cli-team-forfeit-replaces-hint = přidejte --force, chcete-li přesto kontumovat celý zápas
cli-team-open-matches = tým { $name } má ještě zápas v kole { $rounds }; pokud už nehraje: { $toguz-t } team forfeit { $number } --onwards
cli-team-is-no-player-hint = příkazy pro celý tým: toguz team --help
cli-team-board-empty-hint = pokud tam někdo hraje: { $toguz-t } lineup TEAM PLAYER…
cli-list-no-team-column-hint = nadepište sloupec „Tým“, nebo ho určete: --map team=C
