# Abilities on the pages: a rule as a sentence, the editor, and timed effects.

ability-says = { $rule }。
    .when = { $on }（条件：{ $conditions }）
    .does = { $head }、{ $deeds }
    .does-to = { $head }、{ $whom }に対して{ $deeds }
    .terms = { $rule }（{ $terms }）
    .and = { $first }、さらに{ $last }
    .or = { $first }または{ $last }
    .either = 「{ $options }」
    .effect = { $until }効果を与える
    .named-effect = { $until }効果「{ $name }」を与える
    .end-own = この能力の効果を終了する
    .by-level = 成功レベルに応じて{ $deed }
    .quoted = 「{ $rule }」
    .holds = { $deed }：{ $rules }
    .optional = 任意
    .cost = コスト：{ $what } { $cost }
    .for-each = キャラクターごとに{ $often }
    .hidden = 秘密
