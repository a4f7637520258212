cli-teams-only-hint = 1-турға дейін: { $toguz-t } tournament set --boards 4
cli-lineup-correct-hint = онда басқа адам ойнаған болса, --correct қосыңыз; нәтижелер өз тақтасында қалады
cli-team-forfeit-replaces-hint = бәрібір бүкіл матчқа техникалық жеңіліс жазу үшін --force қосыңыз
cli-team-open-matches = { $name } командасының әлі матчы бар (тур: { $rounds }); енді ойнамаса: { $toguz-t } team forfeit { $number } --onwards
cli-team-is-no-player-hint = бүкіл командаға арналған пәрмендер: toguz team --help
cli-team-board-empty-hint = ол жерде біреу ойнаса: { $toguz-t } lineup TEAM PLAYER…
cli-list-no-team-column-hint = бағанды «Команда» деп атаңыз немесе оны көрсетіңіз: --map team=C
