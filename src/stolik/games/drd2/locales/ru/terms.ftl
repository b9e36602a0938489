## The game's own words

drd2-word-body = Тело
drd2-word-soul = Душа
drd2-word-influence = Влияние
drd2-word-presne = Точно
drd2-word-mocne = Мощно
drd2-word-lstive = Хитро
drd2-word-rychle = Быстро
drd2-word-rozsahle = Широко
drd2-word-obrana = Оборона
drd2-word-velmi-presne = Очень точно
drd2-word-velmi-mocne = Очень мощно
drd2-word-velmi-lstive = Очень хитро
drd2-word-velmi-rychle = Очень быстро
drd2-word-nepresne = Неточно
drd2-word-chabe = Слабо
drd2-word-hloupe = Глупо
drd2-word-pomalu = Медленно
drd2-word-nadani = Дар
drd2-word-zbehlost = Сноровка
drd2-word-mistrovstvi = Мастерство
drd2-word-control = Подчинение
drd2-word-none = Ничего
drd2-word-instant = мгновенно
drd2-word-dusk = до заката или рассвета
drd2-word-solstice = до солнцестояния или равноденствия
drd2-word-light = лёгкая
drd2-word-medium = средняя
drd2-word-heavy = тяжёлая
drd2-word-bojovnik = Боец
drd2-word-lovec = Охотник
drd2-word-kejklir = Скоморох
drd2-word-mastickar = Знахарь
drd2-word-zarikavac = Заклинатель
drd2-word-valecnik = Воитель
drd2-word-hranicar = Следопыт
drd2-word-vedmak = Ведьмак
drd2-word-carodej = Чародей
drd2-word-saman = Шаман
drd2-word-druid = Друид
drd2-word-zved = Лазутчик
drd2-word-lupic = Грабитель
drd2-word-mag = Маг
drd2-word-alchymista = Алхимик
drd2-threat-1 = очень низкая
drd2-threat-2 = обычная
drd2-threat-3 = повышенная
drd2-threat-4 = серьёзная
drd2-threat-5 = крайняя
drd2-coins = { $hellers ->
    [0] { $ducats ->
        [0] { $groschen } гр.
       *[other] { $groschen ->
            [0] { $ducats } дук.
           *[other] { $ducats } дук. { $groschen } гр.
        }
    }
   *[other] { $ducats ->
        [0] { $groschen ->
            [0] { $hellers } гел.
           *[other] { $groschen } гр. { $hellers } гел.
        }
       *[other] { $groschen ->
            [0] { $ducats } дук. { $hellers } гел.
           *[other] { $ducats } дук. { $groschen } гр. { $hellers } гел.
        }
    }
}
drd2-made-of-paper = Бумажная стена
drd2-made-of-canvas = Парусина
drd2-made-of-wattle = Мазанка
drd2-made-of-logs = Сруб
drd2-made-of-palisade = Частокол
drd2-made-of-stone = Каменная стена

## Records, counters and options

drd2-record-hero = Персонаж
drd2-record-creature = Существо
drd2-record-trap = Ловушка
drd2-record-sigil = Знак
drd2-counter-body = Предел Тела
drd2-counter-soul = Предел Души
drd2-counter-influence = Предел Влияния
drd2-counter-body_left = Тело
drd2-counter-soul_left = Душа
drd2-counter-influence_left = Влияние
drd2-counter-threat = Угроза
drd2-counter-advantage = Преимущество
drd2-counter-ease = Облегчение
drd2-counter-money = Деньги в геллерах
drd2-counter-materials = Сырьё
drd2-counter-experience = Опыт
drd2-counter-characteristic = Характеристика
drd2-counter-sudba = Судьба
drd2-counter-spent = Потрачено Судьбы
drd2-counter-extra_sudba = Судьба от ведущего
drd2-counter-bond = Узы
drd2-counter-bond_limit = Предел Уз
drd2-counter-bond_scars = Шрамы на Узах
drd2-counter-strength = Сила
drd2-counter-resources = Ресурсы
drd2-setting-exhaustion_raises_threat = Истощение повышает Угрозу на 1
    .no = нет
    .yes = да
drd2-setting-quick_game = Быстрая игра: без способностей, только Оборона
    .no = нет
    .yes = да
drd2-setting-weapon_length = Учитывать длину оружия
    .no = нет
    .yes = да

## The simulator

drd2-tactics = Каждый пытается лучшим оружием или заклинанием вывести из строя противника с наибольшей Угрозой и всегда противодействует, если может. Победитель по возможности действует мощно и хитро и повышает Угрозу проигравшего. Проигравший платит ресурсами, затем снаряжением, затем шрамами, но персонаж скорее сдастся, чем останется меньше чем с половиной предела. Скрытые противники нападают из засады. Никто не прикрывает союзников, не пьёт зелий и не бежит.
drd2-tactics-clever = Персонажи выбирают оружие, заклинание или слова и цель с лучшими шансами. За манёвр или способность они платят, только когда выгода больше цены, противодействуют так, чтобы вывести нападающего из строя, вступаются друг за друга, делятся ресурсами и пьют зелья. Противники сражаются просто, но применяют свои способности и заклинания. Никто не бежит.
drd2-spent-resources = Потрачено ресурсов
drd2-spent-scars = Уровни шрамов
