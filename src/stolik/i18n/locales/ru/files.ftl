## Headings of every game's spreadsheet. Each wording is also kept in ../spellings.toml.

file-column-name = Имя
file-column-notes = Заметки
file-column-gm-notes = Заметки ведущего
file-name-creatures = существа
file-name-template = шаблон

## Places

file-at-line = Строка { $line }
file-at-field = Строка { $line }, { $field }
file-at-row = Строка { $row }
file-at-rows = Строки { $rows }
file-at-cell = Строка { $row }, ячейка { $cell } ({ $heading })
file-in-sheet = Лист «{ $sheet }». { $place }

## The file as a whole

file-empty = Файл пуст.
file-too-large = Файл слишком велик: предел — { $limit } МБ.
file-unknown-kind = Stolik не читает такие файлы. Подойдут наборы (TOML), таблицы (CSV, xlsx) и персонажи из других программ (JSON).
file-unknown-encoding = Stolik не знает такой кодировки. Укажите, например, utf-8, windows-1250, windows-1251, windows-1252 или shift_jis.
file-broken-text = Здесь текст повреждён или меняется кодировка. Сохраните файл заново в UTF-8.
file-encoding-guessed = Файл прочитан в кодировке { $encoding }. Если буквы искажены, выберите другую кодировку.
file-wrong-encoding = Текст не в кодировке { $encoding }. Выберите другую кодировку.
file-workbook-encoding = У книги xlsx кодировка не выбирается, поэтому указанная не использована.
file-encoding = Кодировка
file-script-unicode = Юникод ({ $name })
file-script-western = Западноевропейская ({ $name })
file-script-central = Чешская, центральноевропейская ({ $name })
file-script-cyrillic = Русская, кириллица ({ $name })
file-script-japanese = Японская ({ $name })
file-more-faults = Есть и другие ошибки: в отчёт попадает не больше { $limit }.
file-unknown-json = Этот JSON — не персонаж из программы, которую Stolik понимает для этой игры. Сохранённую кампанию открывают командой «stolik import» или со страницы организатора.
file-not-one-character = Игрок может принести одного персонажа, а в этом файле что-то другое. Его может загрузить ведущий.

## Spreadsheets

file-no-spreadsheets = В игре { $game } нет таблицы существ.
file-other-workbook = Это документ старого или другого формата либо он защищён. Сохраните его как xlsx без пароля или как CSV.
file-broken-workbook = Файл xlsx повреждён. Откройте его в редакторе таблиц и сохраните заново как xlsx.
file-unpacks-too-large = После распаковки файл xlsx слишком велик: предел — { $limit } МБ и { $parts } частей.
file-too-many-sheets = Слишком много листов: предел — { $limit }.
file-too-many-rows = Слишком много строк: предел — { $limit }.
file-too-many-columns = Слишком много столбцов: предел — { $limit }.
file-too-many-cells = Слишком много ячеек, считая пустые: предел — { $limit }.
file-no-header = Заголовок не найден: в первых { $limit } строках нет столбца вроде «{ $column }». Нужные столбцы есть в шаблоне.
file-which-game = Столбцы подходят нескольким играм ({ $games }). Укажите нужную через --game.
file-no-rows = В таблице есть заголовок, но нет существ.
file-column-missing = Нет столбца «{ $column }».
file-column-twice = Ещё один столбец означает «{ $column }». Переименуйте или удалите один из них.
file-row-too-long = В строке больше ячеек, чем в заголовке. Число или текст со знаком «{ $separator }» нужно взять в кавычки.
file-open-quote = Здесь открывается кавычка, которая не закрыта как следует.
file-notes-too-long = Заметки вместе с неизвестными столбцами слишком длинные: символов может быть не больше { $limit }.
file-not-a-number = «{ $value }» — не целое число.
file-number-unclear = «{ $value }» можно понять двояко: знак отделяет то ли тысячи, то ли дробную часть. Напишите только цифры.
file-number-too-low = { $value } — слишком мало: минимум — { $limit }.
file-number-too-high = { $value } — слишком много: максимум — { $limit }.
file-total-skipped = Пропущена как строка итогов.
file-cell-too-long = Слишком длинный текст в ячейке: символов может быть не больше { $limit }.
file-top-skipped = Принята за заголовок. Строки выше неё пропущены.
file-sheet-skipped = На листе «{ $sheet }» нет таблицы существ, он пропущен.
file-sheet-hidden = Лист «{ $sheet }» скрыт, поэтому пропущен.
file-column-unknown = Этот столбец неизвестен и попадёт в заметки.
file-column-nearest = { $what } Ближайший из известных — «{ $column }».
file-column-unread = Этот столбец попадёт в заметки: ни одну его ячейку не удалось прочитать. { $cause }
file-given-twice = Значение «{ $column }» указано дважды: { $one } и { $other }.
file-more-warnings = Не показано замечаний: { $count }.
file-warning-count = Замечаний при чтении файла: { $count }
file-how-read = Как прочитан файл:
file-added = Файл «{ $name }» загружен.
file-added-library = Новых в разделе «{ ui-library }»: { $count }
file-added-scenes = Новых сцен в разделе «{ ui-prep }»: { $count }
file-added-heroes = Новых персонажей (вне игры, пока их не возьмут): { $count }

