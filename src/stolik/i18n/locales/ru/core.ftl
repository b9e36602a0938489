## Words that every game uses. Stored logs hold these ids, so one is never renamed or removed.

someone = Кто-то невидимый
the-gm = Ведущий
a-player = Игрок
untitled-scene = Новая сцена
record-scene = Сцена
real-dice = настоящие кости
about = { $name }: { $what }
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
scene-opens = Сцена: { $title }
undone = Отменено: { $what }
amended = Исправлено на тех же костях: { $what }
redone = Отменённое возвращено
undo-clamped = { $counter }: остаётся на пределе, { $value }
offer-claim = Взять персонажа: { $name }
offer-open-scene = Начать сцену: { $title }
offer-new-scene = Завершить сцену
setting-on = вкл.
setting-off = выкл.
setting-odds = Показывать шансы
setting-real_dice = Игроки могут бросать настоящие кости

## Refusals

error-by-rule = { $reason } Правило: { $title } ({ $slug }).
error-too-few-faces = Значений слишком мало: дано { $given }, нужно ещё бросить d{ $sides }.
error-too-many-faces = Значений слишком много: дано { $given }, а броску нужно { $used }.
error-impossible-face = Невозможное значение: кость № { $place } — d{ $sides }, на ней не бывает { $face }.
error-real-dice-off = Ведущий отключил настоящие кости за этим столом.
error-no-such-thing = «{ $id }» за этим столом нет или уже нет.
error-no-such-game = Игры «{ $id }» нет. Есть такие: { $games }.
error-no-such-counter = Здесь нет числа «{ $counter }», которое можно изменить.
error-no-such-line = Этой строки на листе уже нет.
error-no-such-setting = Нет настройки «{ $option }» со значением «{ $value }».
error-not-yours = { $name } — не ваш персонаж.
error-not-in-scene = { $name } не участвует в этой сцене.
error-nobody = Здесь нет подходящего персонажа.
error-taken = { $name }: этого персонажа уже взяли.
error-scene-open = Эта сцена сейчас идёт.
error-gm-only = Это может только ведущий.
error-no-details = У этого ответа нет уточнений.
error-roll-closed = Этот бросок уже завершён, ничего не изменилось.
error-not-your-question = Этот выбор делает кто-то другой.
error-answered = Ответ уже дан, ничего не изменилось.
error-cannot-afford = На это не хватает ресурсов.
error-not-on-offer = Сейчас с этим броском так поступить нельзя.
error-nothing-to-undo = Отменять нечего.
error-cannot-undo = Это действие уже отменено или было слишком давно.
error-nothing-to-redo = Последним действием была не отмена.
error-not-amendable = У этого действия нельзя исправить «{ $term }».
error-no-terms = Укажите, что исправить.
error-too-many-records = Стол заполнен: предел персонажей, карт и прочего — { $limit }.
error-too-many-heroes = Стол заполнен: предел персонажей игроков — { $limit }.
error-too-many-rolls = Открыто слишком много бросков, предел — { $limit }. Сначала завершите часть.

## Faults in data

error-not-json = Это неверный JSON: { $detail }
error-too-deep = Слишком глубокая вложенность данных, предел — { $limit }.
error-in-field = { $field }: { $fault }
fault-missing = Не указано поле «{ $value }».
fault-unknown = Неизвестное поле «{ $value }».
fault-too-high = Допустимо не больше { $value }.
fault-too-low = Допустимо не меньше { $value }.
fault-too-long = Слишком длинно: предел символов — { $value }.
fault-too-many = Слишком много: предел — { $value }.
fault-too-few = Слишком мало: нужно хотя бы { $value }.
fault-blank = Это поле не может быть пустым.
fault-not-a-choice = Значения { $value } нет среди допустимых.
fault-wrong-type = Неверный тип значения, ожидается: { $value }.
fault-other = Недопустимо: { $value }
error-broken-game = Игра «{ $id }» установлена, но не загружается: { $detail }
