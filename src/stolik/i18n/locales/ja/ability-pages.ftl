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

ability-effects = 持続効果

ability-end = 「{ $name }」を終了

ability-tools = 能力
    .ready = 既製から追加
    .write = 能力を書く
    .effect = 効果を追加
    .switches = スイッチ

ability-editor = 能力を書く
    .ready = 能力と装備
    .effect = 持続効果
    .find = 検索
    .example = 例
    .more-found = ほかにもあります。文字を入力して絞り込んでください。
    .own-effect = 自分で書く
    .lines = シートにあるものを変更
    .home = 追加する欄
    .patterns = ひな形から始める
    .scratch = その他
    .more = 詳細設定
    .more-note = 条件、コスト、ルールの追加
    .back = 戻る
    .no-rules = ルールはまだありません。追加すると自動で適用されます。

ability-mode = 条件
    .all = 必須
    .any = いずれか
    .not = 除外

ability-field = ルール
    .on = タイミング
    .kind = 条件の種類
    .deed = 内容
    .what = 種類
    .amount = 数値
    .levels = 成功レベルごとに設定
    .until = 持続の単位
    .count = 長さ（{ $period }）
    .effect-name = 効果の名前（能力名と違う場合）
    .words = 文面
    .text = 説明
    .to = 対象
    .terms = コスト・回数・秘密
    .secrecy = 秘密
    .optional = 任意で使う
    .pay = 支払うもの
    .free = なし
    .cost = コスト
    .per = 使用制限
    .always = 制限なし
    .uses = 回数
    .hidden = このルールを秘密にする
    .hidden-effect = この効果を秘密にする
    .add-rule = ルールを追加
    .add-inner-rule = この中にルールを追加
    .add-condition = 条件を追加
    .add-deed = 内容を追加
    .remove-rule = このルールを削除
    .remove-condition = この条件を削除
    .remove-deed = この内容を削除
