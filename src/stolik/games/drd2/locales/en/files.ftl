## Headings and values in a spreadsheet. Each wording is also kept in ../spellings.toml.

drd2-column-characteristic = Characteristic
drd2-column-sudba = Sudba
drd2-column-body = Body
drd2-column-soul = Soul
drd2-column-influence = Influence
drd2-column-skills = Skills
drd2-column-abilities = Abilities
drd2-column-gear = Gear
drd2-column-vulnerable = Vulnerable
drd2-column-invulnerable = Invulnerable
drd2-cell-plain = plain
drd2-cell-slashing = slashing
drd2-cell-bow = bow
drd2-cell-blunt = blunt
drd2-cell-mechanical = mechanical
drd2-cell-piercing = piercing
drd2-cell-thrown = thrown
drd2-cell-shield = shield
drd2-cell-armour = armour
drd2-cell-heavy-armour = heavy armour
drd2-cell-protective = protective
drd2-cell-tool = tool
drd2-cell-consumable = consumable
