## Every page

ui-yes = ОК
ui-cancel = Отмена
ui-open = Открыть
ui-rename = Переименовать
ui-print = Печать
ui-menu = Меню
ui-language = Язык
ui-unreachable = Сервер не отвечает. Проверьте связь и, прежде чем повторять, посмотрите, не прошло ли действие.
ui-not-a-number = Введите целое число.
ui-needs-script = Для Stolik нужен JavaScript.
ui-offline = Нет связи. Подключаемся…
ui-choice-gone = Этого варианта больше нет. Выберите другой.
ui-saved = Сохранено
ui-discard = Убрать
ui-unsent = Ещё не отправлено
    .refused = Не принято
    .resend = Отправить
    .again = Пока не отправлено. Отправится, как только ответит сервер.
    .discarded = Убрано. Возможно, оно уже дошло: проверьте журнал.
    .not-saved = Правка перед этим действием не сохранена.
ui-unsaved = Есть несохранённые правки
    .save = Сохранить и продолжить
    .discard = Продолжить без сохранения
    .unfinished = Сохранить их пока нельзя: одно из полей пусто или заполнено неверно.

## Coming in

ui-front = Садитесь за стол
    .text = Чтобы играть, отсканируйте QR-код с экрана ведущего.
ui-trouble = Эта ссылка ничего не открывает
ui-door-seat = Чтобы вернуться на своё место, отсканируйте QR-код ведущего, введите имя и нажмите «Это я». Если ведущий убрал вас из-за стола, нажмите «Сесть за стол».
ui-door-host = Откройте ссылку организатора: Stolik выводит её в терминале при запуске.
ui-door-waiting = Ждём ведущего
    .text = Ваше место откроется, как только ведущий вас впустит.
ui-door-refused = Ведущий вас не впустил
    .text = Спросите ведущего. Можно попробовать ещё раз или сесть за стол под другим именем.
    .back = Вернуться к приглашению
ui-seat-removed = Ведущий убрал вас из-за стола.
    .text = Чтобы снова играть за этим столом, попросите у ведущего приглашение.
ui-your-name = Ваше имя
ui-join = Сесть за стол
ui-back-to-seat = Вернуться на своё место
ui-thats-me = Это я
    .text = Уже играли за этим столом? Введите то же имя, и ведущий вернёт вас на ваше место.

## The host's page

ui-tables = Ваши столы
ui-first-table = Во что играем?
    .text = Выберите игру. В примере уже есть персонажи, противники и сцены: начинайте, как только игроки отсканируют код.
ui-new-table = Новый стол
ui-table-name = Название стола
ui-start-sample = Начать с примера
ui-start-empty = С чистого листа
ui-archive = В архив
ui-restore = Вернуть
ui-archived-tables = Архив: { $count }
ui-import-table = Загрузить кампанию
ui-backup = Резервная копия всех столов
    .text = Сохранено на сервере:

## Rules and odds

ui-rules = Правила
    .text = Это неофициальный конспект правил в том виде, в каком их применяет Stolik; книгу он не заменяет.
ui-all-rules = Все правила
ui-contents = Содержание
ui-explorer = Шансы
ui-expression = Формула броска
    .text = Например, 2к6+3, 4d6kh3, 3к6! или к20+5>=15.
ui-first-roll = Бросок
ui-second-roll = Сравнить с
ui-nothing = Не сравнивать
ui-work-out = Посчитать шансы
ui-mean = В среднем: { $mean }
ui-total = Итог
ui-chance = Шанс
ui-at-least = Не меньше

## Any seat

ui-act = Действия
ui-sheet = Лист
ui-cards = Карты
ui-log = Журнал
ui-now = Сейчас
ui-your-move = Ваш ход
ui-waiting-for = Ждём:
ui-again = Ещё раз
ui-why = Почему?
ui-real-dice = Настоящие кости
    .text = Настоящие кости: вы бросаете их сами и вводите, что выпало.
ui-pad = Бросьте и укажите, что выпало:
ui-die-letter = к
ui-only-for = лично: { $name }
ui-undone = отменено
ui-older = Более ранние записи
ui-latest = К последним записям
ui-nothing-found = Ничего не найдено
ui-log-empty = Пока ничего не произошло
    .text = Здесь сохраняются все броски и сообщения.
ui-search-log = Поиск по журналу
ui-recap = Сохранить хронику вечера
ui-chat = Текст или /r 2к6
ui-send = Отправить
ui-to = Кому
ui-to-all = Всем
ui-to-self = Себе
ui-print-sheets = Печать листов
ui-move-seat = Перейти на другое устройство
    .text = Отсканируйте код или откройте ссылку на другом устройстве. Любой, у кого она есть, сможет занять ваше место.
ui-scan = Наведите камеру телефона, чтобы сесть за стол.

## Characters

ui-characters = Персонажи
ui-no-character = Персонажа пока нет
    .text = Создайте его или принесите с другого стола.
