## Dice, charts and the command line
torg-title = Torg Eternity
    .text = Герои боевика среди столкнувшихся реальностей: взрывающаяся к20, Возможности и две колоды карт.
torg-outcome-mishap = Осечка
torg-outcome-failure = Провал
torg-outcome-standard = Успех
torg-outcome-good = Хорошо
torg-outcome-outstanding = Блестяще
torg-test = Проверка
torg-attack = Атака
torg-earlier-die = прежняя сумма
torg-minimum-ten = поднято до 10
torg-bonus-for = бонус за { $die }
torg-six-counts-five = 6 считается за 5
torg-value = значение
torg-dn = Сложность
torg-margin = разница
torg-damage = Урон
torg-base-damage = базовый урон
torg-toughness = Стойкость
torg-wounds = { $count ->
    [one] { $count } рана
    [few] { $count } раны
    *[other] { $count } ран
    }
torg-shock = шок { $count }
torg-no-harm = без вреда
torg-counter-wounds = Раны
torg-counter-stymied = Скованность
torg-if-unskilled = Без навыка: кость { $die }, итог { $total }
torg-bot-no-die = Сумма на костях не бывает меньше 1.
torg-bot-dice-count = Бонусных костей может быть от 1 до { $limit }.
torg-bot-too-large = Число в команде слишком велико; предел — { $limit }.
torg-bot-malformed = «{ $text }» — неверная команда дайс-бота. Примеры: TE, TG12+5, UP10, POS6+12, 3BD+10, BT21+5, RT4-6, DT10.
torg-verb-test = Бросить проверку.
    .skill = Значение навыка: характеристика плюс пункты.
    .dn = Сложность.
    .unskilled = Навык не изучен: 20 не взрывается.
    .wounds = Раны бросающего: −1 за каждую, не больше −3.
    .stymied = Ступени скованности: −2 за каждую.
    .up = Подъём: ещё одна к20.
    .possibility = Потратить Возможность: ещё одна к20, не меньше 10.
torg-verb-attack = Бросить атаку и урон.
    .skill = Значение навыка: характеристика плюс пункты.
    .dn = Сложность.
    .unskilled = Навык не изучен: 20 не взрывается.
    .wounds = Раны бросающего: −1 за каждую, не больше −3.
    .stymied = Ступени скованности: −2 за каждую.
    .up = Подъём: ещё одна к20.
    .possibility = Потратить Возможность: ещё одна к20, не меньше 10.
    .damage = Урон без бонусных костей.
    .toughness = Стойкость цели вместе с бронёй.
    .measure = Раны
