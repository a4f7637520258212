### Model-translated from locales/en.

trf-at = { $line }. satır, { $column }. sütun: { $problem }
trf-in-file = { $path }: { $problem }
trf-not-text = bu bir metin dosyası değil
trf-no-players = oyuncu satırı (001 kaydı) yok
trf-too-many-bytes = dosya { $megabytes } MB sınırını aşıyor
trf-too-many-players = oyuncu sayısı { $limit } sınırını aşıyor
trf-too-many-rounds = tur sayısı { $limit } sınırını aşıyor
trf-too-many-rulings = bir turnuvada gerekebilecek olandan fazla bye, grup, ceza veya sanal puan var
trf-indented = { $record } kaydı 1. sütunda başlamalı
trf-out-of-columns = “{ $found }” { $first }–{ $last }. sütunların dışına taşıyor
trf-columns-hint = TRF sütunları sabittir: satırın önceki bölümünde sekme ya da fazla veya eksik boşluk arayın
trf-not-a-number = “{ $found }” bir tam sayı değil
trf-not-points = “{ $found }” geçerli bir puan değil
trf-number-missing = eşleştirme numarası eksik
trf-round-missing = tur eksik
trf-number-repeated = eşleştirme numarası { $number } zaten { $other }. satırda var
trf-number-skipped = eşleştirme numarası { $number } var, ancak { $missing } yok
trf-player-unknown = eşleştirme numarası { $number } olan oyuncu yok
trf-range-backwards = { $first }–{ $last } aralığı ters yazılmış
trf-said-otherwise = bu, { $other }. satırla çelişiyor
trf-cell-misshapen = { $round }. turdaki “{ $found }”, “12 w 1” gibi rakip, renk ve sonuçtan oluşmuyor
trf-colour-unknown = “{ $found }” bir renk değil: w, b veya - olmalı
trf-colour-missing = { $round }. turdaki oyunda renk belirtilmemiş
trf-first-colour-unknown = “{ $found }” bir başlangıç rengi değil: W, B, white1 veya black1 olmalı
trf-result-unknown = “{ $found }” bir oyun sonucu değil: 1, =, 0, W, D, L, + veya - olmalı
trf-bye-unknown = “{ $found }” F, H veya Z gibi bir bye türü değil
trf-plays-self = { $number } numaralı oyuncu { $round }. turda kendisiyle eşleşmiş
trf-not-mutual = { $number } numaralı oyuncu { $round }. turda { $opponent } numaralı oyuncuyla karşılaşıyor, ancak { $other }. satırda böyle yazmıyor
trf-same-colour = { $other }. satırdaki { $opponent } numaralı oyuncu { $round }. turda aynı renkle oynuyor
trf-results-clash = { $round }. turdaki “{ $own }” sonucu, rakibin { $other }. satırdaki “{ $theirs }” sonucuyla uyuşmuyor
trf-two-byes = { $number } eşleştirme numarasının { $round }. turda zaten başka türde bir bye kaydı var
trf-past-last-round = bu { $round }. tur, ancak son tur { $last }. tur
trf-points-differ = { $number } numaralı oyuncunun puanı { $given } yazılmış, ancak turların toplamı { $counted }
trf-points-differ-hint = puanı veya sonuçları düzeltin; oyunlar 1, 0.5 ve 0 olarak puanlanmıyorsa 162 kaydını ekleyin
trf-points-code-unknown = “{ $found }” puan verilebilecek bir sonuç değil
trf-points-by-colour = beyaz ve siyah için farklı puanlar desteklenmiyor
trf-points-out-of-order = galibiyet yenilgiden fazla puan getirmeli, beraberlik de ikisinin arasında olmalı
trf-unknown-result-value = bilinmeyen sonuç yalnızca beraberlik sayılabilir
trf-unusual-points = 299 kaydı yalnızca ceza veya ek puan olarak desteklenir: sonuç türü olmamalı, tek tur ve oyuncular belirtilmeli
trf-baku-points = Bakü hızlandırmasında galibiyet iki beraberlik değerinde, yenilgi sıfır olmalı
trf-born-unread = “{ $found }” bir doğum tarihi değil, alınmadı
trf-points-not-first = dosyada öyle olmasa da sıralama önce puana göre yapılacak
trf-renumbered = dosya oyuncuları satır sırasına göre diziyor (XXC rank), başlangıç numaraları da bu sırayı izler
trf-tiebreak-dropped = “{ $code }” eşitlik bozma ölçütü desteklenmiyor, alınmadı
trf-foreign-system = dosyanın eşleştirme sistemi (“{ $system }”) desteklenmiyor
trf-foreign-system-hint = 2026 Hollanda sistemiyle eşleştirmek için 192 kaydına FIDE_DUTCH yazın
trf-one-player = dosyada tek oyuncu var
trf-too-few-present = { $round }. turda ikiden az oyuncu hazır
trf-rounds-unstated = dosyada tur sayısı belirtilmemiş, oysa son turun kendine özgü kuralları var
trf-rounds-unstated-hint = “142 9” gibi bir satır ekleyin
trf-no-round-left = eşleştirilecek tur kalmadı: { $last }. tur son turdur
trf-first-colour-unstated = dosyada başlangıç rengi belirtilmemiş
trf-first-colour-unstated-hint = kurayla belirleyip “152 W” veya “152 B” satırını ekleyin
trf-result-missing = { $round }. turda { $white } ve { $black } numaralı oyuncular arasındaki oyunun sonucu yok
trf-result-missing-hint = sonucu iki hücreye de girin; oyun ertelendiyse bu hücrelere ? yazın
trf-off-the-table = önceki turlar Berger tablosuna uymadığından tablo { $white } ve { $black } numaralı oyuncuları yeniden eşleştirirdi
trf-points-unwritable = { $points } değeri TRF biçiminde puana ayrılan dört sütuna sığmıyor
trf-loses-knockout = TRF biçiminde olimpik sistem yok: dosya oyunları listeler, ancak eşleştirmeye devam edilemez
trf-loses-variant = TRF hangi oyunun oynandığını belirtmez
trf-loses-colour-rule = TRF bu turnuvanın renk kuralını belirtemez, bu yüzden bir eşleştirme motoru başka renkler verebilir
trf-loses-wishes = TRF biçiminde tercih yok: mümkünse ayrı tutulacak oyuncuların karşılaşması yasak olarak yazılır
trf-loses-withdrawals = TRF çekilmenin döner turnuvaya etkisini belirtemez, bu yüzden başka programlar farklı sıralayabilir
trf-loses-postponed = ertelenen { $count } oyunun sonucu “?” olarak yazılır; bazı programlar bunu kabul etmez
trf-loses-disqualified = diskalifiye edilen { $count } oyuncu çekilmiş olarak yazılır
trf-loses-decisions = ekstra maçlar, kuralar ve hakem kurulu kararları yalnızca oyuncuların sırasına yansır
trf-loses-long-names = { $count } ad { $limit } karaktere kısaltılır
trf-loses-long-titles = { $count } oyuncunun üç harften uzun unvanı veya federasyonu yazılmaz
trf-check-agrees = { $path }: { $count ->
        [0] henüz eşleştirilmiş tur yok
        [one] { $count } tur kurallara uygun eşleştirilmiş
       *[other] { $count } turun tümü kurallara uygun eşleştirilmiş
    }