ui-new-character = Создать персонажа
ui-free-heroes = Свободные персонажи
ui-play-instead = Взамен
ui-play-too = Вдобавок
ui-save-character = Сохранить в файл
ui-bring-character = Загрузить из файла
ui-sitting-out = Вне игры: { $count }
    .text = Ведущий может вернуть персонажа в игру.

## The desk

ui-party-and-foes = Персонажи и противники
ui-party = Персонажи
ui-in-scene = В сцене
ui-table = Стол
ui-no-party = За столом пока пусто
    .text = Персонажи появятся, когда подключатся игроки.
ui-no-foes = Всё спокойно
    .text = Для противника хватит имени и одного числа.
ui-new-piece = Новый противник или персонаж
ui-secret = Тайно
    .text = Тайно: игроки не видят ваших бросков и ходов.
    .chat = Сообщение прочтут все: в чате «Тайно» скрывает только броски.
ui-private = только ведущему
ui-undo = Отменить
ui-undo-older = Отменить последнее действие? Оно старше записей, которые сейчас видны в журнале.
ui-redo = Вернуть отменённое
ui-cancel-roll = Отменить этот бросок
ui-also-undone = Вместе с этим отменится:
ui-amend = Исправить на тех же костях
ui-why-gm = Почему, исправить или отменить
ui-answer-for = Ответить за игрока
ui-hidden = скрыто
ui-masked = числа скрыты
ui-hide = Скрыть
ui-reveal = Показать
ui-mask = Скрыть числа
ui-unmask = Показать числа
ui-sit-out = Вывести из игры
ui-bring-in = В игру
ui-numbers = Все числа
ui-played-by = Кто играет
ui-any-player = Любой игрок
ui-copy-here = Копию в игру
ui-to-library = Копию в библиотеку
ui-settings = Настройки стола
ui-keys = Горячие клавиши

## Seats

ui-seats = Игроки
ui-here = на связи
ui-away = не в сети
ui-invite = Пригласите игроков
ui-join-link = Или отправьте ссылку
ui-address = Адрес этого компьютера
ui-only-local = Этот адрес доступен только с этого компьютера. Подключите его к сети, запустите Stolik без --host и обновите страницу.
ui-cannot-join = Если на телефоне не открывается:
    .wifi = Подключите телефон и компьютер к одной сети Wi-Fi.
    .guest = В гостевой сети устройства не видят друг друга; поможет точка доступа на телефоне.
    .firewall = Разрешите Python в брандмауэре компьютера.
ui-knock = { $name } просит вернуться с нового устройства.
ui-let-in = Впустить
ui-turn-away = Отказать
ui-give-hero = Отдать: { $name }
ui-take-hero = Забрать: { $name }
ui-remove-seat = Убрать из-за стола
    .text = { $name }: место закроется навсегда, а персонажи выйдут из игры. Убрать?
    .invite = Заодно сменить приглашение
    .invite-text = Старый QR-код и ссылка для телевизора перестанут работать, и этот игрок не вернётся по ним.
ui-new-invite = Новое приглашение
    .text = Старый QR-код и ссылка для телевизора перестанут работать. Игроки останутся на местах. Продолжить?
ui-tv = Открыть экран для телевизора
    .text = Ссылка на него для другого устройства

## Preparation

ui-prep = Заготовки
ui-scenes = Сцены
ui-in-play = в игре
ui-played = сыграно
ui-play-scene = В игру
ui-prepare-scene = Заготовить сцену
ui-scene-title = Название
ui-scene-text = Что прочтут игроки
ui-scene-notes = Ваши тайные заметки
ui-one-more = Ещё копию
ui-library = Библиотека
ui-library-size = Ваши противники наготове: { $count }
ui-library-empty = Библиотека пуста
    .text = Создайте противника здесь, скопируйте из сцены или загрузите таблицу.
ui-from-library = Из библиотеки
ui-search-library = Поиск по имени
ui-packs = Добавить встроенный набор
ui-files = Файлы
ui-import = Загрузить файл
    .text = Набор, персонаж, таблица существ (CSV, xlsx) или файл из другой программы. Сначала вы увидите, что внутри.
ui-import-these = Добавить на стол: { $count }
ui-left-out = Не перенесено:
ui-export = Выгрузить
ui-export-preparation = Заготовки одним набором
ui-export-creatures = Существа ({ $format })
ui-export-template = Шаблон таблицы ({ $format })
ui-export-table = Вся кампания

## The simulator

ui-simulator = Симулятор
ui-simulate = Смоделировать бой
ui-not-simulated = По силам ли персонажам этот бой?
ui-fighting = Боёв: { $done } из { $fights }
ui-party-wins = Персонажи побеждают
ui-interval = 95%-й интервал: от { $low } до { $high }. Боёв: { $fights }
ui-difference = { $change } п. п., было { $before }
ui-try-foes = Больше или меньше противников
ui-who-goes-down = Кто выбывает
ui-cut-off = Боёв, прерванных в раунде { $rounds }: { $count }.
