## Headings and words in a spreadsheet. Each wording is also kept in ../spellings.toml.

torg-column-toughness = Стойкость
torg-column-armour = Броня
torg-column-shock = Шок
torg-column-move = Движение
torg-column-weapons = Оружие
torg-column-powers = Сверхсилы
torg-column-perks = Черты
torg-column-group = Группа
torg-column-own-skills = Другие навыки
torg-column-skills = Навыки
torg-column-rare-skills = Редкие навыки
torg-column-defenses = Защиты
torg-column-damage = Урон
torg-column-details = Подробности (JSON)
torg-cell-range = дальность
torg-cell-ammo = заряды
torg-cell-piercing = пробитие
torg-cell-bonus = бонус
torg-cell-dn = сложность
torg-cell-cost = цена
torg-cell-melee = вблизи
torg-cell-never = Никогда
torg-cell-rare = Редко
torg-cell-common = Часто

## Faults in a spreadsheet

torg-cell-not-an-entry = Для «{ $value }» нужны название и, в скобках, навык или характеристика, например: Винтовка (Огнестрел 14, пробитие 2); Паруса (Ловкость +2).
torg-cell-below-strength = «{ $value }»: для ближнего боя укажите прибавку к Силе (+2) или итог не меньше { $strength }.
torg-cell-not-a-total = { $skill }: укажите значение навыка вместе с характеристикой, от { $low } до { $high }.
torg-cell-not-skills = В «{ $value }» нет ни одного навыка со значением, например: Уклонение 9, Поиск 8.
torg-cell-assumed = Не указано, поэтому принято за { $value }: { $attributes }.
torg-cell-no-shock = Прочерк вместо шока принят за предел { $limit }: выше здесь не бывает.
torg-cell-sometimes = Возможности есть не у всех таких противников. У этого их будет { $count }.
torg-cell-word-in-notes = { $column }: «{ $value }» не распознано и сохранено в заметках.
torg-cell-details-unused = Подробности для «{ $name }» пропущены: в строке нет ничего с таким названием.
torg-cell-not-a-range = «{ $value }» — не дальность. Укажите ближнюю, среднюю и дальнюю в метрах, например 10/25/40.
torg-cell-skills-in-notes = Не распознано как навык со значением и сохранено в заметках: { $parts }.

## Foundry

torg-foundry-not-a-character = Загрузить можно только героя или противника, а это «{ $kind }».
torg-foundry-fields = { $name }: { $fields }
torg-foundry-effect = { $name }: активный эффект { $effect }
torg-foundry-other-attribute = { $skill }: выбранная для навыка характеристика ({ $attribute })
torg-foundry-damage = { $name }: урон { $damage }, который здесь выходит за допустимые пределы
torg-foundry-cut = { $name }: текст сверх предела (символов: { $limit })
torg-foundry-no-room = { $name }: таких записей на листе может быть не больше { $limit }
torg-foundry-unknown-skill = { $name }: неизвестный навык «{ $written }» (вместо него — { $skill })
torg-foundry-low-skill = { $skill }: значение { $value }, которое ниже характеристики
torg-foundry-stowed = Убрано и не действует, пока это не изменят на листе: { $names }.
torg-foundry-switches = { $name }: зависит от переключателей, которые ставит стол: { $switches }.
torg-foundry-timed = { $name }: временный эффект сейчас не действует и начинается при каждом применении.
torg-foundry-as-addition = { $name }: { $key } задаётся или умножается; записано как прибавка к нынешним числам листа.
torg-foundry-racial = { $name }: вместо его эффектов действуют особенности расы.
torg-foundry-money = «{ $name }» — это деньги в листе.
torg-foundry-refills = { $name }: перезарядки ({ $refills }) пересчитаны в патроны ({ $count }) по самому ёмкому оружию.
torg-foundry-perks-bought = Черты сверх первых двух ({ $count }) считаются купленными; от этого зависит цена следующей.
torg-foundry-secrets = Отрывки, помеченные как секретные, попадут в заметки, которые видит только ведущий.
torg-foundry-no-attribute = { $attribute }: значение 0 (здесь оно равно 1)

## A printed threat

torg-printed-attributes = Характеристики
torg-printed-equipment = Снаряжение
torg-printed-spells = Заклинания
torg-printed-special = Особые способности
torg-printed-only-text = Записано на лист только как текст, без правил: { $names }.
torg-printed-skill = Для оружия «{ $name }» выбран навык «{ $skill }».
