### Model-translated from locales/en.

field-number = номер
field-name = аты-жөнү
field-surname = фамилиясы
field-given-name = ысымы
field-rating = рейтинг
field-club = клуб
field-region = облус
field-born = туулган күнү
field-sex = жынысы
field-title = наам
field-federation = федерация
field-fixed-board = туруктуу такта
field-start-number = баштапкы номер

list-read-workbook = { $kind } файлынын «{ $sheet }» барагы окулду.
list-other-sheets = { $count ->
        [one] Экинчи барак окулган жок: { $sheets }.
       *[other] Калган барактар окулган жок: { $sheets }.
    }
list-read-text = Уячалары { $separator } менен бөлүнгөн { $encoding } тексти катары окулду.
list-commas = үтүр
list-semicolons = үтүрлүү чекит
list-tabs = табуляция
list-bars = тик сызык
list-read-lines = Ар бир сабында бирден аты-жөнү бар { $encoding } тексти катары окулду.
list-header = { $above ->
        [0] Мамычалардын аталыштары { $row }-сапта.
       *[other] Мамычалардын аталыштары { $row }-сапта. Анын үстүндөгү { $above } сап тизменин аталышы катары алынган жок.
    }
list-columns = Окулган мамычалар: { $columns }.
list-column = { $field } — { $column }
list-columns-ignored = Окулбаган мамычалар: { $columns }.
list-columns-dropped = Жеке идентификациялык номерлер эч качан сакталбагандыктан алынып салынды: { $columns }.
list-month-first = Кыйгач сызыктуу даталарда ай биринчи деп окулду, анткени бир нечеси башка тартипке туура келбейт.

list-column-rival = { $taken } мамычасы окулду, { $other } мамычасы окулган жок
list-row-left-out = { $row }-сап оюнчу эмес, ошондуктан алынган жок: «{ $text }»
list-row-is-header = { $row }-сапта мамычалардын аталыштары кайталанат, ал алынган жок
list-lost-letters = { $row }-сап: файл сакталганда «{ $name }» деген аттын айрым тамгалары жоголгон болушу мүмкүн; тизмени XLSX түрүндө сураңыз

list-empty = тизмеде оюнчу жок
list-unknown-kind = бул файл toguz окуй ала турган катышуучулар тизмеси эмес
list-damaged = электрондук таблица бузулган
list-save-again-hint = аны таблица редакторунда ачып, XLSX, XLS, ODS же CSV түрүндө сактаңыз
list-has-password = электрондук таблица сырсөз менен корголгон
list-has-password-hint = аны таблица редакторунда ачып, сырсөзсүз көчүрмөсүн сактаңыз
list-has-no-sheets = бул тексттик файл, анда тандала турган барактар жок
list-sheet-unknown = электрондук таблицада «{ $sheet }» барагы жок
list-sheets-hint = булардын бирин тандаңыз: { $sheets }
list-no-name-column = тизмеде аты-жөнү деп аталган мамыча жок
list-no-name-column-hint = мамычаны «Аты-жөнү» деп атаңыз же ар бир мамычада эмне бар экенин көрсөтүңүз
list-row-has-cells = { $row }-сапта бир нече уяча бар, демек бул аттардын жөнөкөй тизмеси эмес
list-column-unknown = тизмеде «{ $column }» мамычасы жок
list-column-is-id = { $column } мамычасында жеке идентификациялык номерлер бар, алар эч качан сакталбайт
list-open-quote = { $row }-сапта тырмакча ачылып, жабылбай калган
list-open-quote-hint = аны жаап же алып салып, тизмени кайра импорттоңуз
list-bad-rows = тизменин { $count } сабында ката бар, ошондуктан эч нерсе импорттолгон жок
list-bad-rows-hint = тизмени оңдоп кайра импорттоңуз же бүтүндөй мамычаны албай коюңуз
list-fault = { $row }-сап, { $column } мамычасы: { $problem }
list-row-too-wide = саптагы уячалар мамычалардын аталыштарынан көп; үтүрү бар маанини тырмакчага алыңыз
list-unpacks-too-large = электрондук таблица ачылганда ушундай көлөмдөгү файл үчүн коюлган { $megabytes } МБ чегинен ашат
list-sheet-too-large = барак өтө чоң: чеги — { $rows } сап, { $columns } мамыча жана { $cells } уяча
list-too-many-people = тизмедеги адамдардын саны бир мелдеш үчүн коюлган { $limit } чегинен ашат
list-too-large-hint = жаңы файлга оюнчулардын таблицасын гана көчүрүңүз

value-no-name = аты-жөнү жазылган эмес
value-not-name = «{ $text }» аты-жөнү эмес
value-not-rating = «{ $text }» рейтинг эмес; { $limit } чегинен ашпаган бүтүн сан, рейтинги жок болсо 0 жазыңыз
value-not-sex = «{ $text }» жынысты билдирбейт; m (эркек) же f (аял) деп жазыңыз
value-not-date = «{ $text }» туулган күн эмес; 27.03.2011, 2011-03-27 же 2011 түрүндө жазыңыз
value-short-year = «{ $text }»: жыл эки цифра менен жазылган; төрт цифрасын толук жазыңыз
value-too-long = «{ $text }» { $limit } белгиден узун
value-undecodable = «{ $text }» ичинде таанылбаган тамгалар бар
value-holds-id = текстте жеке идентификациялык номерге окшогон сан бар, андай номерлер эч качан сакталбайт
field-group = тобу
field-role = ролу
field-plays = { $speed } ойнойт
list-ratings-unread = { $column } мамычасы рейтингге окшош, бирок окулган жок
list-in-sheet = «{ $sheet }» барагы: { $problem }
list-label-sex = { $row }-сап, «{ $text }», төмөнкү саптардын жынысын берет: { $sex }.
list-sheet-sex = Барактын аталышы анын саптарынын жынысын берет: { $sex }.
list-short-years = Эки цифралуу жыл келечекке кирбеген эң акыркы жыл деп окулду: «{ $text }» — { $born }.
list-row-is-staff = { $row }-сап машыктыруучу же расмий адам, ошондуктан алынган жок: «{ $text }»
list-hidden-row = { $row }-сап жашырылган, ошондуктан алынган жок: «{ $text }»
list-hidden-column = { $column } мамычасы жашырылган, ошондуктан алынган жок
list-hidden-sheets = жашырылган барактар алынган жок: { $sheets }
list-not-a-board = { $row }-сап: «{ $text }» тактанын номери эмес, ошондуктан оюнчу запастагы болуп жазылды
list-cell-unshown = { $row }-сап, { $column } мамычасы: уячада ката же мааниси жок формула турат, ошондуктан андан эч нерсе окулган жок
list-more-warnings = ушундай дагы эскертүүлөр: { $count }
list-many-bad-rows = тизмеде ката сап көп, окуу { $count } ката саптан кийин токтоду, эч нерсе импорттолгон жок
list-too-many-sheets = китепте { $limit } барактан көп, баарын окуунун чеги ушул
list-preset-unknown = «{ $text }» sex=m же region=Almaty сыяктуу маалымат жана анын мааниси эмес
value-unshown = уячада ката же мааниси жок формула турат
value-lone-ditto = кайталоо белгисинин үстүндө маани жок
value-not-tick = «{ $text }» ооба да, жок да эмес; + коюңуз же уячаны бош калтырыңыз
