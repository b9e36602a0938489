## Headings and values in a spreadsheet. Each wording is also kept in ../spellings.toml.

drd2-column-characteristic = Charakteristika
drd2-column-sudba = Sudba
drd2-column-body = Tělo
drd2-column-soul = Duše
drd2-column-influence = Vliv
drd2-column-skills = Dovednosti
drd2-column-abilities = Schopnosti
drd2-column-gear = Vybavení
drd2-column-vulnerable = Zranitelnost
drd2-column-invulnerable = Nezranitelnost
drd2-cell-plain = obyčejná
drd2-cell-slashing = sečná
drd2-cell-bow = luk
drd2-cell-blunt = drtivá
drd2-cell-mechanical = mechanická
drd2-cell-piercing = bodná
drd2-cell-thrown = vrhací
drd2-cell-shield = štít
drd2-cell-armour = zbroj
drd2-cell-heavy-armour = těžká zbroj
drd2-cell-protective = ochranná
drd2-cell-tool = nástroj
drd2-cell-consumable = spotřební
