### Model-translated from locales/en.

ranking-sources = Kaynak: { $tournaments }.
ranking-unfinished = Bu tablo geçicidir. Bitmeyenler: { $tournaments }.
ranking-no-name = ad boş; harf veya rakam içeren bir ad verin
ranking-name-taken = listede “{ $name }” zaten var
ranking-name-taken-hint = başka bir ad seçin veya önce onu silin
ranking-list-full = liste dolu: en çok { $limit } kayıt alır
title-categories = Kategoriler
column-category = Kategori
column-conditions = Koşullar
category-male = erkek
category-female = kadın
category-born-from = { $year } veya sonrası doğumlu
category-born-to = { $year } veya öncesi doğumlu
category-min-rating = reytingi en az { $rating }
category-max-rating = reytingi en çok { $rating }
category-club = { $club } kulübünden
category-region = { $region } ilinden
category-no-birth-date = Doğum tarihi olmadığı için alınmayanlar: { $names }.
category-no-sex = Cinsiyeti kayıtlı olmadığı için alınmayanlar: { $names }.
category-unknown = “{ $query }” tek bir kategorinin adı değil
category-no-condition = kategori için bir koşul gerekir
category-no-condition-hint = cinsiyet, yaş, reyting, kulüp veya il belirtin
category-impossible = bu sınırlara kimse uyamaz: alt sınır üst sınırdan büyük
category-impossible-hint = yerlerini değiştirin
category-in-use = “{ $prize }” ödülü “{ $name }” kategorisini kullanıyor
log-category-added = { $name } kategorisi eklendi
log-category-removed = { $name } kategorisi silindi
title-prizes = Ödüller
column-prize = Ödül
prize-tied = { $prize }: { $names } arasında eşitlik var.
prize-unclaimed = { $prize }: { $count } derece için oyuncu kalmadı.
prize-unknown = “{ $query }” tek bir ödülün adı değil
log-prize-added = { $name } ödülü { $position }. öncelikle eklendi
log-prize-removed = { $name } ödülü silindi
title-teams = Takım sıralaması
column-sum-of-places = Sıra toplamı
column-players-counted = Sayılan oyuncular
teams-lineup-all = Takımın bütün oyuncuları sayılır.
teams-lineup-best = { $count ->
        [1] Takımın en iyi oyuncusu sayılır.
       *[other] Takımın en iyi { $count } oyuncusu sayılır.
    }
teams-lineup-by-sex = Takımın en iyi { $men } erkek ve { $women } kadın oyuncusu sayılır.
teams-in-each = Her turnuvada ayrı seçilirler.
teams-pooled = Tüm turnuvalardan bir kez seçilirler.
teams-by-points = Takımlar puana, ardından doğrudan karşılaşmaya, Buchholz (BH) ve galibiyet sayısına (WIN) göre sıralanır.
teams-by-places = Takımlar düşük sıra toplamına, ardından puana, doğrudan karşılaşmaya, Buchholz (BH) ve galibiyet sayısına (WIN) göre sıralanır.
teams-direct-encounter = Oyuncuları arasındaki oyunlara göre sıralananlar: { $teams }.
teams-empty-seats = Oyuncusu eksik olanlar (her boş yer sonuncunun bir altı sayılır): { $teams }.
teams-no-club = Kulübü olmadığından hiçbir kulübe sayılmayanlar: { $names }.
teams-no-region = İli olmadığından hiçbir ile sayılmayanlar: { $names }.
teams-apart-without-teams = takım arkadaşları ancak turnuvada takım varsa ayrı tutulur
title-combined = Birleşik sıralama
combined-by-points = Oyuncular puan toplamına, ardından düşük sıra toplamına göre sıralanır. Eksik sonuç, en kalabalık turnuvanın sonuncusunun bir altı sayılır.
combined-by-places = Oyuncular düşük sıra toplamına, ardından puan toplamına göre sıralanır. Eksik sonuç, en kalabalık turnuvanın sonuncusunun bir altı sayılır.
combined-best = { $count ->
        [1] Her oyuncunun en iyi sonucu sayılır.
       *[other] Her oyuncunun en iyi { $count } sonucu sayılır.
    } Diğerleri parantez içindedir.
