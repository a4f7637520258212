cli-teams-only-hint = before round 1: { $toguz-t } tournament set --boards 4
cli-lineup-correct-hint = add --correct if someone else played there; the results stay with their boards
cli-team-forfeit-replaces-hint = add --force to forfeit the whole match all the same
cli-team-open-matches = { $name } still has a match in round { $rounds }; if it plays no more: { $toguz-t } team forfeit { $number } --onwards
cli-team-is-no-player-hint = the commands for a whole team: toguz team --help
cli-team-board-empty-hint = if someone plays there: { $toguz-t } lineup TEAM PLAYER…
cli-list-no-team-column-hint = head a column “Team”, or say which column holds the teams: --map team=C