## Packs

file-not-toml = «{ $text }» — ошибка в записи TOML ({ $detail }).
file-lookalike = { $fault } В строке есть знак { $code }: он лишь похож на обычный пробел, кавычку или знак равенства.
file-no-pack-header = Нет раздела [pack]. С него начинается набор; ниже пишут format = { $format } и игру (game).
file-newer-format = Набор записан в формате { $format }, а этот Stolik читает форматы до { $known }. Обновите Stolik.
file-other-game = Файл сделан для игры «{ $found }», а не для «{ $wanted }».
file-empty-pack = В наборе ничего нет.
file-double-brackets = Каждую такую запись начинайте с [[{ $kind }]], в двойных скобках.
file-did-you-mean = { $fault } Может быть, «{ $name }»?
file-choices = { $fault } Возможные варианты: { $choices }.
file-of-one-table = Это часть игры за конкретным столом, и в наборе этому не место.
file-id-reserved = Идентификатор «{ $id }» зарезервирован. Выберите другой.
file-id-twice = Идентификатор «{ $id }» встречается дважды.
file-no-such-id = В наборе нет записи с идентификатором «{ $id }».
file-wrong-reference = «{ $id }» — это [[{ $kind }]], а такую запись здесь указать нельзя.
file-fit-no-foe = «{ $id }» — не противник в сцене, и подогнать эту запись под отряд нельзя.
file-fit-twice = У «{ $id }» уже есть [[core-fit]]. Перечислите все отряды там.
file-expected-number = Здесь нужно целое число, без кавычек.
file-expected-text = Здесь нужен текст в кавычках.
file-expected-flag = Здесь нужно true или false, без кавычек.
file-expected-list = Здесь нужен список в квадратных скобках.
file-expected-table = Здесь нужны именованные поля в фигурных скобках.
file-expected-choice = Здесь нужно одно из значений: { $choices }.
file-no-such-pack = В игре нет набора «{ $name }». Есть такие: { $packs }.
file-too-intricate = В файле слишком много таблиц, списков, стилей или других элементов: предел — { $limit }.

## Stat blocks

stat-block-none = Описание не распознано. В первой строке напишите имя, а ниже — каждое число после его названия и двоеточия.
stat-block-no-name = В описании нужно имя: отдельной строкой, над числами.
stat-block-lacks = Нет строки «{ $label }».
stat-block-unread = { $name }: текст «{ $text }» не распознан и попадёт в заметки.
stat-block-too-much = Предел для одного текста: описаний — { $blocks }, знаков — { $length }.
