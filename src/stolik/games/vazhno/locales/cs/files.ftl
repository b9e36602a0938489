## Headings and values in a spreadsheet. Each wording is also kept in ../spellings.toml.

vazhno-column-lines = Řádky
vazhno-column-rank = Stupeň
vazhno-column-tokens = Žetony
vazhno-column-doubt = Pochybnost
vazhno-column-description = Popis
vazhno-cell-minion = poskok
vazhno-cell-mob = rváč
vazhno-cell-enemy = nepřítel
vazhno-cell-no-rank = Nejsou uvedeny řádky, stupeň ani žetony, takže je to poskok.
