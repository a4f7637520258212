### Model-translated from locales/en.

knockout-final = Final
knockout-semi-finals = Yarı final
knockout-quarter-finals = Çeyrek final
knockout-round-of = Son { $players } turu
knockout-third-place = Üçüncülük maçı
knockout-game-of = { $stage }, oyun { $game }/{ $games }
knockout-third-place-board = { $board }. masada üçüncülük maçı oynanıyor.
log-knockout-closed = { $tournament } kapatıldı: tüm maçların galibi belli, kalan oyunlar oynanmayacak
knockout-level = { $count } maç berabere, ekstra maç gerekiyor
knockout-level-hint = galibi belirtin
knockout-not-level = { $name } için ekstra maç bekleyen bir karşılaşma yok
knockout-already-settled = { $name } zaten bu maçın galibi olarak belirtildi
knockout-only = { $tournament } olimpik sistemle oynanmıyor
log-advanced = { $winner }, { $loser } ile maçını { $method ->
        [lots] kurayla
        [panel] hakem kurulu kararıyla
       *[play-off] ekstra maçta
    } kazandı
title-bracket = Eleme tablosu
knockout-column-stage = Aşama
knockout-column-score = Skor
knockout-column-winner = Galip
knockout-column-remark = Açıklama
knockout-column-note = Not
knockout-status-level = ekstra maç gerekiyor
knockout-status-void = tur atlayan yok
knockout-status-play-off = ekstra maç
knockout-status-lots = kurayla
knockout-status-panel = hakem kurulu kararı
knockout-status-already-paired = düzeltmeden önce tur atladı
knockout-overturned = { $stage }: düzeltmeden sonra { $name } bu maçı kazanmış değil, ama sonraki aşamada eşlendirilmiş; eşlendirme geri alınmazsa böyle kalır
knockout-champion = Turnuvayı { $name } kazandı.
title-start-numbers = Başlangıç numaraları
log-lots-drawn = { $tournament } için başlangıç numaraları kurayla belirlendi
log-lots-recorded = { $tournament } için çekilen başlangıç numaraları kaydedildi
lots-too-late = 1. tur eşleştirildikten sonra başlangıç numaraları için kura çekilemez
lots-incomplete = sırada eksik olanlar: { $names }
lots-incomplete-hint = 1 numarayı çekenden başlayarak tüm oyuncuları yazın
log-qualified = { $name } ({ $system }) oluşturuldu: { $sources } sıralamasından en iyi { $best } oyuncu
qualify-unfinished = { $tournament } bitmediğinden sıralaması değişebilir
qualify-overtaken = “{ $tournament }” kadrosu değişmez, oysa artık şunlar onun bir katılımcısının üstünde: { $names }
qualify-withdrawn = { $name } çekildi, yerine sıradaki oyuncu yükseliyor
qualify-too-few = { $tournament } turnuvasında yükselebilecek yalnızca { $count } oyuncu var
qualify-too-few-hint = daha az oyuncu alın
qualify-tie = { $names }, { $tournament } turnuvasında { $place }. sırayı paylaşıyor ve hepsi birden yükselemez
qualify-tie-hint = ekstra maç veya karar kaydedin ya da oyuncu sayısını değiştirin
qualify-twice = { $name } iki kez yükselmiş olur
qualify-twice-hint = her turnuvayı bir kez yazın ve oyuncuyu biri dışında hepsinden çekin
