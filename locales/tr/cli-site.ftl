cli-site-print-no-address-hint = --address example.org/cup biçiminde verin
cli-site-past-left-out = Kendi sayfaları olmayan geçmiş turnuvalar: { $count }. Yayımlamak için --all ekleyin.
site-then-failed = site yayımlandı, ancak “{ $command }” komutu başarısız oldu: { $cause }
site-then-failed-hint = komutu ve internet bağlantısını denetleyin
