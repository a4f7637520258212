cli-archive-older = { $path } — более раннее состояние соревнования { $event }, чем в архиве, поэтому файл пропущен; чтобы взять его, добавьте --force
cli-archive-rate-next = Чтобы обновить рейтинги: { $toguz } rating apply --all
cli-archive-waiting = пар, которые могут быть одним человеком: { $count }; см. { $toguz } archive doubts
cli-archive-doubts-note = Передайте оба номера пары команде «{ $toguz } archive same» или «{ $toguz } archive different».
