cli-teams-only-hint = 1-турга чейин: { $toguz-t } tournament set --boards 4
cli-lineup-correct-hint = ал жерде башка адам ойногон болсо, --correct кошуңуз; жыйынтыктар өз тактасында калат
cli-team-forfeit-replaces-hint = баары бир бүт матчка техникалык утулуш жазуу үчүн --force кошуңуз
cli-team-open-matches = { $name } командасынын дагы матчы бар (тур: { $rounds }); мындан ары ойнобосо: { $toguz-t } team forfeit { $number } --onwards
cli-team-is-no-player-hint = бүт команда үчүн буйруктар: toguz team --help
cli-team-board-empty-hint = ал жерде бирөө ойносо: { $toguz-t } lineup TEAM PLAYER…
cli-list-no-team-column-hint = мамычаны «Команда» деп атаңыз же аны көрсөтүңүз: --map team=C
