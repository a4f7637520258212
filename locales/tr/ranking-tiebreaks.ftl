### Model-translated from locales/en.

tiebreak-de = doğrudan karşılaşma
tiebreak-win = galibiyet sayısı
tiebreak-won = masada kazanılan oyunlar
tiebreak-bpg = siyahla oynanan oyunlar
tiebreak-bwg = siyahla kazanılan oyunlar
tiebreak-rep = oynamayı seçtiği turlar
tiebreak-std = standart puan
tiebreak-ps = birikimli puan
tiebreak-tpn = başlangıç numarası
tiebreak-bh = Buchholz
tiebreak-fb = Ön Buchholz
tiebreak-aob = rakiplerin Buchholz ortalaması
tiebreak-sb = Berger katsayısı
tiebreak-ks = Koya sistemi
tiebreak-aro = rakiplerin reyting ortalaması
tiebreak-tpr = turnuva performansı
tiebreak-ptp = kusursuz turnuva performansı
tiebreak-apro = rakiplerin performans ortalaması
tiebreak-appo = rakiplerin kusursuz performans ortalaması
tiebreak-rtng = reyting
tiebreak-legend = { $code } ({ $name })
tiebreak-with-modifiers = { $code } ({ $name }): { $modifiers }
tiebreak-unknown = “{ $code }” bir eşitlik bozma ölçütü değil; ölçütler ve ekleri şunlar:
tiebreak-modifier-unknown = { $code } için “/{ $modifier }” diye bir ek yok
tiebreak-modifier-twice = “{ $code }” aynı türden iki ek içeriyor; birini çıkarın
tiebreak-chain-too-long = en çok { $limit } eşitlik bozma ölçütü sıralanabilir
tiebreak-not-in-knockout = { $code } olimpik sistemde uygulanmaz: sırayı ulaşılan tur belirler
tiebreak-not-in-swiss = { $code } İsviçre sisteminde uygulanmaz: herkesin herkesle oynaması gerekir
tiebreak-not-in-round-robin = { $code } döner turnuvada uygulanmaz: herkesin rakipleri aynıdır
tiebreak-misfit-hint = bu ölçütü eşitlik bozma listesinden çıkarın
tiebreak-needs-ratings = { $code } atlandı, çünkü { $others ->
        [0] { $name } reytingsiz
       *[other] { $name } ve { $others } oyuncu daha reytingsiz
    }
tiebreak-pts = birincil puan
tiebreak-mpts = maç puanı
tiebreak-gpts = oyun puanı
tiebreak-mpvgp = ikincil puan
tiebreak-esb = Berger: rakibin { $strength } × alınan { $result }
tiebreak-sssc = puan ve rakiplerin gücü
tiebreak-bc = masa sayımı
tiebreak-tbr = üst masa sonuçları
tiebreak-bbe = alt masaların elenmesi
tiebreak-ede = genişletilmiş doğrudan karşılaşma
tiebreak-ede-then = genişletilmiş doğrudan karşılaşma, ardından { $boards }
tiebreak-score-unknown = { $code }, “:{ $score }” üzerinden hesaplanamaz
tiebreak-only-for-teams = { $code } yalnızca takım maçlarında geçerlidir
tiebreak-not-for-teams = { $code }, reytingi olmayan takımlar için geçerli değildir
