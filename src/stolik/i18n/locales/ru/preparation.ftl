## The library's pages, and the simulator on the desk

ui-page-newer = Новее
ui-page-older = Старее
ui-page = Страница { $number } из { $pages }
ui-outdated = Расчёт устарел: изменились персонажи, противники или условия боя.
ui-simulate-again = Пересчитать
