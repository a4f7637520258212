## Groups of settings

topic-entries = Katılım
topic-pairing = Eşleştirme
topic-ranking = Sıralama, takımlar ve reyting

## Each setting's label, and the line that explains it

setting-system-help = Kimin kiminle karşılaşacağı
setting-rounds-help = İsviçre sistemindeki tur sayısı
setting-rules = Kurallar
setting-rules-help = Sıralama, renkler, eşitlik bozma ve reyting için hazır ayar. Diğer ayarlar bunun önüne geçer
setting-points-help = Galibiyet, beraberlik ve yenilgi puanları
setting-bye-points = Bye puanı
setting-bye-points-help = Oyuncu sayısı tek olduğunda eşsiz kalanın puanı
setting-game-help = Oyunun türü
setting-speed-help = Her oyuncunun hangi reytinginin kullanılacağını belirleyen tempo
setting-alphabet = Alfabe
setting-alphabet-help = Adların sıralandığı alfabe
setting-time-control-help = Raporlarda yazılacağı biçimiyle oyun süresi
setting-timetable = Tur programı
setting-timetable-help = Turların başlangıcı: "1=2026-03-21 10:00,2=15:00". Yalnız saat önceki günü korur, "2=" ise 2. turu siler
setting-seeding = Başlangıç numaraları
setting-seeding-help = Başlangıç numaralarının sırası
setting-late-number = Geç katılanın numarası
setting-late-number-help = 1. tur eşleştirildikten sonra katılan oyuncunun başlangıç numarası
setting-late-points = Geç katılanın puanı
setting-late-points-help = Geç katılanın kaçırdığı her tur için aldığı puan
setting-check-in = Yoklama
setting-check-in-help = Yalnızca yoklamada bulunanlar eşleştirilir. İlk yoklamayla kendiliğinden açılır
setting-first-colour = İlk renk
setting-first-colour-help = İsviçre veya olimpik sistemde bir numaranın 1. turdaki rengi
setting-colour-rule = Eşit renk hakkı
setting-colour-rule-help = İsviçre sisteminde iki eşit renk hakkını neyin çözeceği
setting-acceleration = Hızlandırma
setting-acceleration-help = İsviçre sisteminin ilk turlarında üst yarıya verilen sanal puanlar
setting-first-board = İlk masa
setting-first-board-help = Bu turnuvanın salondaki ilk masası
setting-swap-before-second-cycle = İki turun yerini değiştir
setting-swap-before-second-cycle-help = Çift döner turnuvada, FIDE'nin önerdiği gibi ilk devrenin son iki turunun yerini değiştirir
setting-match-games = Maçtaki oyun sayısı
setting-match-games-help = Olimpik sistemde her maçtaki oyun sayısı
setting-tiebreaks = Eşitlik bozma
setting-tiebreaks-help = Sırasıyla ölçütler, örneğin BH/C1,BH,SB,DE,WIN; hiçbiri için none; sisteme ve kurallara göre olanlar için default
setting-stand-in-rating = Reytingsizlerin reytingi
setting-stand-in-rating-help = Eşitlik bozmada reytingsiz oyuncu için kullanılan reyting. Verilmezse, reytingsiz biri varken reyting ölçütleri atlanır
setting-early-withdrawal = Erken çekilme
setting-early-withdrawal-help = Döner turnuvadan oyunlarının yarısını oynamadan çekilen oyuncunun sonuçlarının sayılıp sayılmayacağı
setting-two-bronzes = İki bronz
setting-two-bronzes-help = 3. ve 4. sıranın ikisi de bronz alır
setting-several-prizes = Birden çok ödül
setting-several-prizes-help = Bir oyuncu birden çok ödül alabilir
setting-teams-help = Oyuncuların kendi sonuçlarını toplayarak takım sıralaması tutar
setting-team-lineup = Takım için kimler sayılır
setting-team-lineup-help = Herkes (all), en iyi birkaçı (4) ya da belirli sayıda erkek ve kadın (3m+3f)
setting-team-score = Takım skoru
setting-team-score-help = Takım için neyin toplanacağı
setting-teammates-apart = Takım arkadaşlarını ayır
setting-teammates-apart-help = Takım sıralaması varsa, İsviçre sisteminde takım arkadaşları eşleştirilmez
setting-rating-formula = Reyting formülü
setting-rating-formula-help = Reytinglerin nasıl değişeceği
setting-k-factor = K katsayısı
setting-k-factor-help = Beklentinin üstündeki her puan için kazanılan reyting

## Defaults that are no one value

usually-by-field = oyuncu sayısına göre
usually-as-a-win = galibiyet kadar
usually-of-language = kullanılan dilinki
usually-by-lot = kurayla
usually-by-system = sisteme ve kurallara göre

## Choices

choice-none = yok
choice-fide = FIDE
choice-kazakhstan = Kazakistan
choice-english = İngilizce
choice-kazakh = Kazakça
choice-russian = Rusça
choice-kyrgyz = Kırgızca
choice-czech = Çekçe
choice-turkish = Türkçe
choice-rating-title-name = reyting, unvan ve ada göre
choice-rating-name = reyting ve ada göre
choice-kept = olduğu gibi kalır
choice-by-rating = reytinge göre
choice-next-free = sıradaki boş numara
choice-higher-ranked = üst sıradaki oyuncunun hakkı
choice-sum-of-numbers = başlangıç numaralarının toplamı
choice-baku = Bakü
choice-annul = sonuçlar iptal edilir
choice-keep = sonuçlar geçerli kalır
choice-sum-of-points = puanların toplamı
choice-sum-of-places = sıraların toplamı
choice-elo = Elo

## A value that does not read

setting-unknown = “{ $name }” diye bir ayar yok
value-choice = şunlardan birini verin: { $choices }
value-number = { $least } ile { $most } arasında bir tam sayı verin
value-points = 0 ile 99 arasında, en çok iki ondalıklı bir puan verin, örneğin 0.5
value-point-system = galibiyet, beraberlik ve yenilgi puanlarını çoktan aza doğru verin, örneğin 1,0.5,0
value-timetable = her turun başlangıcını verin, örneğin "1=2026-03-21 10:00,2=15:00"
value-scorers = all, 4 gibi bir sayı ya da 3m+3f gibi erkek ve kadın sayısı verin
