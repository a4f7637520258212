cli-teams-only-hint = 1. turdan önce: { $toguz-t } tournament set --boards 4
cli-lineup-correct-hint = orada başkası oynadıysa --correct ekleyin; sonuçlar masalarında kalır
cli-team-forfeit-replaces-hint = yine de maçın tümünü hükmen kaybettirmek için --force ekleyin
cli-team-open-matches = { $name } takımının hâlâ maçı var (tur: { $rounds }); artık oynamayacaksa: { $toguz-t } team forfeit { $number } --onwards
