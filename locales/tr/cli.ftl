## common.ftl

cli-tournament-none-hint = { $toguz } new "Bahar Açık" --system swiss --rounds 7
cli-tournament-choose-hint = -t ile adını veya adının bir bölümünü yazarak birini seçin
output-binary-hint = bir dosya adı verin: -o report.xlsx
output-format-unknown-hint = adı .csv, .json, .html, .xlsx veya .txt ile bitirin ya da --format verin

## demo.ftl

demo-done =
    { $page } sayfasını tarayıcıda açın.
    Etkinlikte komutları denemek için: toguz -f { $path } status

## dutch.ftl

cli-dutch-dead-end-hint = `{ $toguz-t } pair --allow-breach` turu bu ihlalle eşleştirir ve ihlali günlüğe işler

## event.ftl

cli-file-missing-hint = { $toguz } new ile oluşturun veya -f FILE ile başka bir dosya belirtin
cli-file-foreign-hint = etkinlik dosyasını -f FILE ile belirtin; TRF dosyalarını ve oyun kayıtlarını toguz import okur
cli-file-damaged-hint = { $toguz } restore yerine konabilecek yedekleri listeler
cli-file-impossible-state-hint = hiçbir şey değişmedi; { $toguz } doctor etkinliği denetler
cli-setting-fixed = --{ $flag } bir tur eşleştirildikten sonra değiştirilemez
cli-setting-fixed-hint = turları { $toguz-t } unpair ile geri alın veya yeni bir turnuva oluşturun
cli-tournament-name-taken-hint = başka bir ad veya -f FILE ile başka bir etkinlik dosyası seçin
cli-tournament-has-results-hint = yine de silmek için --force ekleyin; { $toguz } undo geri getirir
cli-rounds-not-swiss-hint = --rounds seçeneğini çıkarın: tur sayısını oyuncu sayısı belirler
cli-rounds-out-of-range-hint = --rounds için { $least } ile { $most } arasında bir değer verin
cli-undo-blocked-hint = { $toguz } { $direction } --latest etkinliğin tüm değişikliklerinde sırayla ilerler; { $toguz } log bunları gösterir
cli-backup-exists-hint = başka bir ad seçin veya üzerine yazmak için --force ekleyin
restore-no-backups-hint = kendi kopyanızı belirtin: { $toguz } restore FILE
restore-newest-hint = { $toguz } restore "{ $path }" en yenisini geri getirir
cli-undo-latest-hint = ya da herhangi birindeki en yakın değişiklik için --latest ekleyin

## games.ftl

cli-records-more-unverified = { $count } notasyon kâğıdı daha doğrulanmadı; “{ $toguz-t } sheet list” hepsini gösterir
cli-check-other-variant = bu hamleler --game { $variant } ile oynatılabiliyor
fix-undecided = { $path }, { $line }. satır: birden çok düzeltme uyuyor, ilki uygulandı; başkasını --repair ile seçin
fix-no-name-hint = bir ad verin: --fix=mended.txt
fix-one-target-hint = yalnızca --fix yazın; düzeltilen her dosya aslının yanına kaydedilir
export-no-games-hint = yalnızca sonuçları yazmak için --all-results ekleyin
cli-sheet-repair-hint = düzeltmeyi numarasıyla kabul edin: --repair 1
cli-sheet-no-repair-hint = --repair seçeneğini çıkarın
cli-sheet-force-hint = --force metni olduğu gibi saklar ve doğrulanmadı olarak işaretler
cli-sheet-which-hint = birini seçin: --by white veya --by black
cli-sheet-exists-hint = --replace ekleyin ya da --by white veya --by black ile iki oyuncunun kâğıdını da saklayın
cli-sheet-fits-several = etiketleri birden çok masaya uyuyor, Round etiketi veya --round gerekir
cli-sheets-none-attached-hint = “toguz check” oyundaki hatayı gösterir, “{ $toguz-t } sheet attach” ise etiket gerektirmez
cli-sheets-undecided-hint = oyunculara sorun, sonra doğru metni --replace ile ekleyin

## players-lists.ftl

cli-list-other-sheets = { $count ->
        [one] Diğer sayfa okunmadı: { $sheets }. Onu --sheet ile seçebilirsiniz.
       *[other] Diğer sayfalar okunmadı: { $sheets }. Birini --sheet ile seçebilirsiniz.
    }
