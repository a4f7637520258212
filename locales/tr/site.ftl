### Model-translated from locales/en.

site-template-broken = { $path }, { $line }. satır: { $cause }
site-templates-broken = { $path } içindeki şablonlar kullanılamıyor
site-template-broken-hint = şablonu düzeltin veya yerleşik olanı kullanmak için silin
site-template-unused = { $path } kullanılmıyor
site-templates-missing = { $path } diye bir şablon klasörü yok
site-templates-too-many = { $path } içindeki dosya sayısı şablon klasörü sınırını ({ $limit }) aşıyor
site-templates-hint = klasörün adını kontrol edin
site-workbook-failed = çalışma kitabı oluşturulamıyor: { $cause }
site-workbook-failed-hint = bunun yerine CSV olarak yazın
site-workbook-contents = İçindekiler
site-publishing = Yayımlanıyor
site-published = { $path } yayımlandı (yazılan dosya: { $written }, değişmeyen: { $unchanged }, silinen: { $removed })
site-watching = Değişiklikler izleniyor; durdurmak için Ctrl+C. Salon ekranı: { $path }
site-not-a-folder = { $path } bir dosya, site için klasör gerekir
site-files-foreign = { $path } içinde sitenin ihtiyaç duyduğu, ancak toguz tarafından yazılmamış { $count } dosya var; hiçbir şey yayımlanmadı
site-files-foreign-hint = engel olan dosyaları taşıyın veya başka bir klasöre yayımlayın
site-file-edited = { $path } yayımlandıktan sonra düzenlendiği için olduğu gibi bırakıldı; yeniden yayımlanması için silin
site-templates-copied = { $count } dosya { $path } klasörüne kopyalandı
log-details-set = Etkinlik bilgileri değiştirildi
site-logo-unknown = { $path } tarayıcıların gösterebileceği bir resim değil
site-logo-unknown-hint = PNG, JPEG, GIF, WebP veya SVG olarak kaydedin
site-print-not-pdf-hint = bir .html dosyası yazın, tarayıcıda açın, Yazdır ve ardından PDF olarak kaydet seçeneğini seçin
site-print-unfinished = { $tournament } bitmediğinden henüz başarı belgesi yok
site-print-provisional = { $tournament } bitmediğinden sonuç tutanağı kesin değil
site-print-no-boards = { $tournament } turnuvasının { $round }. turunda masa yok
