### Model-translated from locales/en.

dutch-others = diğer { $count } katılımcı
dutch-fault-rematch = { $first } ile { $second } { $round }. turda zaten karşılaştı (C1)
dutch-fault-apart = { $first } ile { $second } “{ $group }” üyesi olduklarından ayrı tutulmalı (C1)
dutch-fault-wish = { $first } ile { $second } “{ $group }” üyesi olduklarından mümkünse ayrı tutulmalı
dutch-fault-third-running = { $player } üst üste üçüncü kez { $colour ->
        [white] beyazla
       *[black] siyahla
    } oynuyor (C3)
dutch-fault-imbalance = { $player } için { $colour ->
        [white] beyazla oyun sayısı siyahla olandan
       *[black] siyahla oyun sayısı beyazla olandan
    } { $count } fazla (C3)
dutch-fault-second-bye = { $player } { $round }. turda zaten bye aldı veya oynamadan kazandı (C2)
dutch-dead-end = { $round }. tur için kurallara uygun eşleştirme yok
dutch-dead-end-no-opponent = { $players } için uygun rakip yok
dutch-dead-end-each-needs = { $count ->
        [one] { $players } için bir rakip gerekiyor
       *[other] { $players } birbiriyle oynayamaz, bu yüzden her birine başka bir rakip gerekiyor
    }
dutch-dead-end-bye-needs = oyuncu sayısı tek olduğundan biri bye almalı
dutch-dead-end-group = { $players } tek sayıda olduğundan içlerinden birine başka bir rakip gerekiyor
dutch-dead-end-group-with-bye = { $players } arasından biri bye alırsa içlerinden birine daha başka bir rakip gerekiyor
dutch-dead-end-nobody = kurallara göre bunun için kimse kalmıyor
dutch-dead-end-only-bye = kurallara göre bunun için yalnızca tek bir bye kalıyor, bu da yetmiyor
dutch-dead-end-only = { $bye ->
        [yes] kurallara göre bunun için yalnızca bye ile { $players } kalıyor, bu da yetmiyor
       *[no] kurallara göre bunun için yalnızca { $players } kalıyor, bu da yetmiyor
    }