cli-list-has-no-sheets = bu bir metin dosyası, --sheet ile seçilecek sayfası yok
cli-list-sheets-hint = --sheet ile şunlardan birini seçin: { $sheets }
cli-list-no-name-column-hint = sütuna “Adı Soyadı” başlığını verin veya hangi sütunda ne olduğunu belirtin: --map name=B --map rating=C
cli-list-bad-rows-hint = listeyi düzeltip yeniden içe aktarın veya bir sütunu tümüyle dışarıda bırakın, örneğin --map born=none
cli-value-undecodable = “{ $text }” içinde çözülemeyen harfler var; --encoding seçeneğini deneyin

## players.ftl

cli-person-reused = { $person } etkinlikte zaten var, aynı kişi sayıldı. Adaşıysa işlemi geri alıp --new ile ekleyin.
cli-late-after-last-hint = bir tur daha oynatmak için: { $toguz-t } tournament set --rounds { $rounds }
cli-players-fixed-hint = ayrılan oyuncuyu turnuvadan çekin; oyuncuları değiştirmek için “{ $toguz-t } unpair” ile eşleşmeleri geri alın
cli-players-too-many-hint = listeyi “{ $toguz } people import” ile içe aktarıp “{ $toguz } people split” ile bölün
cli-check-in-needed = Eşleştirilmesi için oyuncu yoklama vermeli: { $toguz-t } player check-in { $number }
cli-check-in-unused-hint = önce gelenlerin yoklamasını alın: { $toguz-t } player check-in 1 2 3
cli-duplicate-likely = { $first } ile { $second } aynı kişi olabilir; öyleyse: { $command }
cli-duplicates-more = { $count } çift daha aynı kişi olabilir; “{ $toguz } people duplicates” hepsini listeler
cli-duplicates-note = İki kişi adaş olabilir. Bir çift aynı kişiyse ikisini de “{ $toguz } people merge” komutuna verin.
cli-duplicates-note-players = İki kişi adaş olabilir. Bir çift aynı kişiyse ikisini de “{ $toguz-t } player merge” komutuna verin.
cli-merge-unlike-hint = numaraları kontrol edin, her birleştirme onları kaydırabilir; aynı kişiyse --force ekleyin
cli-person-ambiguous-add-hint = hangisi olduğunu --born veya --club ile belirtin ya da --new ile başka birini ekleyin
cli-person-is-entered-hint = oyuncuyu “{ $toguz-t } player remove PLAYER” ile her turnuvadan silin
cli-people-too-many-hint = bir bölümünü -f ile başka bir etkinlik dosyasında tutun
cli-split-no-born = { $name } doğum tarihi olmadığından hiçbir grupta değil: { $toguz } people edit { $id } --born YEAR
cli-split-no-sex = { $name } cinsiyeti girilmediğinden hiçbir grupta değil: { $toguz } people edit { $id } --sex m/f
cli-split-no-born-or-sex = { $name } doğum tarihi ve cinsiyeti girilmediğinden hiçbir grupta değil: { $toguz } people edit { $id } --born YEAR --sex m/f
cli-split-no-group = { $name } (kişi no. { $id }) { $age } yaşında ve hiçbir gruba uymuyor; --ages içindeki “open” kalan herkesi alır
cli-split-nobody-hint = kişileri “{ $toguz } people import” ile içe aktarın, --ages ve --year değerlerini kontrol edin

## ranking-awards.ftl

cli-category-no-condition-hint = --sex, --under, --over, --min-rating, --max-rating, --club veya --region verin
cli-teams-apart-without-teams = takım arkadaşları ancak turnuvada takım varsa ayrı tutulur: --teams club veya --teams region verin

## ranking-standings.ftl

cli-settle-drawn-already-hint = önce --cancel ile kararı geri alın
cli-settle-knockout-hint = berabere biten maçın galibini { $toguz-t } advance PLAYER ile belirtin

## ranking-tiebreaks.ftl

cli-tiebreak-misfit-hint = bu ölçütü --tiebreaks listesinden çıkarın

## results.ftl

cli-result-same-hint = sonuç aynı, girilecek bir şey yok; hamleler { $toguz-t } sheet attach ile eklenir
cli-result-which-round-hint = hangi tur olduğunu belirtin, örneğin --round { $round }
cli-adjustment-no-reason-hint = --reason ile belirtin
enter-nothing-to-take-back-hint = daha önceki bir değişikliği { $toguz-t } undo geri alır

## rounds-hand.ftl

