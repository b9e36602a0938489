## The library

library-holds = Противники, снаряжение, способности и приключения для всех ваших столов
library-of-host = Всё это можно копировать за любой стол той же игры. Копия от оригинала не зависит.
    .empty = Загрузите набор или таблицу, вставьте описание из книги или скопируйте что-нибудь со стола.
ui-library-empty = Для других столов пока ничего нет
    .text = Кнопка «{ ui-to-library }» у противника или сцены сохранит их здесь.
ui-search-library = Поиск по имени
library-here = Только за этим столом
library-everywhere = Общее для столов
library-keep-shelf = Сохранить их для других столов
ui-empty-library = Убрать их
    .text = Убрать всё, что есть только за этим столом ({ $count })? Копии в сценах останутся, а отмена всё вернёт.
library-keep-preparation = Сохранить все заготовки как приключение
library-keep-line = Снаряжение или способность — в библиотеку
library-add-file = Сохранить в библиотеке для всех столов
library-guest = Этому столу видно то, что сохранено за ним, и то, чем поделился организатор. Если организатор — вы, откройте свою ссылку в этом браузере, и будет видно всё.
library-page = Страница { $number }
library-tags = Метки
    .any = Любая метка
    .field = Метки через запятую
library-kinds = Вид
    .all = Все виды
library-to-table = На стол
library-to-shelf = Копию за этот стол, для правки
library-give = На чей лист
library-for-players = Игрокам
library-outfit = Ведущий открыл вам снаряжение и способности. Выберите, с чем начнёте.
library-open-all = Открыть игрокам это снаряжение и способности
library-close-all = Закрыть от игроков
library-remove = Убрать из библиотеки: «{ $name }»? Копии за столами останутся, но отменить это нельзя.
library-remove-all = Убрать всё найденное
    .text = Убрать всё найденное, на всех страницах? Копии за столами останутся, но отменить это нельзя.
library-access = Что видно другим ведущим
    .text = В этом браузере вам видна вся библиотека за любым столом. На других устройствах ведущий видит только сохранённое за его столом и то, что вы разрешите здесь. Менять ваши записи он не может.
    .whole = Вся библиотека
    .tags = Или только эти метки
library-paste = Вставить описание из книги
    .text = Противник, как он напечатан в книге; имя — в первой строке
    .preview = Предпросмотр
    .name = Вставленный текст

## Kinds of item

library-kind-foe = Противник
    .many = Противники
library-kind-character = Персонаж
    .many = Персонажи
library-kind-gear = Снаряжение
    .many = Снаряжение
library-kind-ability = Способность
    .many = Способности
library-kind-power = Сила или чары
    .many = Силы и чары
library-kind-scene = Сцена
    .many = Сцены
library-kind-adventure = Приключение
    .many = Приключения
library-kind-other = Прочее
    .many = Прочее
library-count-acts = Актов: { $count }
library-count-scenes = Сцен: { $count }
library-count-foes = Противников: { $count }
library-count-pages = Страниц: { $count }

## What came of a request

library-saved = Сохранено в библиотеке: { $name }
library-has = Уже есть в библиотеке: { $name }
library-saved-many = Новых в библиотеке: { $added }. Уже было: { $had }.
library-removed = Убрано из библиотеки: { $name }
library-copied = Скопировано из библиотеки: { $name }
library-opened = Открыто игрокам: { $count }
library-closed = Закрыто от игроков: { $count }
library-no-such-item = В библиотеке нет записи «{ $id }».
library-not-yours = Запись «{ $name }» может менять только организатор.
library-not-for-players = Игрокам можно открыть только снаряжение, способности и силы, а «{ $name }» к ним не относится.
library-no-place = { $name }: на этом листе нет места для записи «{ $item }».
library-field-not-taken = Для записи «{ $name }» это не имеет смысла.
library-nothing-prepared = За этим столом ещё ничего не заготовлено.
library-too-many-tags = Предел: меток у записи — { $count }, знаков в метке — { $length }.
library-full = Предел для записей одного стола в библиотеке: { $count } шт. и { $size } МБ. Сначала уберите лишние.