dutch-dead-end-has-met = { $player }, { $others } ile zaten oynadı (C1)
dutch-dead-end-kept-apart = { $player }, { $others } ile ayrı tutuluyor (C1)
dutch-dead-end-same-colour = { $player }, { $others } ile aynı rengi almak zorunda (C3)
dutch-dead-end-had-bye = { $players } zaten bye aldı veya oynamadan kazandı (C2)
dutch-dead-end-offers = turu en az kural ihlaliyle eşleştirmek için şuna izin vermek gerekir:
dutch-dead-end-offer = – { $breach }
dutch-dead-end-more = ve { $count } ihlal daha
dutch-dead-end-hint = bu ihlalle eşleştir ve günlüğe işle
dutch-why-title = { $player } için { $round }. tur eşleştirmesi
dutch-why-same-player = { $player } hem oyuncu hem de sorulan rakip olarak verilmiş
dutch-why-column-topic = Konu
dutch-why-column-rule = Kural
dutch-why-column-reason = Gerekçe
dutch-why-board = { $board }. masada { $white } beyazla, { $black } siyahla oynuyor.
dutch-why-has-bye = { $player } bye aldı.
dutch-why-requested-bye = { $player } bye istediği için eşleştirmeye alınmadı.
dutch-why-not-entered = { $player } henüz turnuvaya katılmamıştı.
dutch-why-withdrawn = { $player } çekilmişti.
dutch-why-absent = { $player } bu turda yoktu.
dutch-why-round-robin = Döner turnuvada tüm eşleşmeleri ve renkleri başlangıç numaralarına göre Berger tabloları belirler.
dutch-why-knockout = Olimpik sistemde tüm eşleşmeleri başlangıç sırası ve önceki sonuçlar belirler.
dutch-why-by-hand = Bu masayı hakem elle eşleştirdi.
dutch-why-differs = Kurallar şu anda bu eşleşmeyi vermiyor. Tur elle değiştirilmiş veya içe aktarılmış ya da önceki bir sonuç veya bir ayar sonradan değişmiş.
dutch-why-breach = Bir kural ihlali içeriyor: { $breach }.
dutch-why-would-pair = Kurallara göre, aşağıdaki gerekçelerle { $white } beyazla, { $black } siyahla oynardı.
dutch-why-would-give-bye = Kurallara göre, aşağıdaki gerekçelerle { $player } bye alırdı.
dutch-why-heading-bracket = { $score } puan grubu
dutch-why-residents = Bu puanda { $count } oyuncu var.
dutch-why-virtual = Hızlandırma, yalnızca bu turun eşleştirmesinde { $player } için { $points } puan ekler.
dutch-why-moved-down = { $players } üst puan grubundan indi.
dutch-why-left-over = { $count } oyuncu burada eşleştirilemiyor, alt gruba inmek zorunda.
dutch-why-one-takes-bye = Bu son puan grubudur ve bir oyuncu bye almak zorundadır.
dutch-why-not = { $players } rakip olamaz, çünkü { $reason }.
dutch-why-not-down = Alt gruba inmez, çünkü { $reason }.
dutch-why-not-bye = Bye almaz, çünkü { $reason }.
dutch-why-stayed-above = Hiç aynı puan grubunda olmadılar. { $player }, { $score } puan grubunda eşleştirildi ve daha aşağı inmedi, çünkü { $reason }.
dutch-why-leaves = Geriye { $opponent } kalıyor.
dutch-why-floats-up = Geriye { $opponent } kalıyor, bu yüzden { $player } yukarı kayıyor.
dutch-why-moves-down = Bu yüzden { $player } alt gruba iniyor.
dutch-why-takes-bye = Bu yüzden { $player } bye alıyor. Bye verilebilecek en düşük puan: { $score }.
dutch-why-heading-against = Neden { $player } değil
dutch-why-did-meet = Kurallar zaten onları birbiriyle eşleştiriyor.
dutch-why-other-by-hand = { $player }, diğerleri eşleştirilmeden önce hakem tarafından elle yerleştirildi.
dutch-why-heading-colours = Renkler
dutch-why-wants-nothing = { $player } hiç oyun oynamadı, renk tercihi yok.
dutch-why-wants-mildly = { $had ->
        [white] { $player } en son beyazla oynadı, zayıf renk tercihi siyah.
       *[black] { $player } en son siyahla oynadı, zayıf renk tercihi beyaz.
    }
dutch-why-wants-strongly = { $had ->
        [white] { $player } beyazla bir oyun fazla oynadı, güçlü renk tercihi siyah.
       *[black] { $player } siyahla bir oyun fazla oynadı, güçlü renk tercihi beyaz.
    }
dutch-why-must-alternate = { $had ->
        [white] { $player } üst üste iki kez beyazla oynadı, siyahı almak zorunda.
       *[black] { $player } üst üste iki kez siyahla oynadı, beyazı almak zorunda.
    }
dutch-why-must-balance = { $had ->
        [white] { $player } beyazla { $count } oyun fazla oynadı, siyahı almak zorunda.
       *[black] { $player } siyahla { $count } oyun fazla oynadı, beyazı almak zorunda.
    }
dutch-why-colour-granted = Kimsenin tercihi geri çevrilmiyor.
dutch-why-colour-stronger = { $player }, tercihi daha güçlü olduğundan { $colour ->
        [white] beyazı
       *[black] siyahı
    } alıyor.
dutch-why-colour-alternated = Tercihler eşit güçte. Renklerinin en son farklı olduğu turda { $player } siyahla oynadı, bu yüzden şimdi beyazı alıyor.
dutch-why-colour-higher = Tercihler ve geçmiş renkler aynı. { $player } daha üst sırada olduğundan { $colour ->
        [white] beyazı
       *[black] siyahı
    } alıyor.
dutch-why-colour-initial = Renkler, ilk sıradaki oyuncunun ilk renginden başlayarak başlangıç listesi boyunca dönüşümlü verilir. Buna göre { $player } { $colour ->
        [white] beyazı
       *[black] siyahı
    } alıyor.
