site-files-stuck = в { $path } не удалось обновить файлов: { $count }; все остальные опубликованы
site-files-stuck-hint = закройте программу, в которой открыт файл, и опубликуйте снова
site-then-failed = сайт опубликован, но команда «{ $command }» не выполнена: { $cause }
site-then-failed-hint = проверьте команду и подключение к интернету
site-zip-failed = не удалось упаковать сайт: { $cause }
