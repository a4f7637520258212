cli-teams-only-hint = до первого тура: { $toguz-t } tournament set --boards 4
cli-lineup-correct-hint = добавьте --correct, если там играл кто-то другой; результаты останутся на своих досках
cli-team-forfeit-replaces-hint = добавьте --force, чтобы всё равно засчитать поражение во всём матче
cli-team-open-matches = у команды { $name } остаётся матч в туре { $rounds }; если она больше не играет: { $toguz-t } team forfeit { $number } --onwards
cli-team-is-no-player-hint = действия с целой командой: toguz team --help
cli-team-board-empty-hint = если там кто-то играет: { $toguz-t } lineup TEAM PLAYER…
cli-list-no-team-column-hint = озаглавьте столбец «Команда» или укажите его: --map team=C
