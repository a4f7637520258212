### Model-translated from locales/en.

players-item = {"  "}{ $line }
log-player-added = { $name } { $number } numarayla eklendi
log-player-edited = { $name } değiştirildi: { $changes }
log-player-unchanged = { $name } zaten bu değerlere sahip
log-value-changed = { $field } { $old } → { $new }
log-player-removed = { $name } silindi
person-reused = { $person } etkinlikte zaten var, aynı kişi sayıldı.
person-changed = { $name }: { $changes }
person-stays = Kişi etkinliğin diğer turnuvalarında kalır.
person-gone = Kişi başka turnuvada olmadığından etkinlik listesinden de silindi.
numbers-stay = 1. tur eşleştirildiğinden başlangıç numaraları değişmez.
late-entry = { $count } geç kayıt { $round }. turdan itibaren eşleştirilir. Kaçırılan { $missed } tur { $bye } sayılır.
late-after-last = { $tournament } turnuvasının son turu eşleştirildi, yeni oyuncu alınmaz
late-after-last-hint = devam etmek için bir tur ekleyin
players-fixed = { $tournament } eşleştirildi ve programı mevcut oyunculara dayanıyor
players-fixed-hint = ayrılan oyuncuyu turnuvadan çekin; oyuncuları değiştirmek için eşleşmeleri geri alın
players-too-many = { $tournament }, turnuva başına { $limit } oyuncu sınırını aşar
players-too-many-hint = listeyi etkinliğin kişileri olarak içe aktarıp turnuvalara bölün
player-board-taken = { $board }. masa zaten { $name } için sabitlenmiş
player-has-games = { $name } eşleştirildi, yalnızca turnuvadan çekilebilir
log-player-withdrawn = { $name } { $round }. turdan itibaren çekildi
log-player-withdrawn-at-end = { $name } tüm turlar eşleştirildikten sonra çekildi
log-player-rejoined = { $name } yeniden katıldı
log-player-disqualified = { $name } diskalifiye edildi: { $reason }
log-player-reinstated = { $name } turnuvaya geri alındı
disqualify-rule = Oyuncu sıralamadan çıkar ve artık eşleştirilmez. Oyunları geçerli kalır, rakipleri puanlarını korur.
disqualify-no-reason = diskalifiye için gerekçe gerekir
player-already-withdrawn = { $name } { $round }. turdan itibaren çekilmiş
player-not-withdrawn = { $name } çekilmemiş
player-is-disqualified = { $name } diskalifiye edilmiş
player-not-disqualified = { $name } diskalifiye edilmemiş
withdraw-round-paired = { $round }. tur zaten eşleştirildi
withdraw-round-paired-hint = oyuncuyu { $next }. turdan itibaren çekin ve oynanmayan oyunu hükmen girin
player-open-games = { $name } için hâlâ açık oyun var: { $games }; oynanmayan her oyunu hükmen girin
player-open-game = { $round }. turda { $board }. masa
byes-cancelled = İstenen bye iptal edildi (tur: { $rounds }).
log-bye-booked = { $name } { $round }. turda { $bye } aldı
log-bye-cancelled = { $name } için { $round }. turdaki bye geri alındı
bye-replaced = Önceki { $bye } yerine geçer.
bye-round-stays = { $round }. tur zaten eşleştirildi, masaları değişmez.
bye-not-swiss = bye yalnızca İsviçre sisteminde istenebilir
bye-has-board = { $name } { $round }. turda { $board }. masada
bye-forfeit-hint = oynanmayan oyunu hükmen girin: 1-0f veya 0-1f
bye-is-from-pairing = { $name } { $round }. turda eşleştirmeyle zaten bye aldı
bye-not-booked = { $name } { $round }. tur için bye istememiş
bye-round-unknown = turnuvada { $round }. tur yok
bye-round-unknown-hint = son tur: { $last }
log-checked-in = Yoklaması alındı: { $names }
log-checked-in-many = { $count } oyuncunun yoklaması alındı
log-checked-out = Yoklaması iptal edildi: { $names }
log-absent-removed = Yoklama vermeyen { $count } oyuncu silindi
check-in-begins = Bundan sonra yalnızca yoklama veren oyuncular eşleştirilir.
check-in-count = Yoklama veren: { $present }/{ $count }.
check-in-needed = Eşleştirilmesi için oyuncu yoklama vermeli.
check-in-unused = { $tournament } turnuvasında yoklama kullanılmıyor
check-in-unused-hint = önce gelenlerin yoklamasını alın
check-in-too-late = { $tournament } yoklamasız başladı, herkes gelmiş sayılır
check-in-too-late-hint = gelmeyenleri turnuvadan çekin veya onlara bye verin
check-in-club-unknown = “{ $query }” şu kulüplerden tam olarak birine uymuyor:
log-players-imported = Kayıt listesi içe aktarıldı: { $added } oyuncu eklendi, { $changed } oyuncu değişti
log-people-imported = Kişi listesi içe aktarıldı: { $added } kişi eklendi, { $changed } kişi değişti
log-list-unchanged = Listede yeni bir şey yok
import-preview = Eklenecek: { $added }. Değişecek: { $changed }.
import-added = yeni: { $person }
import-reused = Bunlardan { $count } kişi etkinlikte zaten var.
import-missing = bu listede olmayanlar siz silene veya çekene kadar kalır: { $names }
duplicate-likely = { $first } ile { $second } aynı kişi olabilir
duplicate-likely-preview = { $first } ile { $second } aynı kişi olabilir
duplicates-more = { $count } çift daha aynı kişi olabilir
duplicates-none = Birbirine benzeyen ad yok.
duplicates-note = İki kişi adaş olabilir.
duplicates-note-players = İki kişi adaş olabilir.
log-people-merged = { $other } kaydı { $kept } kaydına katıldı
merge-same = ikisi de { $name }
merge-same-hint = önce kalacak kaydı, sonra yineleneni yazın; adaşlar numaralarıyla belirtilir
merge-unlike = { $first } ile { $second } farklı kişilere benziyor
merge-unlike-hint = aynı kişi: birleştir
merge-both-paired = ikisi de { $tournament } turnuvasının { $round }. turunda eşleştirilmiş, aynı kişi olamazlar
merge-both-paired-hint = bunun yerine { $number } numaralı oyuncuyu ({ $name }) çekin
log-person-added = { $name } etkinliğin kişilerine { $id } numarayla eklendi
log-person-removed = { $name } etkinliğin kişilerinden silindi
entries-keep-rating = Başlamış turnuvalarda başlangıç reytingleri korunur: { $tournaments }.
person-unknown = etkinlikte “{ $query }” diye bir kişi yok
person-ambiguous = “{ $query }” etkinlikteki { $count } kişiye uyuyor
person-ambiguous-hint = kişi numarasını veya adın daha uzun bir bölümünü yazın
person-ambiguous-add-hint = Yeni bir kişi olarak ekle
person-is-entered = { $name } şurada oynuyor: { $tournaments }
person-is-entered-hint = önce oyuncuyu her turnuvadan silin
people-too-many = etkinlik, dosya başına { $limit } kişi sınırını aşar
people-too-many-hint = bir bölümünü başka bir etkinlik dosyasında tutun
log-people-split = Kişiler dağıtıldı: { $made } yeni turnuva, { $entered } yeni kayıt
split-preview = Hiçbir şey değişmedi. Dağıtım { $made } turnuva ve { $entered } kayıt oluştururdu.
split-made = { $tournament }: { $count } oyuncu, { $first }. masadan itibaren
split-joined = { $tournament }: { $names } katıldı
split-of = { $tournament }: { $line }
split-name-juniors = { $sex ->
        [m] Erkekler U{ $age } { $speed }
        [f] Kızlar U{ $age } { $speed }
       *[mixed] U{ $age } { $speed }
    }
