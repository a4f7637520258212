## The log

desk-redo = Yinele
desk-nothing-to-undo = Burada geri alınacak bir şey yok.
desk-log-older = Önceki değişiklikler

## Copies

desk-copy = Doğrulanmış kopyayı indir
desk-copy-help = Her turdan sonra bir kopyayı USB belleğe kaydedin. Etkinliğin tamamı bu tek dosyadadır.
desk-unreadable = { $name } okunamıyor. Kopyalarından birini geri yükleyin.
desk-backups-help = Her eşlendirmeden önce aynı diske bir yedek alınır. Her biri son değişikliğiyle gösterilir.
desk-backup-unreadable = Bu dosya okunamıyor.
desk-backup-replaced = geri yüklemeden önce
desk-restore = Geri yükle
desk-restore-own = Kendi kopyanızı geri yükleyin
desk-restore-own-help = Önce neyin değişeceğini görürsünüz.
desk-restore-question = Etkinliğin yerine bu kopya konsun mu?
desk-restore-other = Bu, açık etkinliğin önceki bir durumu değil. Başka bir etkinlik ya da başka yerde değiştirilmiş bir kopya olabilir.
desk-restore-results = Kaybolacak sonuçlar: { $count }
desk-restore-changes = Bu kopyadan sonraki değişiklikler: { $count }
desk-restore-kept = Şimdiki dosya yedekler arasında saklanır; ona geri dönebilirsiniz.
desk-restore-not = Olduğu gibi bırak

## Checking the file

desk-check = Etkinliği denetle
desk-check-sound = Dosya sağlam: tamamı okundu ve denetlendi.
desk-check-unsound = Etkinlikte toguz'un asla yazmadığı bir şey var. Daha önceki bir yedeği geri yükleyin.