title-medal-table = Madalya tablosu
title-medallists = Madalya alanlar
column-medal = Madalya
medal-gold = Altın
medal-silver = Gümüş
medal-bronze = Bronz
medals-unfinished = Bitmediği için sayılmayanlar: { $tournaments }.
medals-shared = { $tournament }: { $names } { $place }. sırayı paylaşıyor ve her biri o madalyayı alıyor.
title-ratings = Reyting raporu
title-rated-games = Reytinge sayılan oyunlar
column-rated-games = Oyun
column-rated-score = Puan
column-expected = Beklenen
column-opponents-mean = Rakip ort.
column-performance = Performans
column-rating-change = Değişim
column-new-rating = Yeni reyting
ratings-elo = Reyting listesi: { $speed }. Oyun başına Elo, K = { $k }. Hükmen sonuçlar ve bye reytinge sayılmaz.
ratings-kazakhstan = Reyting listesi: { $speed }. Rakiplerin reyting ortalamasına dayanan Kazakistan formülü, K = { $k }. Hükmen sonuçlar ve bye reytinge sayılmaz.
ratings-unrated = Reytingsiz oyuncuyla yapılan oyun reytingi değiştirmez. Reytingsiz oyuncunun performansı hesaplanır, ancak kendisine reyting verilmez.
ratings-unfinished = { $tournament } bitmediğinden reyting değişimleri kesin değil
ratings-nothing-to-carry = Bu turnuvanın tüm reyting değişimleri kişi listesine zaten işlenmiş.
log-ratings-carried = { $tournament } turnuvasından { $count } reyting değişimi kişi listesine işlendi ({ $speed })
ratings-reseeded = { $tournament } henüz başlamadığından yeni reytingleri aldı ({ $count }).
ranking-name-gone = “{ $name }” artık listede değil
category-unknown-hint = önce kategoriyi ekleyin
teams-no-federation = Federasyonu olmadığı için hiçbir federasyona sayılmayanlar: { $names }.
combined-place-points = Birinciden başlayarak her derecenin puanı: { $points }. Bir dereceyi paylaşanların her biri onun puanını alır.
combined-not-counted = Bireysel sonuç olmadığı için sayılmayanlar: { $tournaments }.
combined-apart-warning = bu turnuvaların bazılarının ortak oyuncusu yok; herkese katılmadığı bir turnuva yazılıyor; ayrı tablolar daha anlamlıdır
medals-none = Final öncesi gruplar gibi madalya vermeyenler: { $tournaments }.
table-medal-tie = { $table }: bütün eşitlik bozmalardan sonra { $place }. sıra hâlâ paylaşılıyor, madalyayı her biri alır: { $names }
table-lessened = “{ $table }” tablosu artık onsuz sayılıyor, bu yüzden sıralar değişebilir
medal-tie = { $tournament }: bütün eşitlik bozmalardan sonra { $place }. sıra hâlâ paylaşılıyor: { $names }
setting-no-medals = Madalyasız
setting-no-medals-help = Finale götüren bir grupta olduğu gibi, turnuvada madalya verilmez
title-kept-tables = Saklanan tablolar
ranking-table-name = Ad
ranking-table-kind = Tür
ranking-tournaments = Turnuvalar
ranking-table-final = Kesin
table-unknown = “{ $query }” tek bir saklanan tablonun adı değil
table-unknown-hint = önce takım sıralamasını veya birleşik sıralamayı bir adla saklayın
table-no-tournaments = bir tablo için en az bir bireysel turnuva gerekir
log-table-kept = { $name } tablosu saklandı (turnuva: { $count })
log-table-removed = { $name } tablosu silindi
category-federation = { $federation } federasyonundan
