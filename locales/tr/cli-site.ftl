cli-site-print-no-address-hint = --address example.org/cup biçiminde verin
cli-site-past-left-out = Kendi sayfaları olmayan geçmiş turnuvalar: { $count }. Yayımlamak için --all ekleyin.
