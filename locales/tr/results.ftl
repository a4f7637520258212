### Model-translated from locales/en.

log-game-open = { $white } – { $black }
log-game-won = { $white } – { $black } { $result }, { $winner } kazandı
log-game-forfeited = { $white } – { $black } { $result }, { $winner } hükmen kazandı
log-game-drawn = { $white } – { $black } { $result }, beraberlik
log-game-unplayed = { $white } – { $black } { $result }, ikisi de hükmen yenik
log-result = { $round }. tur, { $board }. masa: { $game }
log-result-corrected = { $round }. tur, { $board }. masa, { $old } sonucu düzeltildi: { $game }
log-result-cleared = { $round }. tur, { $board }. masa, { $old } sonucu geri alındı: { $game }
log-colours-swapped = { $round }. tur, { $board }. masa, renkler değiştirildi: { $game }
result-already-recorded = { $round }. tur, { $board }. masanın sonucu zaten girilmiş: { $game }
result-same-hint = sonuç aynı, girilecek bir şey yok
result-no-game = { $name } { $round }. turda oynamıyor
result-changed-since = { $board }. masa o girişten sonra değiştirildi
result-which-round = { $earlier }. turda eksik sonuçlar var, { $latest }. tur da eşleştirilmiş
result-which-round-hint = { $round }. tura ait
boards-all-in = Tüm sonuçlar girildi
boards-out = { $count ->
        [one] Beklenen masa
       *[other] Beklenen masalar
    }: { $boards }
boards-many-out = Beklenen: { $count } masa
places-changed = { $count ->
        [0] Sıralama değişmiyor
       *[other] { $count } sıra değişiyor:
    }
later-rounds-stay = Eşleştirilmiş turlar olduğu gibi kalır
log-penalty = { $name } { $round }. turda { $points } puan ceza aldı: { $reason }
log-bonus = { $name } { $round }. turda { $points } ek puan aldı: { $reason }
adjustment-no-reason = ceza veya ek puan için gerekçe gerekir
adjustment-no-reason-hint = gerekçeyi belirtin
enter-round-of = { $tournament }, { $round }. tur
enter-welcome =
    { $rounds }. Her satır hemen kaydedilir.
    {"  "}4+  4. masada beyaz kazandı    4-  siyah kazandı    4/  beraberlik
    {"  "}4++ ve 4--  hükmen             4//  ikisi de gelmedi
    {"  "}*17+  17 numara kazandı        4-*  4. masayı düzelt
    {"  "}-  geri al    +  beklenen masalar    .  bitir
enter-not-understood = “{ $line }” masa ve sonuç olarak okunamadı
enter-not-understood-hint = 4. masada beyaz kazandıysa 4+ veya 4 1-0, siyah kazandıysa 4-, beraberlik için 4/ yazın
enter-correct-hint = değiştirmek için satırın sonuna yıldız koyun: { $line }*
enter-nothing-to-take-back = burada henüz bir şey girilmedi
enter-lines-refused = { $count ->
        [one] reddedilen satır
       *[other] reddedilen satırlar
    }: { $lines }
enter-lines-refused-hint = diğer sonuçlar kaydedildi; bu satırları düzeltip yeniden girin
log-game-ruled = { $white } – { $black } { $result }, hakem kararıyla
result-nil-is-played = Oyun oynanmış ve iki taraf da kaybetmiş sayılır. İkisi de gelmediyse sonuç 0-0f olur.
board-other-players = { $round }. tur, { $board }. masada artık oyuncular veya renkler farklı: { $game }
board-changed-by = son değiştiren: { $author }
result-gone = { $round }. tur, { $board }. masanın artık sonucu yok: { $game }
round-closed = { $round }. tur kapandı
result-not-yours = { $board }. masanın sonucunu başkası girdi
ask-the-chief-hint = bunu yalnızca başhakem değiştirebilir
adjustments-changed = sayfa açıldığından beri cezalar ve bonuslar değişti
sheets-changed = sayfa açıldığından beri { $board }. masanın kâğıtları değişti
result-unreadable = “{ $text }” bir sonuç değil
result-other-waiting = { $round }. turun { $board }. masası ertelendi ve o da sonuç bekliyor: { $game }
log-result-unrated = { $round }. tur, { $board }. masa, reytinge sayılmıyor: { $game }
log-game-points = { $points } (oyun puanı)
adjustment-bad-points = 0’dan çok, 100’den az puan verin, örneğin 0,5
hall-no-such-board = hiçbir turnuvanın turunda böyle bir oyun yok
hall-several-boards = bu oyun şu turnuvaların herhangi birinde olabilir ({ $count })
log-result-rated = { $round }. tur, { $board }. masa, reytinge sayılıyor: { $game }
diploma-of = { $name }, { $place }. sıra
diploma-void = Bu belge artık geçerli değil: { $diploma }
diploma-due = Yeni bir belge gerekiyor: { $diploma }
