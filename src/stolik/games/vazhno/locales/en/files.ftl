## Headings and values in a spreadsheet. People's files have them, so they are never reworded.

vazhno-column-lines = Lines
vazhno-column-rank = Rank
vazhno-column-tokens = Tokens
vazhno-column-doubt = Doubt
vazhno-column-description = Description
vazhno-cell-minion = minion
vazhno-cell-mob = mob
vazhno-cell-enemy = enemy
