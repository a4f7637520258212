### Model-translated from locales/en.

site-template-broken = { $path }, строка { $line }: { $cause }
site-templates-broken = шаблоны в { $path } использовать нельзя
site-template-broken-hint = исправьте шаблон или удалите его, чтобы работал встроенный
site-template-unused = файл { $path } не используется
site-templates-missing = папки шаблонов { $path } нет
site-templates-too-many = в { $path } слишком много файлов для папки шаблонов: больше { $limit }
site-templates-hint = проверьте имя папки

site-workbook-failed = не удаётся создать книгу: { $cause }
site-workbook-failed-hint = сохраните данные в CSV
site-workbook-contents = Содержание

site-publishing = Публикация
site-published = Сайт опубликован в { $path } (файлов записано: { $written }, без изменений: { $unchanged }, удалено: { $removed })
site-watching = Изменения отслеживаются; Ctrl+C — остановить. Экран для зала: { $path }
site-not-a-folder = { $path } — файл, а для сайта нужна папка
site-files-foreign = в { $path } уже есть { $count ->
        [one] { $count } файл, созданный не в toguz, под нужным сайту именем
        [few] { $count } файла, созданных не в toguz, под нужными сайту именами
       *[other] { $count } файлов, созданных не в toguz, под нужными сайту именами
    }, поэтому ничего не опубликовано
site-files-foreign-hint = переместите мешающие файлы или опубликуйте сайт в другую папку
site-file-edited = файл { $path } изменён после публикации и оставлен как есть; удалите его, чтобы опубликовать заново
site-templates-copied = В { $path } { $count ->
        [one] скопирован { $count } файл
        [few] скопировано { $count } файла
       *[other] скопировано { $count } файлов
    }

log-details-set = Изменены сведения о соревновании
site-logo-unknown = { $path } — не изображение, которое покажет браузер
site-logo-unknown-hint = сохраните его как PNG, JPEG, GIF, WebP или SVG

site-print-not-pdf-hint = создайте файл .html, откройте его в браузере и выберите «Печать», затем «Сохранить как PDF»
site-print-unfinished = турнир «{ $tournament }» не завершён, поэтому дипломов ещё нет
site-print-provisional = турнир «{ $tournament }» не завершён, поэтому протокол не окончательный
site-print-no-boards = в туре { $round } турнира «{ $tournament }» нет пар
