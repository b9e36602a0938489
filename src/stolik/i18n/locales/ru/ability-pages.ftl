# Abilities on the pages: a rule as a sentence, the editor, and timed effects.

ability-says = { $rule }.
    .when = { $on }, если { $conditions }
    .does = { $head }: { $deeds }
    .does-to = { $head }, { $whom }: { $deeds }
    .terms = { $rule } ({ $terms })
    .and = { $first } и { $last }
    .or = { $first } или { $last }
    .either = при этом { $options }
    .effect = эффект { $until }
    .named-effect = эффект «{ $name }» { $until }
    .end-own = снять эффект этой способности
    .by-level = { $deed } по уровню успеха
    .quoted = «{ $rule }»
    .holds = { $deed } — { $rules }
    .optional = по желанию
    .cost = цена: { $what } { $cost }
    .for-each = { $often } на каждого персонажа
    .hidden = тайно

ability-effects = Временные эффекты

ability-end = Снять «{ $name }»

ability-tools = Способности
    .ready = Взять готовое
    .write = Написать способность
    .effect = Наложить эффект
    .switches = Переключатели

ability-editor = Новая способность
    .ready = Способности и вещи
    .effect = Временный эффект
    .find = Поиск
    .example = пример
    .more-found = Есть и другие. Введите несколько букв, чтобы их найти.
    .own-effect = Написать свой
    .lines = Изменить то, что уже есть
    .home = Куда добавить
    .patterns = Начните с шаблона
    .scratch = Что-то другое
    .more = Все настройки
    .more-note = Условия, цена, другие правила
    .back = Назад
    .no-rules = Правил пока нет. Добавьте правило, и оно будет применяться само.

ability-mode = Условие
    .all = Если
    .any = Одно из
    .not = Если не

ability-field = Правило
    .on = Когда
    .kind = Зависит от
    .deed = Что происходит
    .what = Что именно
    .amount = Сколько
    .levels = По уровню успеха
    .until = Срок
    .count = Сколько ({ $period })
    .effect-name = Название эффекта, если оно своё
    .words = Текст
    .text = Описание
    .to = На кого
    .terms = Цена, частота и тайна
    .secrecy = Тайна
    .optional = Только по моему выбору
    .pay = Чем платить
    .free = ничем
    .cost = Цена
    .per = Как часто
    .always = каждый раз
    .uses = Сколько раз
    .hidden = Держать правило в тайне
    .hidden-effect = Держать эффект в тайне
    .add-rule = Добавить правило
    .add-inner-rule = Добавить правило внутрь
    .add-condition = Добавить условие
    .add-deed = Сделать что-то ещё
    .remove-rule = Убрать правило
    .remove-condition = Убрать условие
    .remove-deed = Не делать этого
