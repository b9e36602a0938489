## The library's pages, and the simulator on the desk

ui-page-previous = Назад
ui-page-next = Дальше
ui-page = Страница { $number } из { $pages }
ui-outdated = Расчёт устарел: изменились персонажи, противники или условия боя.
ui-simulate-again = Пересчитать
ui-stopped = Остановлено
ui-simulate-on = Продолжить
ui-stand-ins = В игре нет персонажей, поэтому в отряде: { $names }

## Making room

error-make-room = { $full } Ведущий может освободить место в «Заготовках»: убрать сцены или очистить библиотеку.
error-library-empty = Библиотека пуста.
library-emptied = Библиотека очищена. Убрано: { $count }

## Acts

record-act = Акт
order-changed = Переставлено в заготовках: { $name }
act-begun = Начинается заготовленный акт: { $title }
error-too-many-acts = Предельное число актов: { $limit }.
error-not-in-act = Сцена «{ $scene }» не входит в акт «{ $act }».
file-scene-twice = Сцена «{ $id }» уже входит в акт.
ui-arrange = Акты и порядок
    .done = Готово
    .text = Перетащите сцену или акт либо нажимайте стрелки. Игроки актов не видят.
    .up = Выше: { $name }
    .down = Ниже: { $name }
ui-prep-act = Акт
    .new = Новый акт
    .none = Вне актов
    .empty = Сцен пока нет
    .edit = Переименовать или убрать: { $name }
    .remove = Убрать акт, оставить сцены
