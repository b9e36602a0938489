## Headings and values in a spreadsheet. Each wording is also kept in ../spellings.toml.

drd2-column-characteristic = 特性
drd2-column-sudba = 運命
drd2-column-body = 肉体
drd2-column-soul = 精神
drd2-column-influence = 影響力
drd2-column-skills = 技能
drd2-column-abilities = 特殊能力
drd2-column-gear = 装備
drd2-column-vulnerable = 弱点
drd2-column-invulnerable = 耐性
drd2-cell-plain = 一般
drd2-cell-slashing = 斬撃
drd2-cell-bow = 弓
drd2-cell-blunt = 打撃
drd2-cell-mechanical = 機械式
drd2-cell-piercing = 刺突
drd2-cell-thrown = 投擲
drd2-cell-shield = 盾
drd2-cell-armour = 鎧
drd2-cell-heavy-armour = 重鎧
drd2-cell-protective = 防護品
drd2-cell-tool = 道具
drd2-cell-consumable = 消耗品
