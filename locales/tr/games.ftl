### Model-translated from locales/en.

records-not-text = bu bir metin dosyası değil
records-not-text-hint = oyunu düz metin veya CSV olarak kaydedin
records-empty = bu dosya boş
records-no-game-hint = oyun “1. 76 98  2. 66 87” biçiminde ya da TGK veya PGN olarak yazılır
records-none-in-folder = { $path } klasöründe oyun kaydı dosyası yok
records-none-in-folder-hint = klasörde { $endings } dosyaları aranır; diğer dosyaları adıyla belirtin
records-file-exists = { $path } diye bir dosya zaten var, üzerine yazılmaz
records-file-exists-hint = dosyayı silin veya başka bir ad seçin
records-several-events = bu oyunlar { $count } farklı etkinliğe ait
records-several-events-hint = her etkinliğin oyunlarını ayrı bir dosyaya koyup dosyaları tek tek içe aktarın
records-unplaced = { $count } oyunda turnuva için gereken bilgiler eksik
records-unplaced-hint = her oyunda White, Black, Round ve Result etiketleri olmalı
records-game-at = { $line }. satırdaki oyun: { $fault }
records-tag-missing = { $tag } etiketi eksik
records-tag-unreadable = { $tag } etiketi (“{ $value }”) okunamıyor
records-round-too-late = { $round }. tur, { $most } tur sınırını aşıyor
records-too-many-players = bu oyunlar { $most } oyuncu sınırını aşıyor
records-player-twice = { $name } { $round }. turda iki kez oynuyor: { $first }. ve { $second }. satırlar
records-player-twice-hint = Round etiketini düzeltin, iki kez yazılan oyunu silin veya adaşlara farklı adlar verin
records-more-unverified = { $count } notasyon kâğıdı daha doğrulanmadı
check-valid = { $file }: geçerli, { $plies } yarım hamle, { $white }–{ $black } skorunda { $ending ->
        [majority] taş çoğunluğuyla bitiyor
        [atsyrau] atsırav ile bitiyor
       *[open] kesiliyor
    }
check-in-game = { $number }. oyun
check-pits-only = yalnızca oynanan kuyular yazıldığından denetim sınırlı kaldı: bir yazım hatasına rağmen oyun kurallara uygun görünebilir
check-some-pits-only = geçerli { $count } oyunda yalnızca oynanan kuyular yazıldığından denetim sınırlı kaldı: bir yazım hatasına rağmen oyun kurallara uygun görünebilir
check-other-variant = bu hamleler { $variant } oyunu olarak oynatılabiliyor
check-tally = Denetlenen oyun: { $games }. Geçerli: { $valid }. Uyarılı: { $warned }. Geçersiz: { $invalid }.
check-found-invalid = { $count } oyun geçersiz
check-title = Denetlenen oyunlar
check-column-file = Dosya
check-column-game = Oyun
check-column-verdict = Karar
check-column-plies = Yarım hamle
check-column-problems = Sorunlar
check-column-repairs = Düzeltmeler
verdict-valid = geçerli
verdict-invalid = geçersiz
fix-written = Yazıldı: { $path }, { $count } oyun düzeltildi
fix-no-name = standart girdinin adı olmadığından düzeltilmiş dosyaya ad verilemiyor
fix-one-target = düzeltilmiş dosya için tek ad verilmiş, ancak denetlenecek birden çok dosya var
diagram-kazan = kazan { $stones }
diagram-kazan-to-move = kazan { $stones }, sıra onda
diagram-players = { $white } – { $black }  { $result }
diagram-start = İlk hamleden önce
diagram-after = { $place }: { $played } oynandıktan sonra (yarım hamle { $ply }/{ $plies })
diagram-ending = Oyun { $ending ->
        [atsyrau] atsırav ile
       *[majority] taş çoğunluğuyla
    } bitiyor, { $white }–{ $black }.
show-no-such-game = { $number }. oyun yok: { $count } oyun bulundu
show-no-such-move = oyunda böyle bir hamle yok
show-no-such-move-hint = sonuncusu: { $place } ({ $ply }. yarım hamle)
export-no-games = bu oyunların hiçbirinin notasyon kâğıdı yok
export-unverified = { $round }. tur, { $board }. masa doğrulanmadı; oynatılabildiği yere kadar yazıldı: { $fault }
sheet-name = { $round }. tur, { $board }. masa
sheet-no-game = bu metinde oyun bulunamadı
sheet-no-moves = bu kayıtta hamle yok
sheet-several-games = bu metinde birden çok oyun var; ikincisi { $line }. satırda başlıyor
sheet-other-variant = bu bir { $found } oyunu, ancak turnuvada { $wanted } oynanıyor
sheet-of-forfeit = oyun hükmen sonuçlanmış, hamlesi olamaz
sheet-other-result = notasyon kâğıdındaki sonuç { $official } değil, { $written }
sheet-kept-unverified = { $round }. tur, { $board }. masanın notasyon kâğıdı doğrulanmadan saklandı: { $fault }
sheet-repair-accepted = oyun düzeltilmiş hâliyle kaydedildi: { $repair }
sheet-is-mended = Bu, metnin girildiği hâlidir. Yerine düzeltilmiş oyun kabul edildi.
sheet-no-such-repair = { $number }. düzeltme yok: { $count ->
        [0] hiç düzeltme önerilmedi
       *[other] { $count } düzeltme önerildi
    }
