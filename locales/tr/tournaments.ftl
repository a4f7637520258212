## Changing settings

log-settings-set = { $names } ayarları değiştirildi. { $settings }
log-setting = { $label }: { $value }
settings-move-places = bu, sıralamadaki yerleri değiştirir ({ $count })
settings-rescore = sonuçlar ({ $count }) yeniden puanlanır, ama sıralama değişmez
settings-move-places-hint = yine de değiştir
timetable-out-of-order = programda { $round }. tur, { $before }. turdan sonra başlamıyor
rounds-bye-lost = { $round }. tur oynanmayacağı için { $name } adına ayrılan bye silindi
tournament-no-name-hint = bir ad verin, örneğin Bahar Kupası

## What its user saw is no longer so

value-now = bu arada biri bunu “{ $value }” olarak değiştirdi
changed-since-shown = bu, size gösterildikten sonra değişti; bu yüzden hiçbir şey yapılmadı

## Holding a round back

log-held = { $tournament } için { $round }. tur salondan gizlendi
log-released = { $tournament } için { $round }. tur salona açıldı
pair-held = { $round }. tur salondan gizli.
hold-too-late = { $round }. tur başladı, artık gizlenemez

## Status

status-deserted = { $round }. tur için oyuncu yetersiz
status-postponed = { $round }. tur, { $board }. masa ertelendi: { $white } – { $black }.

## What an action lacks

hand-no-other = ikinci oyuncuyu seçin
apart-bad-group-hint = gruba ad verin ve oyuncularını seçin
knockout-correct-hint = o kararı değiştir
qualify-no-source = oyuncu gönderecek turnuvaları seçin
qualify-one-hint = en az iki oyuncu alın
pair-no-games-left = herkes herkesle zaten karşılaştı

## Explaining a round whose facts have changed. $boards is a list of basis-board.

basis-boards-changed = Bu tur eşleştirildikten sonra değişenler: { $boards }.
basis-board = { $round }. turun { $board }. masası
basis-more-boards = { $count } masa daha
basis-other-changed = Bu tur eşleştirildikten sonra başlangıç listesi, bir bye, bir ceza, bir ayar veya ayrı tutulanlar değişti.
basis-as-then = Aşağıdakiler o zamanki bilgilere dayanır.
