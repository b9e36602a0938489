## Moments

drd2-on-roll = Бросок
    .says = При броске
drd2-on-use = По желанию
    .says = По желанию
drd2-on-exhaustion = Цена истощения
    .says = При истощении
drd2-on-outcome = После броска
    .says = Когда бросок разрешён
drd2-on-attacked = Став целью
    .says = Став целью действия
drd2-on-hit = Под ударом
    .says = Когда чужое действие достигло цели
drd2-on-hurt = Пострадав
    .says = Когда противник повышает Угрозу или вынуждает истощиться
drd2-on-defending = Под атакой
    .says = Против чужого действия
drd2-on-lending = Спутник платит
    .says = Когда спутник должен платить
drd2-on-initiative = Инициатива
    .says = При броске инициативы
drd2-on-conflict = Начало конфликта
    .says = В начале конфликта
drd2-on-round = Каждый раунд
    .says = Каждый раунд после инициативы
drd2-on-treating = Обработка шрама
    .says = При обработке шрама
drd2-on-healing = Своё заживление
    .says = При заживлении своего шрама
drd2-on-sigil = Знак
    .says = Через знак
drd2-on-helper = Свои помощники
    .says = С помощником
drd2-on-pool = Судьба противников
    .says = В общем запасе Судьбы

## Conditions

drd2-tag-way = Занятие, оружие или профессия
    .is = используется «{ $value }»
    .not = не используется «{ $value }»
drd2-tag-about = Суть действия
    .is = суть действия — { $value }
    .not = суть действия — не { $value }
drd2-tag-weapon = Вид оружия
    .is = вид оружия — { $value }
    .not = вид оружия — не { $value }
drd2-tag-attribute = Свойство
    .is = свойство — { $value }
    .not = свойство — не { $value }
drd2-tag-roll = Вид броска
    .is = это { $value }
    .not = это не { $value }
drd2-tag-against = Против свойства
    .is = противостоит свойство { $value }
    .not = противостоит не { $value }
drd2-tag-attack = Вид чужой атаки
    .is = атака { $value }
    .not = атака не { $value }
drd2-tag-danger = Опасность
    .is = опасность — { $value }
    .not = опасность — не { $value }
drd2-tag-outcome = Исход
    .is = исход — { $value }
    .not = исход — не { $value }
drd2-tag-exhausted = Кто истощился
    .is = за истощение заплатил { $value }
    .not = за истощение не платил { $value }
drd2-tag-maneuver = Применённый манёвр
    .is = применено «{ $value }»
    .not = не применено «{ $value }»
drd2-tag-self = Своё состояние
    .is = персонаж { $value }
    .not = персонаж не { $value }
drd2-tag-other = Состояние другой стороны
    .is = другая сторона { $value }
    .not = другая сторона не { $value }
drd2-tag-sort = Имя или род другой стороны
    .is = другая сторона — «{ $value }»
    .not = другая сторона — не «{ $value }»
drd2-tag-companion = Спутник
    .is = спутник — { $value }
    .not = спутник — не { $value }
drd2-tag-cost = За что платят
    .is = плата — за { $value }
    .not = плата — не за { $value }
drd2-tag-odds = Соотношение сил
    .is = персонаж { $value }
    .not = персонаж не { $value }
drd2-tag-time = Время
    .is = идёт { $value }
    .not = не идёт { $value }
