## Words that every game uses. Stored logs hold these ids, so one is never renamed or removed.

someone = Некто
the-gm = Ведущий
a-player = Игрок
untitled-scene = Новая сцена
record-scene = Сцена
record-fit = Подгонка под отряд
real-dice = настоящие кости
about = { $name }: { $what }
several = { $name } ×{ $count }
adjusted = { $counter } { $before } → { $after }
renamed = Новое имя: { $before } → { $after }
notes-written = { $name }: заметки сохранены
sheet-changed = { $name }: лист изменён
piece-appears = В сцене появляется: { $name }
piece-prepared = Подготовлено: { $name }
piece-hidden = { $name }: скрыто от игроков
piece-masked = { $name }: числа скрыты
piece-shown = { $name }: числа открыты
piece-removed = Убрано: { $name }
actor-away = { $name } пока вне игры
actor-back = { $name } вступает в игру
actor-assigned = { $name } переходит в другие руки
fit-done = Противники подогнаны под { $heroes ->
        [one] { $heroes } персонажа
        [few] { $heroes } персонажей
       *[other] { $heroes } персонажей
    }
fit-offer = Подогнать под { $heroes ->
        [one] { $heroes } персонажа
        [few] { $heroes } персонажей
       *[other] { $heroes } персонажей
    }
fit-written = Противники исходные, без подгонки под этот отряд
fit-offer-written = Играть без подгонки
fit-party-changed = С начала боя состав отряда изменился
fit-kept = Остаются, как вы задали: { $names }
fit-away = вне игры
fit-added = в игре
scene-opens = Сцена: { $title }
undone = Отменено: { $what }
amended = Исправлено на тех же костях: { $what }
redone = Отменённое действие возвращено
undo-clamped = { $counter }: остаётся на пределе, { $value }
roll-cancelled = Отменено: { $what }
given-back = возвращено: { $what }
rolls-open = Эти броски ещё не завершены
    .text = Если продолжить, они будут отменены без результата, а всё потраченное на них вернётся.
    .settle = Сначала завершить
    .cancel = Отменить их и продолжить
notes-shared = Заметки (их видит и ведущий)
    .gm = Заметки (их видит и тот, кто играет персонажем)
notes-of-gm = Заметки ведущего (игроки их не видят)
offer-claim = Взять персонажа: { $name }
offer-open-scene = Начать сцену: { $title }
offer-new-scene = Завершить сцену
setting-on = вкл.
setting-off = выкл.
setting-odds = Показывать шансы
setting-real_dice = Игроки могут бросать настоящие кости

## Refusals

error-by-rule = { $reason } Правило: { $title }.
error-rolls-open = Эти броски ещё не завершены: { $rolls }. Завершите их или согласитесь на отмену.
error-too-few-faces = Не хватает значений: указано { $given }, а нужно бросить ещё к{ $sides }.
error-too-many-faces = Слишком много значений: указано { $given }, а для броска нужно { $used }.
error-impossible-face = Невозможное значение: кость № { $place } — к{ $sides }, на ней не бывает { $face }.
error-real-dice-off = Ведущий отключил настоящие кости за этим столом.
error-no-such-thing = За этим столом нет «{ $id }». Возможно, это уже убрали.
error-no-such-game = Игры «{ $id }» нет. Есть такие: { $games }.
error-no-such-counter = Здесь нет числа «{ $counter }», которое можно изменить.
error-no-such-line = Этой записи на листе уже нет.
error-line-differs = На этом листе нет такой записи. Измените листы по одному.
error-nothing-to-fit = В этой сцене нет противников, зависящих от размера отряда.
error-no-such-setting = Нет настройки «{ $option }» со значением «{ $value }».
error-not-yours = { $name } — не ваш персонаж.
error-not-in-scene = { $name } не участвует в этой сцене.
error-nobody = Здесь нет подходящего персонажа.
error-taken = { $name }: этого персонажа уже взяли.
error-scene-open = Эта сцена сейчас идёт.
error-gm-only = Это может сделать только ведущий.
error-no-details = У этого ответа нет уточнений.
error-roll-closed = Этот бросок уже завершён, ничего не изменилось.
error-not-your-question = Этот выбор делает кто-то другой.
error-answered = Ответ уже дан, ничего не изменилось.
error-cannot-afford = За это нечем заплатить.
error-not-on-offer = Сейчас с этим броском так поступить нельзя.
error-nothing-to-undo = Отменять нечего.
error-cannot-undo = Это действие уже отменено или было слишком давно.
error-nothing-to-redo = Последним действием была не отмена.
error-not-amendable = У этого действия нельзя исправить «{ $term }».
error-no-terms = Укажите, что исправить.
error-too-many-records = Стол заполнен: персонажей, карт и прочего может быть не больше { $limit }.
error-too-many-heroes = Стол заполнен: персонажей у игроков может быть не больше { $limit }.
error-too-many-rolls = Незавершённых бросков слишком много: предел — { $limit }. Сначала завершите некоторые.

## Faults in data

error-not-json = Ошибка в записи JSON: { $detail }
error-too-deep = Слишком глубокая вложенность данных, предел — { $limit }.
error-in-field = { $field }: { $fault }
fault-missing = Не указано поле «{ $value }».
fault-unknown = Неизвестное поле «{ $value }».
fault-too-high = Допустимо не больше { $value }.
fault-too-low = Допустимо не меньше { $value }.
fault-too-long = Слишком длинный текст: символов может быть не больше { $value }.
fault-too-many = Слишком много: предел — { $value }.
fault-too-few = Слишком мало: нужно хотя бы { $value }.
fault-blank = Это поле не может быть пустым.
fault-together-unfit = Эту команду нельзя дать нескольким сразу.
fault-together-outside = «dice» и «secret» ставятся рядом с этим полем, а не внутри него.
fault-together-twice = Один из них указан дважды.
fault-together-unnamed = В команде должен быть назван первый из них.
fault-not-a-choice = Значения { $value } нет среди допустимых.
fault-wrong-type = Неверный тип значения, ожидается: { $value }.
fault-other = Недопустимо: { $value }
error-broken-game = Игра «{ $id }» установлена, но не загружается: { $detail }
