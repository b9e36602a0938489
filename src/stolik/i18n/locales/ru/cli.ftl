## Help

cli-about = Stolik: игровой стол, который знает правила; играют за ним с телефонов. Начните с «stolik serve».
cli-help-usage = Вызов
cli-help-commands = Команды
cli-help-options = Параметры
cli-help-default = { $help } (по умолчанию: { $default })
cli-root-version = Показать версию.
cli-root-install-completion = Настроить автодополнение в этой оболочке.
cli-root-show-completion = Вывести скрипт автодополнения для этой оболочки.
cli-command-serve = Запустить сервер столов для телефонов в локальной сети.
cli-option-help = Показать эту справку.
cli-option-lang = Язык, если нужен не системный.
cli-option-json = Вывести один документ JSON для программ.
cli-option-seed = Одно и то же число даёт одни и те же броски.
cli-option-host = Адрес для приёма подключений, если не вся локальная сеть.
cli-option-port = Порт для приёма подключений.
cli-option-data = Папка со столами, если не ваша папка данных.
cli-option-database = Адрес postgresql:// вместо папки.
cli-option-public-url = Адрес, по которому заходят игроки, если сервер за прокси.
cli-option-no-browser = Не открывать страницу хозяина.

## Complaints

cli-error = Ошибка:
cli-error-no-such-command = Команды «{ $name }» нет.
cli-error-no-such-option = Параметра { $name } здесь нет.
cli-error-guess = { $complaint } Может быть, { $guess }?
cli-error-choices = { $complaint } Есть такие: { $choices }.
cli-error-extra = Лишнее: «{ $words }». См. { $command } --help.
cli-error-missing = Не хватает { $name }. { $help }
cli-error-takes = Параметру { $name } нужно значение: { $value }.
cli-error-takes-nothing = Параметр { $name } не принимает значения.
cli-error-takes-number = Параметру { $name } нужно целое число.
cli-error-takes-at-least = Параметру { $name } нужно целое число не меньше { $low }.
cli-error-takes-range = Параметру { $name } нужно целое число от { $low } до { $high }.
cli-error-either = Укажите либо { $one }, либо { $other }, но не оба сразу.
cli-error-system = Системе не удалось прочитать или записать «{ $path }»: { $reason }.