trf-check-differs = { $path }: { $round }. tur farklı
trf-check-in-file = dosyada: { $pairs }
trf-check-by-rules = kurallara göre: { $pairs }
trf-check-failed = { $count ->
        [1] dosya denetimden geçemedi
       *[other] { $count } dosyadan { $failed } tanesi denetimden geçemedi
    }
trf-check-no-legal-round = { $round }. tur için kurallara uygun eşleştirme yok
trf-engine-usage = eşleştirme motoruna bir dosya ile -p veya -c verilmeli
trf-engine-failed = eşleştirme motoru beklenmeyen bir hatayla durdu
log-imported = { $name } içe aktarıldı: { $players } oyuncu, { $rounds } eşleştirilmiş tur
import-unknown-kind = bu ne TRF dosyası ne de oyun kaydı
import-unknown-kind-hint = oyuncu listesi turnuvanın oyuncuları bölümünde içe aktarılır
import-other-system = dosyadaki turnuva ({ $declared }) başka bir sistemle ({ $asked }) içe aktarılamaz
import-too-long-for-system = dosyadaki tur sayısı ({ $rounds }), bu sistemde ({ $system }) { $players } oyuncuyla oynanabilecek olandan fazla
import-name-taken-hint = içe aktarılan turnuvaya başka bir ad verin
import-foreign-system = dosyanın eşleştirme sistemi (“{ $system }”) desteklenmiyor: mevcut turlar korunur, sonrakiler toguz kurallarıyla eşleştirilir
import-taken-as-finished = dosyada tur sayısı belirtilmediğinden { $last }. tur son tur sayıldı
import-rounds-unstated = dosyada tur sayısı belirtilmemiş
import-tiebreak-misfit = “{ $code }” eşitlik bozma ölçütü bu sistemde uygulanmaz, alınmadı
import-colour-drawn = dosyada başlangıç rengi belirtilmediğinden kurayla belirlendi
import-people-joined = { $count } oyuncu etkinlik dosyasında zaten vardı: { $names }
import-people-doubtful = { $count } oyuncu, etkinlik dosyasında adaşı olduğu hâlde yeni kişi olarak eklendi: { $names }
trf-rounds-count = { $problem }; turlar esas alındı
trf-more-totals-differ = turlarıyla uyuşmayan diğer toplamlar: { $count }
trf-bye-from-points = { $number } numaralı oyuncunun { $round }. turu boş ve puanı bir bye gösteriyor, bu yüzden şöyle okundu: { $bye }