dutch-why-colour-sum = { $sum ->
        [even] Tercihler eşit güçte ve başlangıç numaralarının toplamı çift. Bu yüzden numarası büyük olan { $player } beyazı alıyor.
       *[odd] Tercihler eşit güçte ve başlangıç numaralarının toplamı tek. Bu yüzden numarası küçük olan { $player } beyazı alıyor.
    }
dutch-reason-rematch = yeniden karşılaşmış olurlardı
dutch-reason-kept-apart = ayrı tutulmaları gerekiyor
dutch-reason-wish = mümkünse ayrı tutulmaları isteniyor
dutch-reason-second-bye = oyuncu zaten bye aldı veya oynamadan kazandı
dutch-reason-same-colour = iki oyuncunun da aynı rengi alması gerekirdi
dutch-reason-both-moved-down = üst gruptan inen iki oyuncu birbiriyle asla eşleştirilmez
dutch-reason-c4 = aksi hâlde kalan oyuncuların tümü kurallara göre eşleştirilemezdi
dutch-reason-c5 = aksi hâlde puanı daha yüksek bir oyuncu bye alırdı
dutch-reason-c6 = aksi hâlde puan grubunda daha az eşleşme olurdu
dutch-reason-c7 = aksi hâlde alt gruba puanı daha yüksek bir oyuncu inerdi
dutch-reason-c8 = aksi hâlde sonraki puan grubunda daha az eşleşme olur veya oradan puanı daha yüksek oyuncular inerdi
dutch-reason-c9 = aksi hâlde daha çok oyun kaçırmış bir oyuncu bye alırdı
dutch-reason-c10 = aksi hâlde en yüksek puanlıların oyunlarında daha çok oyuncunun renk farkı üçe çıkardı
dutch-reason-c11 = aksi hâlde en yüksek puanlıların oyunlarında daha çok oyuncu üst üste üç kez aynı rengi alırdı
dutch-reason-c12 = aksi hâlde puan grubunda daha çok oyuncu tercih ettiği rengi alamazdı
dutch-reason-c13 = aksi hâlde puan grubunda daha çok oyuncunun güçlü renk tercihi karşılanmazdı
dutch-reason-down-again = { $ago ->
        [1] aksi hâlde geçen tur aşağı kayanlardan daha fazlası yine alt gruba inerdi
       *[2] aksi hâlde iki tur önce aşağı kayanlardan daha fazlası yine alt gruba inerdi
    }
dutch-reason-up-again = { $ago ->
        [1] aksi hâlde geçen tur yukarı kayanlardan daha fazlası yine yukarı kayardı
       *[2] aksi hâlde iki tur önce yukarı kayanlardan daha fazlası yine yukarı kayardı
    }
dutch-reason-further-down-again = { $ago ->
        [1] aksi hâlde geçen tur aşağı kayan bir oyuncu daha da aşağı inerdi
       *[2] aksi hâlde iki tur önce aşağı kayan bir oyuncu daha da aşağı inerdi
    }
dutch-reason-further-up-again = { $ago ->
        [1] aksi hâlde geçen tur yukarı kayan bir oyuncu daha da yukarı kayardı
       *[2] aksi hâlde iki tur önce yukarı kayan bir oyuncu daha da yukarı kayardı
    }
dutch-reason-mdps-paired = bu daha iyi bir eşleştirme vermezdi ve üst gruptan inenler arasında önce üst sıradakiler eşleştirilir
dutch-reason-mdp-opponents = bu daha iyi bir eşleştirme vermezdi ve üst gruptan inen her oyuncu, sırası gelince mümkün olan en üst sıradaki rakibi alır
dutch-reason-exchange = bu daha iyi bir eşleştirme vermezdi ve puan grubunun üst yarısı alt yarısıyla, aralarında olabildiğince az oyuncu değiştirilerek eşleştirilir
dutch-reason-transposition = bu daha iyi bir eşleştirme vermezdi ve üst yarıdaki her oyuncu, sırası gelince alt yarıdan mümkün olan en üst sıradaki rakibi alır
