## Headings and words in a spreadsheet. Each wording is also kept in ../spellings.toml.

torg-column-toughness = 耐久力
torg-column-armour = 防具
torg-column-shock = ショック
torg-column-move = 移動力
torg-column-weapons = 武器
torg-column-powers = パワー
torg-column-perks = 特典
torg-column-group = グループ
torg-column-own-skills = その他の技能
torg-column-skills = 技能
torg-column-rare-skills = まれな技能
torg-column-defenses = 防御値
torg-column-damage = ダメージ
torg-column-details = 詳細（JSON）
torg-cell-range = 射程
torg-cell-ammo = 装弾数
torg-cell-piercing = 徹甲
torg-cell-bonus = ボーナス
torg-cell-dn = 難易度
torg-cell-cost = コスト
torg-cell-melee = 近距離
torg-cell-never = なし
torg-cell-rare = まれ
torg-cell-common = 普通

## Faults in a spreadsheet

torg-cell-not-an-entry = 「{ $value }」には名前と、かっこ内に使う技能か能力値が必要です。例：ライフル (銃器戦闘 14, 徹甲 2); 操船 (敏捷度 +2)
torg-cell-below-strength = 「{ $value }」：乱闘では筋力への加算（+2）か、{ $strength }以上の合計値を書いてください。
torg-cell-not-a-total = { $skill }：能力値を含む技能基本値（{ $low }〜{ $high }）を書いてください。
torg-cell-not-skills = 「{ $value }」に技能と合計値がありません。例：回避 9, 発見 8
torg-cell-assumed = 書かれていないため、{ $value }として扱います：{ $attributes }。
torg-cell-no-shock = ショックの「—」は、ここでの最大値である上限{ $limit }として扱います。
torg-cell-sometimes = ポシビリティを持つのは一部の個体だけです。この個体は{ $count }点とします。
torg-cell-word-in-notes = { $column }：「{ $value }」は読み取れないため、メモに入れます。
torg-cell-details-unused = この行に同じ名前の項目がないため、「{ $name }」の詳細は読み込みません。
torg-cell-not-a-range = 「{ $value }」は射程として読めません。10/25/40のように近・中・遠をメートルで書いてください。
torg-cell-skills-in-notes = 技能と合計値として読み取れないため、メモに入れます：{ $parts }。

## Foundry

torg-foundry-not-a-character = 読み込めるのはストームナイトか敵だけですが、これは「{ $kind }」です。
torg-foundry-fields = { $name }：{ $fields }
torg-foundry-effect = { $name }：アクティブ効果 { $effect }
torg-foundry-other-attribute = { $skill }：選択されていた能力値（{ $attribute }）
torg-foundry-damage = { $name }：範囲外のダメージ値{ $damage }
torg-foundry-cut = { $name }：{ $limit }文字を超えた部分の文章
torg-foundry-no-room = { $name }：この種類はシートに{ $limit }個までしか書けません
torg-foundry-unknown-skill = { $name }：不明な技能「{ $written }」（代わりに{ $skill }を使います）
torg-foundry-low-skill = { $skill }：能力値より低い合計値{ $value }
torg-foundry-stowed = しまってあるため、シートで変更するまで使えません：{ $names }。
torg-foundry-switches = { $name }：卓で切り替えるスイッチに従います：{ $switches }。
torg-foundry-timed = { $name }：持続する効果は今は働いておらず、使うたびに始まります。
torg-foundry-as-addition = { $name }：{ $key } の上書きや乗算は、現在のシートの値への加算に置き換えました。
torg-foundry-racial = { $name }：その効果の代わりに種族の特徴を適用します。
torg-foundry-money = { $name }をシートの所持金とします。
torg-foundry-refills = { $name }：再装填{ $refills }回分を、最も装弾数の多い武器で換算して{ $count }発とします。
torg-foundry-perks-bought = 3つ目以降の特典（{ $count }個）は購入済みとみなし、次の特典の価格に反映します。
torg-foundry-secrets = 秘密と指定された文章は、GMだけが見られるメモに入ります。
torg-foundry-no-attribute = { $attribute }の値0（ここでは1になります）

## A printed threat

torg-printed-attributes = 能力値
torg-printed-equipment = 装備
torg-printed-spells = 呪文
torg-printed-special = 特殊能力
torg-printed-only-text = 次の項目はルールなしの文章としてシートに入ります：{ $names }。
torg-printed-skill = 「{ $name }」には技能「{ $skill }」を使うものとします。
