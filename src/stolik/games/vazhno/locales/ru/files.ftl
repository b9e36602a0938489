## Headings and values in a spreadsheet. Each wording is also kept in ../spellings.toml.

vazhno-column-lines = Строчки
vazhno-column-rank = Ранг
vazhno-column-tokens = Токены
vazhno-column-doubt = Сомнение
vazhno-column-description = Описание
vazhno-cell-minion = миньон
vazhno-cell-mob = моб
vazhno-cell-enemy = враг
vazhno-cell-no-rank = Не указаны ни строчки, ни ранг, ни токены, поэтому это миньон.
