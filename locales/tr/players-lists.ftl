### Model-translated from locales/en.

field-number = numara
field-name = ad soyad
field-surname = soyad
field-given-name = ad
field-rating = reyting
field-club = kulüp
field-region = il
field-born = doğum tarihi
field-sex = cinsiyet
field-title = unvan
field-federation = federasyon
field-fixed-board = sabit masa
field-start-number = başlangıç numarası
list-read-workbook = { $kind } çalışma kitabının “{ $sheet }” sayfası okundu.
list-other-sheets = { $count ->
        [one] Diğer sayfa okunmadı: { $sheets }.
       *[other] Diğer sayfalar okunmadı: { $sheets }.
    }
list-read-text = Hücreleri { $separator } ile ayrılmış { $encoding } metni olarak okundu.
list-commas = virgül
list-semicolons = noktalı virgül
list-tabs = sekme
list-bars = dikey çizgi
list-read-lines = Her satırında bir ad bulunan { $encoding } metni olarak okundu.
list-header = { $above ->
        [0] Sütun başlıkları { $row }. satırda.
       *[other] Sütun başlıkları { $row }. satırda. Üstündeki { $above } satır liste başlığı sayılıp atlandı.
    }
list-columns = Okunan sütunlar: { $columns }.
list-column = { $field } için { $column }
list-columns-ignored = Okunmayan sütunlar: { $columns }.
list-columns-dropped = Kimlik numaraları asla saklanmadığından alınmayan sütunlar: { $columns }.
list-month-first = Eğik çizgili tarihler, birkaçı başka sıraya uymadığından ay önce gelecek biçimde okundu.
list-column-rival = { $taken } sütunu okundu, { $other } sütunu okunmadı
list-row-left-out = { $row }. satır bir oyuncu olmadığından atlandı: “{ $text }”
list-row-is-header = { $row }. satır da başlık satırı olduğundan atlandı
list-lost-letters = { $row }. satır: dosya kaydedilirken “{ $name }” adındaki bazı harfler kaybolmuş olabilir; listeyi XLSX olarak isteyin
list-empty = listede oyuncu yok
list-unknown-kind = bu dosya, toguz ile okunabilecek bir kayıt listesi değil
list-damaged = çalışma kitabı bozuk
list-save-again-hint = dosyayı bir hesap tablosu programında açıp tabloyu XLSX, XLS, ODS veya CSV olarak kaydedin
list-has-password = çalışma kitabı parolayla kilitli
list-has-password-hint = dosyayı bir hesap tablosu programında açıp parolasız bir kopyasını kaydedin
list-has-no-sheets = bu bir metin dosyası, seçilecek sayfası yok
list-sheet-unknown = çalışma kitabında “{ $sheet }” diye bir sayfa yok
list-sheets-hint = şunlardan birini seçin: { $sheets }
list-no-name-column = listede başlığı adları belirten bir sütun yok
list-no-name-column-hint = sütuna “Adı Soyadı” başlığını verin veya hangi sütunda ne olduğunu belirtin
list-row-has-cells = { $row }. satırda birden çok hücre var, yani bu düz bir ad listesi değil
list-column-unknown = listede “{ $column }” diye bir sütun yok
list-column-is-id = { $column } sütununda kimlik numaraları var; bunlar asla saklanmaz
list-open-quote = { $row }. satırda açılan tırnak kapatılmamış
list-open-quote-hint = tırnağı kapatın veya silin, sonra listeyi yeniden içe aktarın
list-bad-rows = listede { $count } hatalı satır olduğundan hiçbir şey aktarılmadı
list-bad-rows-hint = listeyi düzeltip yeniden içe aktarın veya bir sütunu tümüyle dışarıda bırakın
list-fault = { $row }. satır, { $column } sütunu: { $problem }
list-row-too-wide = bu satırda başlık satırından fazla hücre var; virgül içeren değeri tırnak içine alın
list-unpacks-too-large = çalışma kitabı açıldığında bu boyuttaki bir dosya için geçerli { $megabytes } MB sınırını aşıyor
list-sheet-too-large = sayfa çok büyük: en çok { $rows } satır, { $columns } sütun ve { $cells } hücre olabilir
list-too-many-people = liste, etkinlik başına { $limit } kişi sınırını aşıyor
list-too-large-hint = yalnızca oyuncu tablosunu yeni bir dosyaya kopyalayın
value-no-name = ad eksik
value-not-name = “{ $text }” bir ad değil
value-not-rating = “{ $text }” bir reyting değil; en çok { $limit } olan bir tam sayı, reytingi olmayanlar için 0 yazın
value-not-sex = “{ $text }” bir cinsiyet değil; m (erkek) veya f (kadın) yazın
value-not-date = “{ $text }” bir doğum tarihi değil; 27.03.2011, 2011-03-27 veya 2011 biçiminde yazın
value-short-year = “{ $text }” tarihinde yıl iki haneli; dört haneyi de yazın
value-too-long = “{ $text }” { $limit } karakterden uzun
value-undecodable = “{ $text }” içinde çözülemeyen harfler var
value-holds-id = metinde kimlik numarasına benzeyen bir şey var; kimlik numaraları asla saklanmaz
field-group = grup
field-role = görev
field-plays = { $speed } oynar
list-ratings-unread = { $column } sütunu reytinge benziyor ama okunmadı
list-in-sheet = “{ $sheet }” sayfası: { $problem }
list-label-sex = { $row }. satır, “{ $text }”, altındaki satırların cinsiyetini belirtiyor: { $sex }.
list-sheet-sex = Sayfanın adı satırlarının cinsiyetini belirtiyor: { $sex }.
list-short-years = İki haneli yıl, gelecekte olmayan en yakın yıl olarak okundu: “{ $text }” { $born } demektir.
list-row-is-staff = { $row }. satır bir antrenör veya görevli, bu yüzden alınmadı: “{ $text }”
list-hidden-row = { $row }. satır gizli, bu yüzden alınmadı: “{ $text }”
list-hidden-column = { $column } sütunu gizli, bu yüzden alınmadı
list-hidden-sheets = gizli sayfalar alınmadı: { $sheets }
list-not-a-board = { $row }. satır: “{ $text }” bir masa numarası değil, bu yüzden oyuncu yedek olarak alındı
list-cell-unshown = { $row }. satır, { $column } sütunu: hücrede bir hata ya da değeri olmayan bir formül var, bu yüzden ondan bir şey okunmadı
list-more-warnings = bu türden diğer uyarılar: { $count }
list-many-bad-rows = listede o kadar çok hatalı satır var ki okuma { $count } tanesinden sonra durdu; hiçbir şey içe aktarılmadı
list-too-many-sheets = çalışma kitabında { $limit } sayfadan fazlası var; tümünü okumanın sınırı budur
list-preset-unknown = “{ $text }”, sex=m veya region=Almaty gibi bir bilgi ve değeri değil
value-unshown = hücrede bir hata ya da değeri olmayan bir formül var
value-lone-ditto = denden işaretinin üstünde değer yok
value-not-tick = “{ $text }” ne evet ne hayır; + yazın ya da hücreyi boş bırakın
