## Headings and values in a spreadsheet. Each wording is also kept in ../spellings.toml.

drd2-column-characteristic = Характеристика
drd2-column-sudba = Судьба
drd2-column-body = Тело
drd2-column-soul = Душа
drd2-column-influence = Влияние
drd2-column-skills = Умения
drd2-column-abilities = Способности
drd2-column-gear = Снаряжение
drd2-column-vulnerable = Уязвимость
drd2-column-invulnerable = Неуязвимость
drd2-cell-plain = обычное
drd2-cell-slashing = рубящее
drd2-cell-bow = лук
drd2-cell-blunt = дробящее
drd2-cell-mechanical = механическое
drd2-cell-piercing = колющее
drd2-cell-thrown = метательное
drd2-cell-shield = щит
drd2-cell-armour = доспех
drd2-cell-heavy-armour = тяжёлый доспех
drd2-cell-protective = защитное
drd2-cell-tool = инструмент
drd2-cell-consumable = расходуемое
