## Headings and values in a spreadsheet. Each wording is also kept in ../spellings.toml.

vazhno-column-lines = Lines
vazhno-column-rank = Rank
vazhno-column-tokens = Tokens
vazhno-column-doubt = Doubt
vazhno-column-description = Description
vazhno-cell-minion = minion
vazhno-cell-mob = mob
vazhno-cell-enemy = enemy
vazhno-cell-no-rank = No lines, rank or tokens are given, so it is a minion.
