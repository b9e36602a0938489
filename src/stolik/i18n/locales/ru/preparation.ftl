## The library's pages, and the simulator on the desk

ui-page-previous = Назад
ui-page-next = Дальше
ui-page = Страница { $number } из { $pages }
ui-outdated = Расчёт устарел: изменились персонажи, противники или условия боя.
ui-simulate-again = Пересчитать

## Making room

error-make-room = { $full } Ведущий может освободить место в «Заготовках»: убрать сцены или очистить библиотеку.
error-library-empty = Библиотека пуста.
library-emptied = Библиотека очищена. Убрано: { $count }
ui-empty-library = Очистить библиотеку
    .text = Убрать из библиотеки всё ({ $count })? Копии в сценах останутся, а отмена всё вернёт.