drd2-roll-is-action = своё действие
drd2-roll-is-counter = противодействие
drd2-roll-is-guard = противодействие за другого
drd2-roll-is-test = проверка
drd2-roll-is-challenge = вызов
drd2-roll-is-ambush = удар из засады
drd2-roll-is-spell = заклинание
drd2-weapon-is-close = ближнего боя
drd2-weapon-is-ranged = дальнобойное
drd2-attack-is-close = в ближнем бою
drd2-attack-is-ranged = издалека
drd2-attack-is-slashing = рубящая
drd2-attack-is-bow = из лука
drd2-attack-is-blunt = дробящая
drd2-attack-is-mechanical = из арбалета
drd2-attack-is-piercing = колющая
drd2-attack-is-thrown = метательная
drd2-attack-is-spell = заклинанием
drd2-topic-boats = лодки
drd2-topic-riding = верховая езда
drd2-topic-climbing = лазание
drd2-topic-swimming = плавание
drd2-topic-sneaking = скрытность
drd2-topic-tracking = выслеживание
drd2-topic-flaws = изъяны и пустоты
drd2-topic-haggling = торг
drd2-topic-lying = обман
drd2-topic-accusing = обвинение
drd2-topic-staves = посохи
drd2-topic-dust = песок и зола
drd2-danger-fire = огонь
drd2-danger-smoke = дым
drd2-danger-cold = холод
drd2-danger-poison = яд
drd2-danger-disease = болезнь
drd2-danger-fear = страх
drd2-danger-fall = падение
drd2-danger-water = вода
drd2-danger-magic = магия
drd2-ends-in-success = успех
drd2-ends-in-failure = неудача
drd2-ends-in-draw = ничья
drd2-who-is-self = сам персонаж
drd2-who-is-other = противник
drd2-self-is-scarred = со шрамом
drd2-self-is-threatened = под Угрозой 4 и выше
drd2-self-is-armoured = в доспехе
drd2-self-is-acted = с потраченной инициативой
drd2-self-is-advantaged = с Преимуществом
drd2-other-is-scarred = со шрамом
drd2-other-is-threatened = под Угрозой 4 и выше
drd2-other-is-armoured = в доспехе
drd2-other-is-acted = с потраченной инициативой
drd2-other-is-bigger = крупнее (по пределу Тела)
drd2-other-is-friend = из своих
drd2-companion-is-master = тот, кому он служит
drd2-companion-is-helper = свой помощник
drd2-cost-of-exhaustion = истощение
drd2-cost-of-attempt = трудность, манёвры или активацию
drd2-odds-are-outnumbered = в меньшинстве
drd2-odds-are-two-to-one = в большинстве два к одному
drd2-odds-are-alone = в одиночестве
drd2-time-is-conflict = конфликт
drd2-time-is-first-round = первый раунд

## Deeds

drd2-deed-free = Бесплатный манёвр
    .says = «{ $what }» бесплатно
drd2-deed-mastery = Мастерство
    .says = «{ $what }» действует в усиленном виде
drd2-deed-maneuvers = Больше манёвров
    .says = до { $amount } манёвров в действии
drd2-deed-free-broadly = «Широко» бесплатно
    .says =
        «Широко» бесплатно{ $count ->
            [0] {""}
           *[other] {" "}(целей не больше { $amount })
        }
drd2-deed-guard = Оборонять других
    .says = Обороной можно ответить на действие против спутника
drd2-deed-guarded = Быть под охраной
    .says = любой союзник может ответить Обороной
drd2-deed-resist = Всегда сопротивляться
    .says = можно истощиться и без противодействия
drd2-deed-rally = Ободрить отряд
    .says = успех может снизить Угрозу всему отряду, «Широко» при этом бесплатно
drd2-deed-unstoppable = Неудержимость
    .says = истощение против этого оплачивается только новыми шрамами или повреждением снаряжения
drd2-deed-add = Прибавить к броску
    .says = { $signed } к броску
drd2-deed-allow = Сделать возможным
    .says = это возможно без профессии и инструмента
drd2-deed-ease = Снизить трудность
    .says = трудность ниже на { $amount }
drd2-deed-ease-scars = Шрамы мешают меньше
    .says = трудность от шрамов ({ $what }) ниже на { $amount }
drd2-deed-lighten = Доспех легче
    .says = нагрузка от доспеха ниже на { $amount }
drd2-deed-counts-as = Считать оружием
    .says = то, что в руках, считается также как: { $what }
