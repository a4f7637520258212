cli-teams-only-hint = 1. turdan önce: { $toguz-t } tournament set --boards 4
cli-lineup-correct-hint = orada başkası oynadıysa --correct ekleyin; sonuçlar masalarında kalır
cli-team-forfeit-replaces-hint = yine de maçın tümünü hükmen kaybettirmek için --force ekleyin
cli-team-open-matches = { $name } takımının hâlâ maçı var (tur: { $rounds }); artık oynamayacaksa: { $toguz-t } team forfeit { $number } --onwards
cli-team-is-no-player-hint = bütün takım için komutlar: toguz team --help
cli-team-board-empty-hint = orada biri oynuyorsa: { $toguz-t } lineup TEAM PLAYER…
cli-list-no-team-column-hint = bir sütuna “Takım” başlığını verin veya sütunu belirtin: --map team=C
