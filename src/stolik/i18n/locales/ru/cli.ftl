## Help

cli-about = Stolik — игровой стол, который знает правила. Играют за ним с телефонов. Начните с «stolik serve».
cli-help-usage = Использование
cli-help-commands = Команды
cli-help-options = Параметры
cli-help-default = { $help } (по умолчанию: { $default })
cli-root-version = Показать версию.
cli-root-install-completion = Настроить автодополнение в этой оболочке.
cli-root-show-completion = Вывести скрипт автодополнения для этой оболочки.
cli-command-serve = Запустить сервер столов для телефонов в локальной сети.
cli-option-help = Показать эту справку.
cli-option-lang = Язык сообщений; по умолчанию — язык системы.
cli-option-json = Вывести один документ JSON для программ.
cli-option-seed = Одно и то же число даёт одни и те же броски.
cli-option-host = Адрес для подключений; по умолчанию сервер открыт всей локальной сети.
cli-option-port = Порт для подключений.
cli-option-data = Папка со столами; по умолчанию — ваша папка данных.
cli-option-database = Адрес postgresql:// вместо папки.
cli-option-public-url = Адрес, по которому заходят игроки, если сервер за прокси.
cli-option-or-open = Если Stolik уже запущен так же с теми же данными, открыть его страницу. Если порт занят, взять следующий свободный.
cli-option-share = Открыть туннель для игроков издалека: cloudflare, tailscale или ssh:[USER@]HOST[:PORT].
cli-option-share-host = Открыть через туннель и страницу организатора.
cli-option-no-browser = Не открывать страницу организатора.

## Complaints

cli-error = Ошибка:
cli-error-no-such-command = Команды «{ $name }» нет.
cli-error-no-command = После «{ $command }» нужно указать одно из: { $commands }.
cli-error-no-such-option = Параметра { $name } здесь нет.
cli-error-guess = { $complaint } Может быть, { $guess }?
cli-error-choices = { $complaint } Есть такие: { $choices }.
cli-error-extra = Лишнее: «{ $words }». См. { $command } --help.
cli-error-missing = Нужно указать { $name }. { $help }
cli-error-takes = Параметру { $name } нужно значение: { $value }.
cli-error-takes-nothing = Параметр { $name } не принимает значения.
cli-error-takes-number = Параметру { $name } нужно целое число.
cli-error-given = { $complaint } Указано: «{ $given }».
cli-error-takes-range = Параметру { $name } нужно целое число от { $low } до { $high }.
cli-error-either = Укажите либо { $one }, либо { $other }, но не оба сразу.
cli-error-system = Система сообщает: { $reason }.
cli-error-path = Системе не удалось прочитать или записать «{ $path }»: { $reason }.

## Rolls and odds

cli-command-roll = Бросить кости, например 2к6+3 или 4к6kh3.
cli-command-odds = Показать точные шансы для формулы броска.
cli-command-game = Броски и шансы для игры { $game }: { $rolls }.
cli-argument-expression = Формула броска, например 2к6+3, к%, 4к6kh3, 3к6! или 2к6>=9, либо команда дайс-бота. После # можно добавить подпись.
cli-option-dice = Грани настоящих костей в порядке бросков, например 2,5,3.
cli-option-odds = Вместо броска показать точные шансы.
cli-error-faces = В --dice грани перечисляются через запятую, например 2,5,3. «{ $found }» — не грань.
cli-decimal = { $whole },{ $part }
cli-percent = { $number }%
cli-total = Итог
cli-outcome = Исход
cli-chance = Шанс
cli-at-least = Не меньше
cli-mean = В среднем { $mean }
cli-mean-and-range = В среднем { $mean }; от { $low } до { $high }
cli-unexplored = Кости могут взрываться без конца: не учтено не больше одного броска на миллиард.

## The rules reference

cli-command-rules = Прочитать правила игры или одно из них.
cli-argument-game = Идентификатор игры, как в списке команд.
cli-argument-slug = Короткое имя одного правила.
cli-error-no-such-rule = В этой игре нет правила «{ $slug }».
cli-basis = Основание: { $basis }
cli-basis-text = текст игры
cli-basis-ruling = наше толкование
cli-basis-practice = сложившаяся практика
cli-basis-option = настройка стола

## The simulator

cli-command-simulate = Разыграть бой много раз и узнать, по силам ли он персонажам.
cli-argument-fight = Игра (будет взят главный бой из её примера) или файл набора.
cli-option-fights = Сколько боёв разыграть.
cli-option-jobs = Сколько процессов занять. Результат от этого не зависит.
cli-option-tactics = Как играют бойцы: plain — просто, clever — со способностями и с оглядкой на шансы.
cli-option-balance = Предложить небольшие изменения, дающие такой шанс победы: от 0 до 100 или easy, fair, deadly.
cli-fighting = Идут бои
cli-party = Персонажи
cli-foes = Противники
cli-tactics = Тактика
cli-fights = Боёв
cli-win = Шанс победы: { $chance } (95%-й интервал: от { $low } до { $high })
cli-won = Победы
cli-lost = Поражения
cli-cut-off = Прерваны в раунде { $rounds }
cli-who-goes-down = Кто выбывает
cli-error-no-game-or-file = «{ $name }» — не игра и не файл. Есть такие игры: { $games }.

## Files

cli-command-check = Показать, что лежит в наборе, таблице или файле персонажа и есть ли там ошибки.
cli-argument-content = Набор TOML, таблица CSV или xlsx либо персонаж из другой программы.
cli-option-encoding = Кодировка текста, например windows-1251, если буквы искажены.
cli-option-game = Игра, если из файла это неясно.
cli-warning = Замечание:
cli-no-faults = Ошибок нет.
cli-kind-count = { $kind }: { $count }
cli-left-out = Не перенесено
cli-saved = Сохранено: { $path }
cli-error-no-file = Файла «{ $path }» нет.
cli-error-no-folder = Папки «{ $path }» нет.
cli-error-folder = «{ $path }» — папка, а не файл.

## Saved tables

cli-command-tables = Показать сохранённые столы.
cli-command-export = Выгрузить кампанию одного стола в файл.
cli-command-import = Загрузить кампанию из файла как новый стол.
cli-command-backup = Сделать резервную копию всех столов, даже во время игры.
cli-command-restore = Вернуться к резервной копии. Сначала остановите сервер.
cli-argument-table = Идентификатор или название стола из «stolik tables».
cli-argument-export = Новый файл; по умолчанию его именем станет идентификатор стола.
cli-argument-import = Файл выгруженной кампании.
cli-argument-backup = Новый файл; по умолчанию он ляжет рядом с ежедневными копиями.
cli-argument-restore = Файл резервной копии.
cli-table-id = Идентификатор
cli-table-name = Стол
cli-table-game = Игра
cli-table-played = Последняя игра
cli-table-players = Игроки
cli-table-archived = { $name } (в архиве)
cli-no-tables = Столов пока нет. «stolik serve» откроет страницу, где их создают.
cli-imported = Кампания загружена как новый стол { $id }. Откройте его со страницы организатора и заново пригласите игроков.
cli-restored = Резервная копия восстановлена.
cli-set-aside = Прежние данные сохранены в { $path }
cli-error-no-table = Стола «{ $name }» нет. Список покажет «stolik tables».
cli-error-which-table = Столов с названием «{ $name }» несколько. Укажите идентификатор: { $ids }.
