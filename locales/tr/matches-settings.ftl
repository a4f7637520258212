## Settings of team matches

topic-matches = Takım maçları
setting-boards = Maçtaki masa sayısı
setting-boards-help = Takımlar bu kadar masada karşılaşır. Verilmezse turnuva bireyseldir
setting-match-points = Maç puanı
setting-match-points-help = Kazanılan, berabere biten ve kaybedilen maçın puanları
setting-primary = Birincil puan
setting-primary-help = Takımların eşleştirildiği ve sıralandığı puan türü
choice-game-points = Oyun puanı
setting-board-colours = Masalardaki renkler
setting-board-colours-help = 1. masada beyaz olan takımın renkleri, her masa için bir harf
usually-alternating = dönüşümlü
value-board-colours = her masa için W (beyaz) veya B (siyah) verin ve W ile başlayın, örneğin WBBW
setting-women-boards = Kadın masaları
setting-women-boards-help = Yalnızca kadınların oynadığı masalar, örneğin 2,4
setting-reserves = Yedekler
setting-reserves-help = Gelmeyen oyuncunun masasına kimin oturacağı
choice-move-up = Diğerleri yukarı kayar
choice-take-board = Masaya yedek oturur
setting-colour-preferences = Renk tercihleri
setting-colour-preferences-help = İsviçre sisteminde takımın ne zaman renk tercihi olacağı (FIDE türleri)
choice-preference-type = Tür { $kind }
setting-secondary-colours = Renk için ikincil puan
setting-secondary-colours-help = Eşit puanlı iki takımdan hangisinin renkte öncelikli olduğunu ikincil puan belirler
setting-bye-match-points = Bye için maç puanı
setting-bye-match-points-help = Tek sayıda takım varken eşsiz kalan takımın maç puanı
setting-bye-game-points = Bye için oyun puanı
setting-bye-game-points-help = Tek sayıda takım varken eşsiz kalan takımın oyun puanı
usually-as-a-drawn-match = berabere biten maçtaki gibi

## A knockout of teams

knockout-status-board-count = masa sayımıyla
knockout-status-top-boards = üst masalarla
