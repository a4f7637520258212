### Model-translated from locales/en.

log-paired = { $tournament }: { $round }. tur { $boards } masada eşleştirildi
log-paired-rounds = { $tournament }: { $first }–{ $last }. turlar eşleştirildi
log-paired-many = { $count ->
        [one] { $pairings }
       *[other] Aynı anda { $count } turnuvada: { $pairings }
    }
log-with-breaches = { $change }, { $count } kural ihlaliyle: { $breaches }
pair-dry-run = Deneme, hiçbir şey kaydedilmedi: { $change }
pair-about = { $tournament }: { $message }
pair-passed-over = { $tournament } eşleştirilmedi: { $cause }
pair-rounds-chosen = Tur sayısı belirtilmediğinden toguz { $players } oyuncu için { $rounds } tur seçti.
pair-postponed-as-draws = ertelenen { $count } oyun bu eşleştirmede beraberlik sayılıyor
pair-forfeits-entered = ayrılan veya gelmeyen oyuncular nedeniyle { $count } oyun hükmen olarak girildi
pair-not-checked-in = { $count } oyuncu yoklama vermediği için eşleştirilmedi: { $names }
pair-struck-off = { $count } oyuncu çekildiği veya yoklama vermediği için başlangıç listesinden çıkarıldı: { $names }
pair-forfeited-last = { $round }. turda hükmen yenilen { $count } oyuncu yine eşleştirildi: { $names }
pair-boards-overlap = { $tournaments } aynı masa numaralarını kullanıyor
pair-stored-not-shown = değişiklik kaydedildi, ancak listesi yazılamadı: { $cause }
pair-off-fixed-board = { $name } için sabit masa { $fixed }, ancak oyuncu { $board }. masada oturuyor
pair-none-ready = eşleştirmeye hazır turnuva yok
pair-already-paired = { $round }. tur zaten eşleştirildi
pair-too-early = { $round }. tur henüz eşleştirilemez: sırada { $next }. tur var
pair-past-last = tüm turlar eşleştirildi: { $round }. tur son turdur
pair-past-last-hint = dereceleri sıralama gösterir; devam etmek için bir tur ekleyin
pair-all-rounds-depend = tüm turlar yalnızca döner turnuvada birden açılabilir: burada her tur önceki sonuçlara bağlıdır
pair-results-missing = { $round }. turda sonucu girilmemiş { $count ->
        [one] masa
       *[other] masalar
    } var: { $boards }
pair-no-players = { $tournament } turnuvasında oyuncu yok
pair-one-player = { $tournament } turnuvasında tek oyuncu var, bir tur için iki oyuncu gerekir
pair-all-absent = { $round }. turda hiçbir oyuncu hazır değil
pair-one-present = { $round }. turda tek oyuncu hazır, bir tur için iki oyuncu gerekir
pair-absent-hint = oyuncu listesi çekilenleri, bye alanları ve yoklama vermeyenleri gösterir
pair-check-in-hint = gelenlerin yoklamasını alın veya yoklamayı kapatın
pair-bye-even-field = oyuncu sayısı çift ({ $count }) olduğundan bye alacak kimse kalmıyor
pair-bye-even-field-hint = bir oyuncuyu tur dışında bırakmak için ona tam puanlı bye verin
pair-schedule-too-long = { $players } oyuncu için { $rounds } tur gerekir, sınır ise { $most }
pair-schedule-too-long-hint = oyuncuları gruplara ayırın veya İsviçre sistemiyle oynatın
rounds-too-many = { $players } oyuncu için { $rounds } tur çok fazla: { $most }. turdan sonra herkes herkesle oynamış olur
rounds-tight = yalnızca { $players } oyuncuyla { $rounds } tur oynanırsa son turlarda kurallara uygun eşleşme kalmayabilir; en çok { $most } tur veya döner turnuva oynatın
rounds-need-players = { $rounds } tur için en az { $players } oyuncu gerekir, yoksa son turlarda kurallara uygun eşleşme kalmayabilir
rounds-even = Kazakistan kuralları tek sayıda tur ister, { $rounds } ise çift
baku-not-swiss = yalnızca İsviçre sistemi hızlandırılabilir
baku-points = Bakü hızlandırmasında galibiyet iki beraberlik değerinde, yenilgi sıfır olmalı; puanlar ise { $points }
baku-hint = hızlandırmayı kapatın ya da 1, ½, 0 veya 2, 1, 0 puanlı İsviçre sistemi oynatın
match-games-not-knockout = birkaç oyunluk maçlar yalnızca olimpik sistemde olur
match-games-not-knockout-hint = oyun sayısını boş bırakın; çift döner turnuvada her çift iki oyun oynar
title-pairings = { $round }. tur
title-pairings-by-name = { $round }. tur, ada göre
title-with-stage = { $title } · { $stage }
title-with-start = { $title } · { $date }, saat { $time }
pairings-column-points = Puan
pairings-column-colour = Renk
pairings-postponed = ertelendi
pairings-bye-worth = { $kind } ({ $points })
pairings-left-out = { $tournament } dahil edilmedi: { $cause }