drd2-deed-pierce = Ослабить доспех
    .says = доспех противника снижает истощение на { $amount } меньше
drd2-deed-richer-scar = Щедрые шрамы
    .says = добровольный шрам ({ $what }) даёт на { $amount } больше
drd2-deed-richer-damage = Больше от повреждений
    .says = повреждение своего снаряжения даёт на { $amount } больше
drd2-deed-break-makeshift = Ломать подручное
    .says = поломка подручного предмета даёт { $amount }
drd2-deed-penalty = Штраф
    .says = это делается «{ $what }»
drd2-deed-hamper = Трудность
    .says = трудность равна { $amount }
drd2-deed-dearer = Манёвр дороже
    .says = «{ $what }» дороже на { $amount }, даже если бесплатно
drd2-deed-no-maneuvers = Без манёвров
    .says = манёвры недоступны
drd2-deed-discount = Истощение дешевле
    .says = оно дешевле на { $amount }
drd2-deed-free-swiftly = «Быстро» бесплатно
    .says = «Быстро» бесплатно
drd2-deed-very-swiftly = Очень быстро
    .says = «Быстро» выбирается после броска
drd2-deed-slowly = Медленно
    .says = бросок делается «Медленно»
drd2-deed-lend = Заплатить за него
    .says = заплатить за него своими ресурсами ({ $what })
drd2-deed-cheaper-healing = Заживление дешевле
    .says = каждый уровень заживает на { $amount } дешевле
drd2-deed-ward = Разрешить школу
    .says = это можно сотворить
drd2-deed-teach = Дать помощнику правила
    .says = у помощника есть способность
drd2-deed-full-sudba = Внести всю Судьбу
    .says = его Судьба учитывается целиком
drd2-deed-add-to-pool = Пополнить запас
    .says = добавить { $amount }, один раз и на весь конфликт
drd2-deed-advantage = Получить Преимущество
    .says = Преимущество { $signed }
drd2-deed-threat = Изменить Угрозу
    .says = Угроза { $signed }
drd2-deed-regain = Восполнить ресурсы
    .says = { $what } { $signed }
drd2-deed-scar = Нанести шрам
    .says = шрам уровня { $amount } ({ $what })
drd2-deed-damage = Повредить вещь
    .says = одна вещь повреждается
drd2-deed-sacrifice = Пожертвовать собой
    .says = выбыть без броска, а Оборона победителя в этом раунде дороже на 1
drd2-deed-assess = Узнать способности
    .says = узнать способности
drd2-deed-declare-fact = Заявить факт
    .says = заявить факт
drd2-deed-test = Назначить проверку
    .says =
        проверка ({ $what }{ $count ->
            [0] {""}
           *[other] , трудность { $amount }
        })
drd2-deed-challenge = Назначить вызов
    .says =
        вызов ({ $what }{ $count ->
            [0] {""}
           *[other] , трудность { $amount }
        })
drd2-deed-evade = Вызов ценой действия
    .says =
        вызов ценой действия ({ $what }{ $count ->
            [0] {""}
           *[other] , трудность { $amount }
        })
drd2-any-attribute = любое свойство

## Whom, how long and where

drd2-to-allies = на союзников
drd2-to-group = на себя и союзников
drd2-to-helpers = на своих помощников
drd2-to-foes = на всех противников
drd2-period-dusk = день или ночь
    .until =
        { $count ->
            [1] до заката или рассвета
           *[other] до { $count }-го заката или рассвета
        }
    .per = { $count }× до заката или рассвета
drd2-period-solstice = время года
    .until =
        { $count ->
            [1] до солнцестояния или равноденствия
           *[other] до { $count }-го солнцестояния или равноденствия
        }
    .per = { $count }× за время года
drd2-home-abilities = Способность
drd2-home-items = Снаряжение
drd2-home-activities = Занятие или заклинание
drd2-home-effects = Длящийся эффект

