### Model-translated from locales/en.

demo-event = Nevruz Kupası
demo-swiss = Klasik Açık
demo-swiss-clock = oyuncu başına 60 dakika
demo-blitz = Blitz Ustaları
demo-teams = Bölgeler Takım Kupası
demo-practice = Alıştırma Hızlısı
demo-main-prize = Genel
demo-girls = Kızlar
demo-under = { $age } yaş altı
log-demo = Örnek etkinlik oluşturuldu
demo-not-ours = { $path } içinde demonun oluşturmadığı bir şey var
demo-not-ours-hint = demo için başka bir klasör belirtin
