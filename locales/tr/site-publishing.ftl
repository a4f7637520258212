site-files-stuck = { $path } içindeki { $count } dosya güncellenemedi; diğerlerinin tümü yayımlandı
site-files-stuck-hint = dosyayı açık tutan programı kapatıp yeniden yayımlayın
site-zip-failed = site paketlenemiyor: { $cause }
