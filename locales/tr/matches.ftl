## Teams and their squads

title-team-list = Takımlar
teams-captain = Kaptan
teams-coach = Antrenör
teams-expelled = ihraç edildi: { $reason }
teams-withdrawn = { $round }. turdan itibaren çekildi
teams-sits-out = oynamayacağı tur: { $rounds }
teams-unattached = Hiçbir takımda olmadığı için oynamayanlar: { $names }
teams-only = { $tournament } takım turnuvası değil, bireysel bir turnuva
teams-only-hint = 1. turdan önce maçtaki masa sayısını ayarlayın
teams-too-many = bir turnuvada en çok { $limit } takım olabilir
teams-fixed = { $tournament } fikstürü çekildiği için takım eklenemez veya çıkarılamaz
teams-too-small = takım kurmak için oyuncusu yetmeyenler: { $names }
teams-none-formed = bu kişilerden yeni bir takım kurulamıyor
team-gone = { $tournament } turnuvasında artık böyle bir takım yok
team-no-name = takımın bir adı olmalı
team-name-taken = { $name } adlı bir takım zaten var
team-unchanged = { $name } takımında hiçbir şey değişmiyor
team-squad-too-large = bir kadroda en çok { $limit } oyuncu olabilir
team-player-taken = { $name }, { $team } takımında
team-player-taken-hint = önce onu o kadrodan çıkarın; adaşıysa yeni oyuncu olarak kaydedip numarasını verin
team-player-played = { $name }, { $team } için bir maçta yer aldığından kadrodan çıkarılamaz
team-paired-stay = Oynanan turun ve önceki turların dizilişleri değişmez.
team-short = { $name } takımının { $count } masa için oyuncusu yok
team-gathered = { $name } takımının kadrosunda { $count } oyuncu var.
team-disqualify-rule = Takım sıralamadan çıkar ve artık eşleştirilmez. Maçları geçerli kalır, rakipleri puanlarını korur.
team-open-matches = { $name } takımının hâlâ maçı var (tur: { $rounds }); oynanmayanları hükmen yenilgi olarak kaydedin
log-team-added = { $name } takımı { $number } numarayla eklendi
log-team-edited = { $name } takımı değiştirildi
log-team-removed = { $name } takımı çıkarıldı
log-teams-formed = { $count } takım kuruldu

## Line-ups

title-lineup = { $name }: { $round }. tur dizilişi
log-lineup = { $name } takımının { $round }. tur dizilişi: { $players }
lineup-out-of-order = { $team } takımının masa sırası bozuluyor: { $high } üstte, { $low } altta oturuyor
lineup-overrule-hint = bu dizilişi yine de kabul et
lineup-has-results = bu, { $round }. turda sonucu belli olan bir masayı değiştirir: { $boards }
lineup-correct-hint = kimin oynadığını düzelt, sonuçlar kalsın
lineup-ask-chief = buna yalnızca başhakem izin verebilir
lineup-too-long = dizilişte { $count } yer var, maçta ise yalnızca { $boards }
lineup-stranger = { $name }, { $team } kadrosunda değil
lineup-twice = { $name } iki masada oynayamaz
lineup-women-only = { $board }. masada yalnızca kadınlar oynar; { $name } oynayamaz

## Matches

title-matches = { $round }. tur maçları
matches-column-match = Maç
matches-column-boards = Masalar
matches-column-team = Takım
matches-column-white = 1. masada beyaz
matches-column-black = 1. masada siyah
matches-bye = { $name }: { $kind }.
matches-so-far = Maçta şu anki durum: { $score }
matches-over = Maç bitti: { $score }
matches-won = Maç bitti: { $score }, kazanan { $winner }
team-no-match = { $name } takımının { $round }. turda maçı yok
team-nothing-to-forfeit = { $name } takımının { $round }. turda hükmen kaybedilecek maçı yok
team-forfeit-replaces = bu, kayıtlı { $count } sonucun yerine geçer
team-forfeit-replaces-hint = yine de maçın tümünü hükmen kaybettir
log-match-forfeited = { $name } hükmen yenildi (tur: { $rounds })
log-ineligible = { $name } oynama hakkına sahip değildi ({ $reason }); { $count } oyunu hükmen kaybedildi

## Pairing teams

pair-too-few-teams = { $round }. tur için iki takım gerekir; şu an { $count } takım var
pair-empty-seats = bu takımların boş masası var ve o masa hükmen kaybedilir: { $names }
pair-teams-forfeited-last = bu takımlar { $round }. turu hükmen kaybetti ve yeniden eşleştirildi: { $names }
pair-teams-struck-off = bu takımlar çekildi ve başlangıç listesinden çıkarıldı: { $names }
rounds-tight-for-teams = bu kadar az takım ({ $teams }) için bu kadar çok tur ({ $rounds }), son turları eşleştirilemez kılabilir; en çok { $most } tur veya döner sistem oynayın

## Settings that do not fit together

matches-need-boards = bu ayar takım maçları içindir, ancak masa sayısı verilmemiş
matches-has-teams = turnuvada takımlar olduğu için masa sayısı gerekir; önce takımları çıkarın
matches-colours-length = her masa için bir renk verin, toplam { $boards }
matches-no-such-board = maçta { $board }. masa yok: son masa { $boards }
baku-game-points = Bakü hızlandırması için birincil puan maç puanı olmalıdır
qualify-mixed = finale ya takımlar ya da bireysel oyuncular çıkar, ikisi birden değil
team-is-no-player = “{ $query }” bir takım; burada tek bir oyuncu gerekir
team-is-no-player-hint = oyuncularından birini belirtin
team-board-empty = { $round }. turun { $board }. masasında boş yer var; zaten hükmen sayılıyor
team-board-empty-hint = orada biri oynuyorsa önce takımının dizilişine yazın
team-player-seated = { $name } hâlâ dizilişte ({ $games }); başka bir diziliş verin veya hükmen yenilgi yazın
field-team = takım
field-board = masa
field-coach = antrenör
list-no-team-column = listede takım belirtilmemiş
list-no-team-column-hint = bir sütuna “Takım” başlığını verin veya takımların hangi sütunda olduğunu belirtin
log-teams-imported = İçe aktarılan takım: { $count }; yeni oyuncu: { $added }