sheet-repair-hint = düzeltmelerden birini kabul edin
sheet-no-repair-hint = düzeltme olmadan ekleyin
sheet-force-hint = olduğu gibi, doğrulanmadı işaretiyle sakla
sheet-none = { $round }. tur, { $board }. masanın notasyon kâğıdı yok
sheet-none-by = { $round }. tur, { $board }. masada { $side ->
        [white] beyazın
       *[black] siyahın
    } notasyon kâğıdı yok
sheet-which = { $round }. tur, { $board }. masada iki oyuncunun da notasyon kâğıdı var
sheet-which-hint = beyazın veya siyahın kâğıdını seçin
sheet-exists = { $round }. tur, { $board }. masanın notasyon kâğıdı zaten var
sheet-exists-hint = yenisiyle değiştir
log-sheet-attached = { $round }. tur, { $board }. masaya notasyon kâğıdı eklendi
log-sheet-mended = { $round }. tur, { $board }. masanın notasyon kâğıdı düzeltildi
log-sheet-removed = { $round }. tur, { $board }. masadan bir notasyon kâğıdı silindi
sheet-skipped = { $path }, { $line }. satırdaki oyun eklenmedi: { $fault }
sheet-untagged = White, Black veya Board etiketi yok
sheet-fits-none = etiketlerinin tümüne uyan masa yok
sheet-fits-several = etiketleri birden çok masaya uyuyor, turun belirtilmesi gerekir
sheet-colours-reversed = bu oyuncular { $round }. turda { $board }. masada karşılaştı, ancak renkleri tersti
sheets-none-attached = hiçbir notasyon kâğıdı eklenemedi
sheets-none-attached-hint = doğrudan kendi masasına eklenen kâğıt etiket gerektirmez
sheets-already-there = { $count } notasyon kâğıdı zaten vardı
log-sheets-attached = { $count } notasyon kâğıdı eklendi
sheet-title = Notasyon kâğıtları
sheet-column-status = Notasyon
sheet-status-verified = doğrulandı
sheet-status-mended = düzeltildi
sheet-status-unverified = doğrulanmadı
sheet-status-missing = eksik
sheet-tally = Notasyon kâğıdı doğrulanan veya düzeltilen oyunlar: { $settled }/{ $games }.
sheet-differences-title = Notasyon kâğıtları arasındaki farklar
sheet-column-move = Hamle
sheet-column-white = Beyazın kâğıdı
sheet-column-black = Siyahın kâğıdı
sheet-column-played = Oynanan
sheet-compare-what = karşılaştırma için bir masa numarası veya iki dosya gerekir
sheet-not-two = { $round }. tur, { $board }. masada oyunculardan en az birinin notasyon kâğıdı eksik
sheets-agree = İki notasyon kâğıdı birbirini tutuyor.
sheets-decided = İki notasyon kâğıdından { $plies } yarım hamlelik tek bir oyun çıkıyor.
sheets-undecided = iki notasyon kâğıdı oyunu belirlemeye yetmiyor: başka bir okuma da aynı ölçüde uyuyor
sheets-undecided-hint = oyunculara sorun, sonra doğru metni ekleyin
sheets-unrelated = bu iki notasyon kâğıdı aynı oyuna ait olamayacak kadar farklı
sheets-unrelated-hint = ikisinin de aynı masadan geldiğini kontrol edin
log-sheets-mended = { $round }. tur, { $board }. masada { $count ->
        [one] bir notasyon kâğıdı
       *[other] iki notasyon kâğıdı da
    } rakibin kâğıdına göre düzeltildi
sheet-also-elsewhere = { $round }. tur, { $board }. masanın oyunu zaten başka bir masada var: { $other }
sheet-same-as = hamleler şununla aynı: { $other }
sheet-status-unconfirmed = sonuçtan önce bitiyor
sheet-tally-short = Oynatılabilen ama sonuç belli olmadan biten kâğıtlar: { $count }.
sheet-too-long = metin tek bir oyun için fazla uzun
sheet-attach-hint = önce notasyon kâğıdını ekleyin
sheet-attach-by-hint = önce o oyuncunun kâğıdını ekleyin
sheet-attach-second-hint = hatalı olsa bile diğer oyuncunun kâğıdını da ekleyin
