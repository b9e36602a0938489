# The search, the summary of an evening, and the recap.

search-too-long = Длина запроса — не больше { $limit } знаков.
search = Искать везде
    .text = Страницы, сцены, персонажи, заметки и журнал
    .none = Уберите лишние слова или оставьте только начало слова.
    .more = Показать ещё
    .narrow = Есть и другие. Добавьте слово, чтобы сузить поиск.
    .here = Здесь, в этой сцене. Больше для вас ничего не записано.
search-found = Найдено: { $count }
search-kind-page = Страница
search-kind-scene = Сцена
search-kind-character = Персонаж
search-kind-chat = Чат
search-kind-log = Журнал
search-bad-number = «{ $name }» — это целое число от 0 до { $limit }.

last-time = В прошлый раз
    .so-far = Этот вечер
    .earlier-title = Один из прошлых вечеров
    .ago = { $days ->
        [one] { $days } день назад
        [few] { $days } дня назад
       *[many] { $days } дней назад
    }
    .read = Целиком
    .hide = Скрыть сводку
    .edit = Изменить сводку
    .private = Это знают не все
    .none = Вспоминать пока нечего
    .none-text = После игры здесь появится сводка каждого вечера: сцены, потери и добыча.
    .only-dice = Броски были, но никто не пал и ничего не получено.
    .words = Что прочтут все игроки
    .words-text = В заготовке только то, что знает весь стол, без ваших тайн. Под ней каждый игрок увидит то, что сказано только ему, и то, что ещё не решено.
    .save = Сохранить для всех
    .reset = Вернуть автоматическую сводку
    .recap = Сохранить хронику
    .earlier = Раньше
    .later = Позже
last-time-topic-scenes = Сцены
last-time-topic-fell = Кто пал
last-time-topic-died = Кто погиб
last-time-topic-gained = Получено
last-time-topic-done = Решено
last-time-topic-pages = Показанные страницы
last-time-topic-open = Ещё не решено
last-time-money = деньги ({ $sums })
last-time-more = и ещё { $count }
last-time-fight = Бой продолжается, раунд { $round }
last-time-open-roll = Незавершённый бросок: { $what }
last-time-written = Сводка вечера изменена
scene-left = Предыдущая сцена: { $title }

recap-evening = Вечер { $date }
recap-appendix = Приложение: журнал и броски
recap-cut = То, что было раньше, опущено. В выгрузке кампании есть всё.