split-name-open = { $sex ->
        [m] Erkekler { $speed }
        [f] Kadınlar { $speed }
       *[mixed] Açık { $speed }
    }
split-name-veterans = { $sex ->
        [m] Erkekler { $age }+ { $speed }
        [f] Kadınlar { $age }+ { $speed }
       *[mixed] Veteranlar { $age }+ { $speed }
    }
split-no-born = { $name } doğum tarihi olmadığından hiçbir grupta değil
split-no-sex = { $name } cinsiyeti girilmediğinden hiçbir grupta değil
split-no-born-or-sex = { $name } doğum tarihi ve cinsiyeti girilmediğinden hiçbir grupta değil
split-no-group = { $name } (kişi no. { $id }) { $age } yaşında ve hiçbir gruba uymuyor
split-alone = { $tournament } turnuvasında tek oyuncu var
split-closed = { $tournament } yeni oyuncu almıyor; dışarıda kalanlar: { $names }
split-nobody = etkinlikte gruplara uyan kimse yok
split-nobody-hint = kişileri içe aktarın, yaş gruplarını ve yılı kontrol edin
split-too-many-boards = turnuvalar için gereken masa numaraları { $limit } sınırını aşar
title-start-list = Başlangıç listesi
title-people = Kişiler
title-entry-list = Listenin okunan hâli
title-duplicates = Olası yinelenen kayıtlar
column-person-id = Kişi no.
column-rapid-rating = Hızlı
column-blitz-rating = Blitz
column-player-federation = Federasyon
column-player-notes = Notlar
column-duplicate-pair = Çift
player-sex-male = e
player-sex-female = k
player-note-disqualified = diskalifiye
player-note-withdrawn = { $round }. turdan itibaren çekildi
player-note-withdrawn-at-end = çekildi
player-note-absent = yoklama vermedi
player-note-late = { $round }. turda katıldı
player-note-bye = { $round }. turda { $bye }
