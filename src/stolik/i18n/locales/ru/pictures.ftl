## Portraits, backdrops, zones and showing, in the log.

portrait-set = { $name }: новый портрет
portrait-removed = { $name }: портрет убран
backdrop-set = { $name }: новый фон
backdrop-removed = { $name }: фон убран
picture-shown = Показана картинка
put-away = Показанное убрано с экранов
taken-back = Показ окончен
zone-added = Новая зона: { $name }
zone-changed = Зона изменена: { $name }
zone-removed = Зона убрана: { $name }
moved = { $name } → { $zone }
no-zone = Вне зон
error-nothing-shown = Сейчас ничего не показывается.
error-too-many-zones = Зон в сцене не может быть больше { $most }.
fault-half-a-place = для места нужны и x, и y

## On the pages.

ui-picture = Картинка
    .choose = Выбрать файл
    .camera = Снять фото
    .hint = Или вставьте картинку, или перетащите её сюда.
    .sending = Картинка отправляется…
    .too-large = Этот файл больше 25 МБ.
    .enlarge = Увеличить картинку
    .remove = Убрать картинку
ui-portrait = Портрет
    .add = Добавить портрет
    .change = Сменить портрет
ui-backdrop = Фон сцены
ui-scenery = Фон и зоны
ui-pictures = Картинки и зоны
    .short = Картинки
ui-show-picture = Показать картинку
    .text = То, что показано всем, видно и на телевизоре.
ui-show-it = Кому показать
ui-take-back = Убрать с экранов
ui-put-away = Убрать с экранов
    .text = Страница уйдёт с экранов, но останется у игроков в блокноте.
ui-shown = Показывает ведущий
    .enlarge = Увеличить
    .rest = Остальное — в ваших телефонах.
    .put-away = Отложить
ui-zones = Зоны
    .text = Назовите части этого места и перемещайте всех между ними. Правил зоны не меняют.
    .placing = Нажмите, где будет зона, и назовите её. Чтобы перенести зону, нажмите на неё, а затем на новое место.
    .new = Новая зона
    .example = Мост
    .add = Добавить зону
    .name = Название зоны
    .place = Отметить на фоне
    .remove = Убрать зону
    .how = Выберите, кто идёт, а затем зону.
    .party = Все персонажи
