# Abilities as data: the core's own words, what it tells of them, and what it refuses.

ability-tag-switch = スイッチ
    .is = 「{ $value }」がオン
    .not = 「{ $value }」がオフ
ability-tag-effect = 自分の効果
    .is = 効果「{ $value }」を受けている
    .not = 効果「{ $value }」を受けていない
ability-deed-effect = 持続効果を与える
    .says = 効果を与える
ability-deed-end-effect = 効果を終了する
    .says = 効果「{ $text }」を終了する
ability-deed-remind = リマインド
    .says = 「{ $text }」と知らせる
ability-to-self = 自分
ability-to-target = 目標
ability-period-turn = ターン
    .until =
        { $count ->
            [1] ターン終了まで
           *[other] { $count }ターンの間
        }
    .per = 1ターンに{ $count }回
ability-period-round = ラウンド
    .until =
        { $count ->
            [1] ラウンド終了まで
           *[other] { $count }ラウンドの間
        }
    .per = 1ラウンドに{ $count }回
ability-period-conflict = 戦闘
    .until =
        { $count ->
            [1] 戦闘終了まで
           *[other] { $count }戦闘の間
        }
    .per = 1戦闘に{ $count }回
ability-period-scene = シーン
    .until =
        { $count ->
            [1] シーン終了まで
           *[other] { $count }シーンの間
        }
    .per = 1シーンに{ $count }回
ability-period-act = アクト
    .until =
        { $count ->
            [1] アクト終了まで
           *[other] { $count }アクトの間
        }
    .per = 1アクトに{ $count }回
ability-until-ended = 終了するまで
ability-while-held = 維持している間

ability-secret = { $what }（秘密）
ability-of = { $what }
ability-used = { $name }：{ $ability }
ability-reminds = { $name }：{ $ability }。{ $text }
ability-written = { $name }：「{ $ability }」を記入
ability-effect-laid = { $effect }（{ $until }）
ability-effect-ends = 「{ $effect }」が終了
ability-effect-no-room = { $name }：効果がすでに{ $limit }個あるため「{ $effect }」は付きません
ability-uses-left = 残り{ $left }/{ $uses }回
ability-chain-stopped = { $name }：能力の連鎖が続くため「{ $ability }」は省略されました
ability-missed = 「{ $name }」は適用されません：{ $reason }。
ability-only-if = 条件は「{ $condition }」
ability-one-or-other = { $one }、または{ $other }
ability-used-up = 使用済み（{ $per }）
ability-cannot-pay = コストを支払えません（{ $what } { $cost }）
ability-would-tell = 目標の隠された数値に左右されます

ability-error-none = このゲームには能力がありません。
ability-error-still-named = 「{ $name }」のルールが、削除しようとしている項目を参照しています。先にそのルールを変更してください。{ $fault }
ability-error-too-many-effects = 1人に付けられる効果は{ $limit }個までです。先にどれかを終了してください。
ability-error-too-many-switches = オンにできるスイッチは{ $limit }個までです。
ability-fault-nearest = 「{ $word }」はここでは使えません。「{ $nearest }」ではありませんか？
ability-fault-unknown = 「{ $word }」はここでは使えません。選択肢：{ $words }。
ability-fault-needs-one-of = 次から選んでください：{ $words }。
ability-fault-not-here = このルールは決して適用されません。「{ $word }」はここでは使えません。選択肢：{ $words }。
ability-fault-contradiction = このルールは決して適用されません。「{ $word }」と「{ $other }」は両立しません。
ability-fault-not-for-this = このルールは決して適用されません。この種類にはそのタイミングがありません。
ability-fault-never-optional = このタイミングでは誰も選択しないため、任意のルールにはできません。
ability-fault-free = このタイミングのルールには、コストや使用回数を付けられません。
ability-fault-free-unless = このタイミングでコストや使用回数を付けられるのは任意のルールだけです。
ability-fault-not-taken = ここでは「{ $word }」に「{ $field }」は指定できません。
ability-fault-levels = 数値は1つだけ、または{ $count }段階の成功度ごとに1つずつ指定してください。
ability-fault-no-levels = このタイミングには成功度がないため、数値は1つだけ指定してください。
ability-fault-zero = 0では何も起こりません。
ability-fault-too-deep = ルールの入れ子は2段までです。
ability-fault-too-many = 1枚のシートに書けるルールは{ $limit }個までです。