## Patterns

drd2-pattern-knack = Сноровка: бесплатный манёвр
drd2-pattern-mastery = Мастерство: усиленный манёвр
drd2-pattern-talent = Дар: два манёвра
drd2-pattern-declare-fact = Заявить факт
drd2-pattern-free-broadly = «Широко» бесплатно
drd2-pattern-free-defence = Оборона бесплатно, раз в раунд
drd2-pattern-family-weapon = Родовое оружие
drd2-pattern-free-swiftly = «Быстро» бесплатно
drd2-pattern-defend-others = Оборонять других
drd2-pattern-lend-resources = Платить за спутника
drd2-pattern-natural-protection = Природная защита
drd2-pattern-pierce = Ослабить доспех врага
drd2-pattern-richer-scars = Щедрые шрамы
drd2-pattern-lighter-scars = Шрамы мешают меньше
drd2-pattern-own-healing = Заживать дешевле
drd2-pattern-treatment = Лучшее лечение
drd2-pattern-ward = Знаки одной школы
drd2-pattern-gain-advantage = Получать Преимущество
drd2-pattern-makeshift = Платить подручным снаряжением
drd2-pattern-better-helper = Умелый помощник
drd2-pattern-sense = Необычное чувство
drd2-pattern-assess = Оценить существо
drd2-pattern-counts-as = Предмет считается оружием
drd2-pattern-lighter-load = Привычка к доспеху
drd2-pattern-full-sudba = Существо: вся Судьба в запас
drd2-pattern-pack = Существо: стая
drd2-pattern-leader = Существо: вожак
drd2-pattern-crowd = Существо: толпа
drd2-pattern-many-maneuvers = Существо: сколько угодно манёвров
drd2-pattern-spatter = Существо: брызжет при ударе
drd2-pattern-incapacity = Существо: немощь
drd2-pattern-sacrifice = Существо: жертвует собой
drd2-pattern-always-resists = Существо: всегда сопротивляется
drd2-pattern-unstoppable = Существо: неудержимое
drd2-pattern-weapon = Оружие
drd2-pattern-armour = Доспех или щит
drd2-pattern-tool = Инструмент или другое снаряжение
drd2-pattern-activity = Привычное занятие

## In play

drd2-offer-lend = { $name }: внести { $paid }
drd2-no-action-left = инициативы на это уже нет
drd2-takes-the-action = Бросок тратит инициативу этого раунда.
drd2-busy-slaying = Занят резнёй
drd2-only-scars-pay = Заплатить можно только новым шрамом или повреждением снаряжения.
drd2-offer-rally = Угроза всего отряда −{ $size }
drd2-lends = вносит { $paid } → { $name }
drd2-states-fact = { $name } заявляет факт
drd2-answer-state = Сказано вслух
drd2-said-aloud = Сказано вслух.
drd2-assesses = { $name } оценивает: { $target }
drd2-no-abilities = Способностей не видно.
drd2-only-so-many = целей должно быть не больше { $count }
drd2-in-quick-game = в быстрой игре нет способностей
drd2-not-consumed = ещё не израсходовано
drd2-error-not-now = «{ $name }» не подходит к этому броску, или за это нечем заплатить.
drd2-error-no-maneuvers = Способность или эффект запрещает все манёвры.
drd2-error-no-guard = Для Обороны за другого нужна особая способность.
drd2-error-no-lending = Сейчас нет способности, позволяющей платить за этого персонажа.
drd2-error-sigil-school = Знаки этого мага служат другой школе магии.
drd2-ui-lend = Заплатить за спутника
    .text = За трудность, манёвры и активацию в его следующем броске. Списывается только потраченное.
drd2-ui-fact = Факт
drd2-ui-write-fact = Записать
drd2-ui-sort = Род
    .text = зверь, нежить
drd2-may-use-ability = { $name } может применить способность
drd2-answer-forgo = Не сейчас
