vazhno-title = ВАЖНО!
    .text = Игра-история: персонаж — это несколько строчек и горсть токенов важности, а у ведущего нет костей.
vazhno-verb-move = Бросок хода: в счёт идут две кости.
    .words = Число слов в строчке; 0 — без строчки
    .doubt = 0 — нет, 1 — сомнение, 2 — риск, 3 — безумие
    .strengthened = Число усилений
    .weakened = Число ослаблений
vazhno-outcome-failure = Неудача
vazhno-outcome-partial = Частичный успех
vazhno-outcome-success = Успех
vazhno-level-madness = Безумие
vazhno-level-risk = Риск
vazhno-level-doubt = Сомнение
vazhno-level-normal = Норма
vazhno-level-skill = Умение
vazhno-level-mastery = Мастер
vazhno-level-genius = Гений
vazhno-no-doubt = Норма
vazhno-extra-dice = Умение и сомнение
vazhno-rolled-at = Уровень: { $level }
vazhno-line-of = { $words ->
    [one] Строчка из { $words } слова
    [few] Строчка из { $words } слов
    *[many] Строчка из { $words } слов
    }
vazhno-edge-better = Лучший из двух бросков
vazhno-edge-worse = Худший из двух бросков
vazhno-edge-even = Один бросок
vazhno-stacked-up = Дважды усилен
vazhno-stacked-down = Дважды ослаблен
vazhno-sway-table-up = Усиление
vazhno-sway-table-down = Ослабление
vazhno-sway-scene-up = Усиление на сцену
vazhno-sway-scene-down = Ослабление на сцену
vazhno-sway-once-up = Усиление на один бросок
vazhno-sway-once-down = Ослабление на один бросок
vazhno-sway-target-up = Противник ослаблен
vazhno-capped = При безумии полный успех невозможен.
vazhno-bought-partial = Токен даёт частичный успех при любых костях.
vazhno-bought-lift-cap = Токен делает полный успех возможным.
vazhno-counter-tokens = Токены