cli-hand-breaks-rules-hint = yine de yapmak için --force ekleyin; günlüğe işlenir
cli-hand-not-swiss-hint = 1. turdan önce { $toguz-t } lots numaraları belirler; sonrasında { $toguz-t } postpone bir oyunu erteler
cli-hand-no-bye-hint = { $toguz-t } seat pair { $number } OTHER geç gelen iki oyuncuyu eşleştirir, { $toguz-t } seat bye { $number } bu oyuncuya bye verir
cli-postpone-result-later = Oynandığında: { $toguz-t } result { $board } RESULT --round { $round }
cli-forfeit-still-in = { $name } hâlâ turnuvada. Ayrıldıysa: { $toguz-t } player withdraw { $number }
cli-unpair-has-results-hint = yine de yapmak için --force ekleyin; İsviçre sisteminde { $toguz-t } seat masaları tek tek değiştirir
cli-unpair-results-gone = { $count } sonuç silindi; { $toguz-t } undo geri getirir
cli-apart-bad-rounds-hint = --from ve --to değerlerini sırayla, { $least } ile { $most } arasında verin
cli-apart-nobody = bu, şimdilik başka kimseyi ayrı tutmuyor; { $toguz-t } player list kulüpleri ve illeri gösterir

## rounds-knockout.ftl

cli-knockout-level-hint = galibi belirtin: { $toguz-t } advance { $number }
cli-qualify-too-few-hint = daha küçük bir --best verin
cli-qualify-tie-hint = { $toguz-t } settle ile ekstra maç veya karar kaydedin ya da başka bir --best verin

## rounds.ftl

cli-pair-rounds-chosen = Tur sayısı belirtilmediğinden toguz { $players } oyuncu için { $rounds } tur seçti. Değiştirmek için: { $toguz-t } tournament set --rounds N
cli-pair-forfeited-last = { $round }. turda hükmen yenilen { $count } oyuncu yine eşleştirildi: { $names }; ayrılan varsa { $toguz-t } unpair ve { $toguz-t } player withdraw komutlarını kullanıp yeniden eşleştirin
cli-pair-boards-overlap = { $tournaments } aynı masa numaralarını kullanıyor; salon ortaksa { $toguz-t } tournament set --first-board N ile her birine ayrı numaralar verin
cli-pair-past-last-hint = { $toguz-t } standings sıralamayı gösterir, { $toguz-t } tournament set --rounds { $rounds } bir tur ekler
cli-pair-absent-hint = { $toguz-t } player list çekilenleri, bye alanları ve yoklama vermeyenleri gösterir
cli-pair-check-in-hint = gelenlerin yoklamasını alın veya { $toguz-t } tournament set --check-in no komutundan sonra herkesi eşleştirin
cli-pair-bye-even-field-hint = bir oyuncuyu tur dışında bırakmak için: { $toguz-t } bye PLAYER --round { $round } --points full
cli-pair-schedule-too-long-hint = oyuncuları gruplara ayırın veya İsviçre sistemiyle oynatın: { $toguz-t } tournament set --system swiss
cli-rounds-too-many = { $players } oyuncu için { $rounds } tur çok fazla: { $most }. turdan sonra herkes herkesle oynamış olur; { $toguz-t } tournament set --rounds N ile değiştirin
cli-baku-hint = --acceleration none verin ya da --points 1,0.5,0 veya 2,1,0 ile İsviçre sistemi oynatın
cli-match-games-not-knockout-hint = --match-games seçeneğini çıkarın; çift döner turnuvada her çift iki oyun oynar

## site.ftl

cli-site-template-unused = { $path } kullanılmıyor; `toguz templates DIR` kullanılan adları ve klasörleri gösterir
cli-site-templates-hint = adı kontrol edin; `toguz templates DIR` başlangıç için bir klasör oluşturur

## trf.ftl

trf-engine-usage-hint = toguz --dutch FILE -p [OUT] veya toguz --dutch FILE -c
cli-trf-dead-end-hint = { $toguz } import FILE
cli-trf-no-round-left-hint = toguz trf check FILE
cli-import-unknown-kind-hint = oyuncu listesi turnuvaya “{ $toguz-t } player import” ile aktarılır
cli-import-name-taken-hint = içe aktarılan turnuvaya --name ile başka bir ad verin
cli-import-taken-as-finished = dosyada tur sayısı belirtilmediğinden { $last }. tur son tur sayıldı; devam etmek için “{ $toguz-t } tournament set --rounds N” kullanın
cli-import-rounds-unstated = dosyada tur sayısı belirtilmemiş; eşleştirmeden önce “{ $toguz-t } tournament set --rounds N” kullanın
cli-import-people-doubtful = { $count } oyuncu, etkinlik dosyasında adaşı olduğu hâlde yeni kişi olarak eklendi (“{ $toguz } people merge” iki kişiyi birleştirir): { $names }

## A whole command

command-for-event = { $toguz } { $words }
command-for-tournament = { $toguz-t } { $words }
