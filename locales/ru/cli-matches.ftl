cli-teams-only-hint = до первого тура: { $toguz-t } tournament set --boards 4
cli-lineup-correct-hint = добавьте --correct, если там играл кто-то другой; результаты останутся на своих досках
cli-team-forfeit-replaces-hint = добавьте --force, чтобы всё равно засчитать поражение во всём матче
cli-team-open-matches = у команды { $name } остаётся матч в туре { $rounds }; если она больше не играет: { $toguz-t } team forfeit { $number } --onwards
