## Headings and values in a spreadsheet. Each wording is also kept in ../spellings.toml.

vazhno-column-lines = ライン
vazhno-column-rank = ランク
vazhno-column-tokens = トークン
vazhno-column-doubt = 疑念
vazhno-column-description = 描写
vazhno-cell-minion = ミニオン
vazhno-cell-mob = モブ
vazhno-cell-enemy = 宿敵
vazhno-cell-no-rank = ライン・ランク・トークンのどれも書かれていないため、ミニオンとして扱います。
