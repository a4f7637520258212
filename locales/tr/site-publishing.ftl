site-files-stuck = { $path } içindeki { $count } dosya güncellenemedi; diğerlerinin tümü yayımlandı
site-files-stuck-hint = dosyayı açık tutan programı kapatıp yeniden yayımlayın
site-then-failed = site yayımlandı, ancak “{ $command }” komutu başarısız oldu: { $cause }
site-then-failed-hint = komutu ve internet bağlantısını denetleyin
site-zip-failed = site paketlenemiyor: { $cause }
