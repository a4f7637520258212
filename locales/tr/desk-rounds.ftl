## A tournament and its settings

desk-tournament-name = Turnuvanın adı
desk-tournament-name-example = Bahar Kupası
desk-create = Turnuvayı oluştur
desk-create-help = Bunların hepsi 1. tur eşleştirilene kadar değiştirilebilir.
desk-more-settings = Diğer ayarlar
desk-by-the-rules = kurallara göre
desk-setting-fixed = Bir tur eşleştirildiği için sabit
desk-apply = Uygula
desk-also-settings = Aynı değişiklikleri diğer turnuvalarda da yap
desk-also-timetable = Bu programı diğer turnuvalara da ver
desk-tick-all = Tümü ya da hiçbiri
desk-timetable-help = Gün önceki turla aynıysa boş bırakın.
desk-day = Gün
desk-rename = Yeniden adlandır
desk-delete-tournament = Turnuvayı sil
desk-delete-tournament-help = Kişiler etkinlikte kalır ve silme geri alınabilir.

## A final

desk-final = Final oluştur
desk-final-help = En iyi oyuncular derecelerine göre sıralanarak devam eder. Olimpik sistemde aynı gruptakiler karşı yarılarda başlar.
desk-final-best = Her birinden kaç kişi çıkar
desk-final-from = Şu turnuvalardan

## The event

desk-details-help = Bunlar sitenin, çıktıların ve diplomaların başında yer alır.
desk-event-name = Etkinliğin adı
desk-event-place = Şehir veya salon
desk-event-dates = Tarihler
desk-logo = Logo
desk-logo-remove = Logoyu kaldır
desk-hall-message = Salona duyuru
desk-hall-message-help = Siz silene kadar salon ekranında kalır.

## Pairing a round

desk-pair-round = { $round }. turu eşleştir
desk-pair-options = Seçenekler
desk-pair-hold = Salon görmeden önce kontrol edeyim
desk-pair-all-rounds = Herhangi bir sırayla oynanmak üzere bütün turları birden aç
desk-pair-fixed = Önce bunları oturt, kalanları eşleştir
desk-bye-holder = Bye
desk-held-help = Siz gösterene ya da bir oyun oynanana kadar sitede ve salon ekranında yer almaz.
desk-hold = Salondan gizle
desk-release = Salona göster
desk-unpair = { $round }. turu geri al
desk-unpair-rounds = { $first }–{ $last }. turları geri al
desk-print-pairings = Eşleştirmeleri yazdır
desk-papers = Yazdır:
desk-paper-boards = masaya göre
desk-paper-names = ada göre
desk-paper-slips = sonuç fişleri
desk-paper-sheets = notasyon kâğıtları
desk-unseated = Bu turda yeri olmayanlar:
desk-choose-a-name = Neden o masada olduğunu görmek ya da yerini değiştirmek için bir ad seçin.
desk-nobody-yet = Henüz kimse kaydolmadı.

## One player's seat

desk-all-boards = Bütün masalar
desk-why-not = Neden şu rakiple değil
desk-explain = Açıkla
desk-by-hand = Elle değiştir
desk-by-hand-help = Diğer masalar aynı kalır. Bir kural bozulacaksa hangisi olduğu söylenir ve önce size sorulur.
desk-other-player = Kiminle
desk-swap = Rakipleri değiştir
desk-seat-together = Ona karşı beyazla oynat
desk-seat-late = Bye alan oyuncuyla oturt
desk-give-bye = Bye'ı bu oyuncuya ver
desk-seat-out = Bu turdan çıkar
desk-forfeit-games = Açık oyunlarını hükmen kaybettir
desk-forfeit-games-help = Sonucu olmayan her oyunu hükmen yenilgi olarak yazılır.

## Keeping apart

desk-keep-apart = Oyuncuları ayrı tut
desk-let-meet = Karşılaşabilsinler
desk-apart-who = Kimler karşılaşmasın
desk-apart-club = Aynı kulübün oyuncuları
desk-apart-region = Aynı ilin oyuncuları
desk-apart-federation = Aynı ülkenin oyuncuları
desk-apart-group = Seçeceğim oyuncular
desk-apart-name = Grubun adı, örneğin Kardeşler
desk-apart-wish = Tur başka türlü eşleştirilemiyorsa karşılaşabilirler
desk-from-round = İlk tur
desk-to-round = Son tur
desk-to-the-end = sonuna kadar

## Lots

desk-lots = Kurayla başlangıç numaraları
desk-lots-help = Numaralar bundan sonra reytinge bakılmaksızın çekildiği gibi kalır.
desk-lots-draw = Kurayı çek
desk-lots-in-hall = Ya da salonda çektikleri numaraları yazın
desk-lot-twice = { $number } numarası başkasında

## Play-offs

desk-who-goes-on = Kim tur atlıyor: { $first } mi, { $second } mi?
desk-decided-by = Nasıl belirlendi
desk-goes-on = { $name } tur atlıyor
desk-round-more = Diğer
desk-why-not-others = Neden diğerleriyle değil
desk-all-pairings = Birden çok turnuvayı eşlendir veya yazdır
desk-pair-ticked = İşaretlileri eşlendir
desk-nothing-to-pair = Hiçbir turnuvada oynanacak tur yok.
