author-command-line = komut satırı
author-chief = başhakem
player-gone = bu oyuncu artık { $tournament } turnuvasında değil
tournament-gone = bu turnuva artık bu etkinlikte yok
file-replaced = { $path } dosyasının yerini başka bir dosya aldı
file-replaced-hint = hiçbir şey değişmedi; doğru etkinlik olduğunu denetleyip yeniden başlayın
