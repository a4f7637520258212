### Model-translated from locales/en.

field-number = номер
field-name = ФИО
field-surname = фамилия
field-given-name = имя
field-rating = рейтинг
field-club = клуб
field-region = область
field-born = дата рождения
field-sex = пол
field-title = звание
field-federation = федерация
field-fixed-board = постоянная доска
field-start-number = стартовый номер

list-read-workbook = Прочитан лист «{ $sheet }» книги { $kind }.
list-other-sheets = { $count ->
        [1] Другой лист не прочитан: { $sheets }.
       *[other] Остальные листы не прочитаны: { $sheets }.
    }
list-read-text = Прочитано как текст в кодировке { $encoding }, между ячейками — { $separator }.
list-commas = запятые
list-semicolons = точки с запятой
list-tabs = знаки табуляции
list-bars = вертикальные черты
list-read-lines = Прочитано как текст в кодировке { $encoding }, по одному имени в строке.
list-header = { $above ->
        [0] Шапка таблицы — строка { $row }.
        [one] Шапка таблицы — строка { $row }. { $above } строка над ней пропущена как заголовок.
        [few] Шапка таблицы — строка { $row }. { $above } строки над ней пропущены как заголовок.
       *[other] Шапка таблицы — строка { $row }. { $above } строк над ней пропущены как заголовок.
    }
list-columns = Прочитаны столбцы: { $columns }.
list-column = { $field } из { $column }
list-columns-ignored = Не прочитаны столбцы: { $columns }.
list-columns-dropped = Отброшено, так как ИИН и номера документов не хранятся: { $columns }.
list-month-first = В датах с косой чертой первым прочитан месяц: иначе некоторые из них невозможны.

list-column-rival = прочитан столбец { $taken }, а не { $other }
list-row-left-out = строка { $row } пропущена, это не игрок: «{ $text }»
list-row-is-header = строка { $row } пропущена, это ещё одна шапка
list-lost-letters = строка { $row }: в имени «{ $name }» при сохранении файла могли пропасть буквы; попросите список в формате XLSX

list-empty = в списке нет игроков
list-unknown-kind = toguz не может прочитать этот файл как заявочный список
list-damaged = книга повреждена
list-save-again-hint = откройте файл в табличном редакторе и сохраните таблицу как XLSX, XLS, ODS или CSV
list-has-password = книга защищена паролем
list-has-password-hint = откройте её в табличном редакторе и сохраните копию без пароля
list-has-no-sheets = это текстовый файл, в нём нет листов
list-sheet-unknown = в книге нет листа «{ $sheet }»
list-sheets-hint = выберите один из листов: { $sheets }
list-no-name-column = в шапке списка не найден столбец с именами
list-no-name-column-hint = назовите столбец «ФИО» или укажите, что в каком столбце
list-row-has-cells = в строке { $row } несколько ячеек, значит, это не простой список имён
list-column-unknown = в списке нет столбца «{ $column }»
list-column-is-id = в столбце { $column } ИИН или номера документов, а они не хранятся
list-open-quote = в строке { $row } не закрыта кавычка
list-open-quote-hint = закройте или уберите её и импортируйте список снова
list-bad-rows = в списке { $count ->
        [one] { $count } строка
        [few] { $count } строки
       *[other] { $count } строк
    } с ошибками, поэтому ничего не импортировано
list-bad-rows-hint = исправьте список и импортируйте его снова или пропустите столбец целиком
list-fault = строка { $row }, столбец { $column }: { $problem }
list-row-too-wide = в строке больше ячеек, чем в шапке; значение с запятой возьмите в кавычки
list-unpacks-too-large = после распаковки книга занимает больше { $megabytes } МБ, а это предел для файла такого размера
list-sheet-too-large = лист слишком велик: предел строк — { $rows }, столбцов — { $columns }, ячеек — { $cells }
list-too-many-people = число участников в списке превышает предел для одного соревнования ({ $limit })
list-too-large-hint = скопируйте в новый файл только таблицу игроков

value-no-name = не указано имя
value-not-name = «{ $text }» — не имя
value-not-rating = «{ $text }» — не рейтинг; укажите целое число до { $limit } или 0, если рейтинга нет
value-not-sex = «{ $text }» — не пол; укажите m (мужской) или f (женский)
value-not-date = «{ $text }» — не дата рождения; пишите 27.03.2011, 2011-03-27 или 2011
value-short-year = в дате «{ $text }» год из двух цифр; напишите все четыре
value-too-long = текст «{ $text }» длиннее { $limit ->
        [one] { $limit } символа
        [few] { $limit } символов
       *[other] { $limit } символов
    }
value-undecodable = в тексте «{ $text }» есть нераспознанные буквы
value-holds-id = в тексте, похоже, есть ИИН или номер документа, а они не хранятся
field-group = группа
field-role = роль
field-plays = играет: { $speed }
list-ratings-unread = столбец { $column } похож на рейтинги, но не прочитан
list-in-sheet = лист «{ $sheet }»: { $problem }
list-label-sex = Строка { $row }, «{ $text }», задаёт пол для строк под ней: { $sex }.
list-sheet-sex = Название листа задаёт пол для его строк: { $sex }.
list-short-years = Год из двух цифр прочитан как самый поздний из уже наступивших: «{ $text }» — это { $born }.
list-row-is-staff = строка { $row } — тренер или официальное лицо, она пропущена: «{ $text }»
list-hidden-row = строка { $row } скрыта и пропущена: «{ $text }»
list-hidden-column = столбец { $column } скрыт и пропущен
list-hidden-sheets = скрытые листы пропущены: { $sheets }
list-not-a-board = строка { $row }: «{ $text }» — не номер доски, поэтому игрок записан запасным
list-cell-unshown = строка { $row }, столбец { $column }: в ячейке ошибка или формула без значения, из неё ничего не взято
list-more-warnings = ещё предупреждений такого рода: { $count }
list-many-bad-rows = в списке так много ошибок, что чтение остановлено (строк с ошибками: { $count }); ничего не импортировано
list-too-many-sheets = число листов в книге больше { $limit } — это предел для чтения всех сразу
list-preset-unknown = «{ $text }» — не поле со значением, как sex=m или region=Almaty
value-unshown = в ячейке ошибка или формула без значения
value-lone-ditto = над знаком повтора нет значения
value-not-tick = «{ $text }» — ни да, ни нет; поставьте + или оставьте ячейку пустой
