# Abilities as data: the core's own words, what it tells of them, and what it refuses.

ability-tag-switch = Переключатель
    .is = включено «{ $value }»
    .not = выключено «{ $value }»
ability-tag-effect = Свой эффект
    .is = действует эффект «{ $value }»
    .not = не действует эффект «{ $value }»
ability-deed-effect = Наложить временный эффект
    .says = наложить эффект
ability-deed-end-effect = Снять эффект
    .says = снять эффект «{ $text }»
ability-deed-remind = Напомнить
    .says = напомнить «{ $text }»
ability-to-self = на себя
ability-to-target = на цель
ability-period-turn = ход
    .until =
        { $count ->
            [1] до конца хода
            [one] на { $count } ход
            [few] на { $count } хода
           *[many] на { $count } ходов
        }
    .per =
        { $count ->
            [1] раз за ход
            [one] { $count } раз за ход
            [few] { $count } раза за ход
           *[many] { $count } раз за ход
        }
ability-period-round = раунд
    .until =
        { $count ->
            [1] до конца раунда
            [one] на { $count } раунд
            [few] на { $count } раунда
           *[many] на { $count } раундов
        }
    .per =
        { $count ->
            [1] раз за раунд
            [one] { $count } раз за раунд
            [few] { $count } раза за раунд
           *[many] { $count } раз за раунд
        }
ability-period-conflict = бой
    .until =
        { $count ->
            [1] до конца боя
            [one] на { $count } бой
            [few] на { $count } боя
           *[many] на { $count } боёв
        }
    .per =
        { $count ->
            [1] раз за бой
            [one] { $count } раз за бой
            [few] { $count } раза за бой
           *[many] { $count } раз за бой
        }
ability-period-scene = сцена
    .until =
        { $count ->
            [1] до конца сцены
            [one] на { $count } сцену
            [few] на { $count } сцены
           *[many] на { $count } сцен
        }
    .per =
        { $count ->
            [1] раз за сцену
            [one] { $count } раз за сцену
            [few] { $count } раза за сцену
           *[many] { $count } раз за сцену
        }
ability-period-act = акт
    .until =
        { $count ->
            [1] до конца акта
            [one] на { $count } акт
            [few] на { $count } акта
           *[many] на { $count } актов
        }
    .per =
        { $count ->
            [1] раз за акт
            [one] { $count } раз за акт
            [few] { $count } раза за акт
           *[many] { $count } раз за акт
        }
ability-until-ended = пока не снимут
ability-while-held = пока поддерживается

ability-secret = { $what } (тайно)
ability-of = { $what }
ability-used = { $name }: { $ability }
ability-reminds = { $name }: { $ability }. { $text }
ability-written = { $name }: записано «{ $ability }»
ability-effect-laid = { $effect }, { $until }
ability-effect-ends = эффект «{ $effect }» закончился
ability-effect-no-room = { $name }: для «{ $effect }» нет места, эффектов уже { $limit }
ability-uses-left = осталось { $left } из { $uses }
ability-chain-stopped = { $name }: «{ $ability }» пропущено, потому что способности без конца запускают друг друга
ability-missed = «{ $name }» не действует: { $reason }.
ability-only-if = только если { $condition }
ability-one-or-other = { $one } или { $other }
ability-used-up = уже использовано ({ $per })
ability-cannot-pay = нечем заплатить ({ $what } { $cost })
ability-would-tell = это зависит от скрытых чисел цели

ability-error-none = В этой игре нет способностей.
ability-error-still-named = Правило способности «{ $name }» упоминает то, что исчезнет с листа. Сначала измените это правило. { $fault }
ability-error-too-many-effects = Слишком много эффектов на одном персонаже: предел — { $limit }. Сначала снимите один.
ability-error-too-many-switches = Включено слишком много переключателей: предел — { $limit }.
ability-fault-nearest = Слово «{ $word }» здесь неизвестно. Может быть, «{ $nearest }»?
ability-fault-unknown = Слово «{ $word }» здесь неизвестно. Варианты: { $words }.
ability-fault-needs-one-of = Выберите одно из: { $words }.
ability-fault-not-here = Правило никогда не сработает: «{ $word }» здесь неприменимо. Варианты: { $words }.
ability-fault-contradiction = Правило никогда не сработает: «{ $word }» и «{ $other }» исключают друг друга.
ability-fault-not-for-this = Правило никогда не сработает: у записи такого вида не бывает этого момента.
ability-fault-never-optional = В этот момент никого не спрашивают, поэтому правило не может быть по выбору.
ability-fault-free = У правила в этот момент не может быть цены или числа применений.
ability-fault-free-unless = В этот момент цена или число применений бывают только у правила по выбору.
ability-fault-not-taken = У «{ $word }» здесь не бывает «{ $field }».
ability-fault-levels = Укажите либо одно число, либо по одному на каждый уровень успеха (всего { $count }).
ability-fault-no-levels = В этот момент нет уровня успеха, поэтому укажите одно число.
ability-fault-zero = Число 0 ничего не изменит.
ability-fault-too-deep = Правила можно вкладывать друг в друга не глубже двух уровней.
ability-fault-too-many = Слишком много правил на одном листе: предел — { $limit }.
