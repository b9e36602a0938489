## Portraits, backdrops, zones and showing, in the log.

portrait-set = { $name }: новый портрет
portrait-removed = { $name }: портрет убран
backdrop-set = { $name }: новый фон
backdrop-removed = { $name }: фон убран
picture-shown = Показана картинка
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
