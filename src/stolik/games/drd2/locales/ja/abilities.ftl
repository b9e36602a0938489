## Moments

drd2-on-roll = ロール
    .says = ロールのとき
drd2-on-use = 任意
    .says = 任意のとき
drd2-on-exhaustion = 消耗のコスト
    .says = 消耗するとき
drd2-on-outcome = ロールの後
    .says = ロールが決着したとき
drd2-on-attacked = 目標になったとき
    .says = アクションの目標になったとき
drd2-on-hit = アクションを受けたとき
    .says = 他者のアクションを受けたとき
drd2-on-hurt = 痛手を受けたとき
    .says = 他者に脅威を上げられるか消耗させられたとき
drd2-on-defending = 攻撃を受けている間
    .says = 他者のアクションに対して
drd2-on-lending = 仲間の支払い
    .says = 仲間が支払うとき
drd2-on-initiative = イニシアチブ
    .says = イニシアチブのとき
drd2-on-conflict = 衝突の開始
    .says = 衝突が始まるとき
drd2-on-round = 毎ラウンド
    .says = 毎ラウンド、イニシアチブの後
drd2-on-treating = 傷の手当て
    .says = 傷を手当てしたとき
drd2-on-healing = 自分の治癒
    .says = 自分の傷が治るとき
drd2-on-sigil = 魔法陣
    .says = 魔法陣を通すとき
drd2-on-helper = 自分の協力者
    .says = 協力者がいるとき
drd2-on-pool = 敵の運命
    .says = 運命のプールで

## Conditions

drd2-tag-way = 行為・武器・職業
    .is = 「{ $value }」を使う
    .not = 「{ $value }」を使わない
drd2-tag-about = アクションの内容
    .is = { $value }に関わる
    .not = { $value }に関わらない
drd2-tag-weapon = 武器の種類
    .is = 武器の種類が{ $value }である
    .not = 武器の種類が{ $value }でない
drd2-tag-attribute = 能力値
    .is = 能力値が{ $value }である
    .not = 能力値が{ $value }でない
drd2-tag-roll = ロールの種類
    .is = { $value }である
    .not = { $value }でない
drd2-tag-against = 受けるアクションの能力値
    .is = { $value }に抗する
    .not = { $value }に抗さない
drd2-tag-attack = 受ける攻撃の種類
    .is = 攻撃が{ $value }である
    .not = 攻撃が{ $value }でない
drd2-tag-danger = 危険
    .is = 危険が{ $value }である
    .not = 危険が{ $value }でない
drd2-tag-outcome = 結果
    .is = 結果が{ $value }である
    .not = 結果が{ $value }でない
drd2-tag-exhausted = 消耗した者
    .is = { $value }が消耗した
    .not = { $value }が消耗しなかった
drd2-tag-maneuver = 使った戦技
    .is = 「{ $value }」を使った
    .not = 「{ $value }」を使わなかった
drd2-tag-self = 自分の状態
    .is = 自分が{ $value }である
    .not = 自分が{ $value }でない
drd2-tag-other = 相手の状態
    .is = 相手が{ $value }である
    .not = 相手が{ $value }でない
drd2-tag-sort = 相手の名前・種別
    .is = 相手が「{ $value }」である
    .not = 相手が「{ $value }」でない
drd2-tag-companion = 仲間
    .is = 仲間が{ $value }である
    .not = 仲間が{ $value }でない
drd2-tag-cost = 支払いの内容
    .is = { $value }の支払いである
    .not = { $value }の支払いでない
drd2-tag-odds = 人数差
    .is = { $value }である
    .not = { $value }でない
drd2-tag-time = 時機
    .is = { $value }の最中である
    .not = { $value }の最中でない
drd2-roll-is-action = 自分のアクション
drd2-roll-is-counter = 対抗
drd2-roll-is-guard = 他者のための対抗
drd2-roll-is-test = 判定
drd2-roll-is-challenge = 試練
drd2-roll-is-ambush = 奇襲の一撃
drd2-roll-is-spell = 呪文
drd2-weapon-is-close = 近接
drd2-weapon-is-ranged = 遠隔
drd2-attack-is-close = 近接
drd2-attack-is-ranged = 遠隔
drd2-attack-is-slashing = 斬撃
drd2-attack-is-bow = 弓
drd2-attack-is-blunt = 打撃
drd2-attack-is-mechanical = 弩
drd2-attack-is-piercing = 刺突
drd2-attack-is-thrown = 投擲
drd2-attack-is-spell = 呪文
drd2-topic-boats = 舟
drd2-topic-riding = 乗馬
drd2-topic-climbing = 登攀
drd2-topic-swimming = 水泳
drd2-topic-sneaking = 忍び歩き
drd2-topic-tracking = 追跡
drd2-topic-flaws = ひびと空洞
drd2-topic-haggling = 値切り
drd2-topic-lying = 嘘
drd2-topic-accusing = 告発
drd2-topic-staves = 杖
drd2-topic-dust = 砂と灰
drd2-danger-fire = 火
drd2-danger-smoke = 煙
drd2-danger-cold = 寒さ
drd2-danger-poison = 毒
drd2-danger-disease = 病
drd2-danger-fear = 恐怖
drd2-danger-fall = 落下
drd2-danger-water = 水
drd2-danger-magic = 魔法
drd2-ends-in-success = 成功
drd2-ends-in-failure = 失敗
drd2-ends-in-draw = 引き分け
drd2-who-is-self = 自分
drd2-who-is-other = 相手
drd2-self-is-scarred = 手負い
drd2-self-is-threatened = 脅威4以上
drd2-self-is-armoured = 鎧を着た状態
drd2-self-is-acted = アクション済み
drd2-self-is-advantaged = 優位のある状態
drd2-other-is-scarred = 手負い
drd2-other-is-threatened = 脅威4以上
drd2-other-is-armoured = 鎧を着た状態
drd2-other-is-acted = アクション済み
drd2-other-is-bigger = 格上の体格（肉体の上限）
drd2-other-is-friend = 味方
drd2-companion-is-master = 主人
drd2-companion-is-helper = 自分の協力者
drd2-cost-of-exhaustion = 消耗
drd2-cost-of-attempt = 難度・戦技・発動
drd2-odds-are-outnumbered = 数で劣勢
drd2-odds-are-two-to-one = 2対1以上の優勢
drd2-odds-are-alone = 単独
drd2-time-is-conflict = 衝突
drd2-time-is-first-round = 第1ラウンド

## Deeds

drd2-deed-free = 戦技が無料
    .says = 「{ $what }」が無料
drd2-deed-mastery = 極意
    .says = 「{ $what }」が強化される
drd2-deed-maneuvers = 戦技の追加
    .says = 1回のアクションで戦技を{ $amount }つまで
drd2-deed-free-broadly = 「広範囲に」が無料
    .says =
        「広範囲に」が無料{ $count ->
            [0] {""}
           *[other] （目標{ $amount }体まで）
        }
drd2-deed-guard = 他者を守る
    .says = 仲間へのアクションに防御で対抗できる
drd2-deed-guarded = 仲間に守られる
    .says = どの仲間も防御で対抗できる
drd2-deed-resist = 常に抵抗する
    .says = 対抗しなくても消耗できる
drd2-deed-rally = 仲間を鼓舞する
    .says = 成功すれば仲間全員の脅威を下げられる（「広範囲に」は無料）
drd2-deed-unstoppable = 止められない
    .says = これに対する消耗は新たな傷か装備の破損でしか支払えない
drd2-deed-add = ロールに加算
    .says = ロールに{ $signed }
drd2-deed-allow = 可能にする
    .says = 職業や道具がなくても行える
drd2-deed-ease = 難度を下げる
    .says = 難度が{ $amount }下がる
drd2-deed-ease-scars = 傷の難度を下げる
    .says = 傷（{ $what }）による難度が{ $amount }下がる
drd2-deed-lighten = 鎧を軽くする
    .says = 鎧の荷重が{ $amount }下がる
drd2-deed-counts-as = 武器として扱う
    .says = 手にした物を{ $what }としても扱う
drd2-deed-pierce = 鎧を弱める
    .says = 相手の鎧による消耗の軽減が{ $amount }減る
drd2-deed-richer-scar = 傷から多く得る
    .says = 自ら負う傷（{ $what }）で得るリソースが{ $amount }増える
drd2-deed-richer-damage = 破損から多く得る
    .says = 装備の破損で得るリソースが{ $amount }増える
drd2-deed-break-makeshift = 間に合わせの品を壊す
    .says = 間に合わせの品を壊すとリソースを{ $amount }得る
drd2-deed-penalty = ペナルティ
    .says = 「{ $what }」になる
drd2-deed-hamper = 難度
    .says = 難度{ $amount }になる
drd2-deed-dearer = 戦技のコスト増
    .says = 「{ $what }」のコストが無料でも{ $amount }増える
drd2-deed-no-maneuvers = 戦技を使えない
    .says = 戦技を使えない
drd2-deed-discount = 消耗の軽減
    .says = コストが{ $amount }下がる
drd2-deed-free-swiftly = 「素早く」が無料
    .says = 「素早く」が無料
drd2-deed-very-swiftly = 極めて素早く
    .says = 「素早く」をロールの後に選べる
drd2-deed-slowly = 遅く
    .says = 「遅く」でロールする
drd2-deed-lend = 肩代わりする
    .says = 自分の{ $what }で肩代わりする
drd2-deed-cheaper-healing = 治癒の軽減
    .says = 1レベルの治癒のコストが{ $amount }下がる
drd2-deed-ward = 系統を許可
    .says = これを行使できる
drd2-deed-teach = 協力者にルールを与える
    .says = 協力者が特殊能力を得る
drd2-deed-full-sudba = 運命を全て加える
    .says = 運命を全て加える
drd2-deed-add-to-pool = プールに加える
    .says = 一度だけ{ $amount }を加え、衝突の間続く
drd2-deed-advantage = 優位を得る
    .says = 優位{ $signed }
drd2-deed-threat = 脅威を変える
    .says = 脅威{ $signed }
drd2-deed-regain = リソースを回復
    .says = { $what }{ $signed }
drd2-deed-scar = 傷を与える
    .says = レベル{ $amount }の傷（{ $what }）
drd2-deed-damage = 装備を破損させる
    .says = 装備が1つ破損する
drd2-deed-sacrifice = 身を捧げる
    .says = ロールなしで倒され、倒した者の防御はこのラウンド1高くなる
drd2-deed-assess = 特殊能力を見抜く
    .says = 特殊能力を見抜く
drd2-deed-declare-fact = 事実を宣言
    .says = 事実を宣言する
drd2-deed-test = 判定を求める
    .says =
        判定（{ $what }{ $count ->
            [0] {""}
           *[other] 、難度{ $amount }
        }）
drd2-deed-challenge = 試練を求める
    .says =
        試練（{ $what }{ $count ->
            [0] {""}
           *[other] 、難度{ $amount }
        }）
drd2-deed-evade = アクションを使う試練
    .says =
        アクションを使う試練（{ $what }{ $count ->
            [0] {""}
           *[other] 、難度{ $amount }
        }）
drd2-any-attribute = 任意の能力値

## Whom, how long and where

drd2-to-allies = 味方
drd2-to-group = 自分と味方
drd2-to-helpers = 自分の協力者
drd2-to-foes = 全ての敵
drd2-period-dusk = 昼または夜
    .until =
        { $count ->
            [1] 日没か夜明けまで
           *[other] { $count }回目の日没か夜明けまで
        }
    .per = 日没か夜明けまでに{ $count }回
drd2-period-solstice = 季節
    .until =
        { $count ->
            [1] 季節の節目まで
           *[other] { $count }回目の季節の節目まで
        }
    .per = 季節ごとに{ $count }回
drd2-home-abilities = 特殊能力
drd2-home-items = 装備
drd2-home-activities = 行為・呪文
drd2-home-effects = 持続効果

## Patterns

drd2-pattern-knack = 熟練：戦技が無料
drd2-pattern-mastery = 極意：戦技の強化
drd2-pattern-talent = 才能：戦技を2つ
drd2-pattern-declare-fact = 事実を宣言する
drd2-pattern-free-broadly = 「広範囲に」が無料
drd2-pattern-free-defence = 防御がラウンドに1回無料
drd2-pattern-family-weapon = 家伝の武器
drd2-pattern-free-swiftly = 「素早く」が無料
drd2-pattern-defend-others = 他者を守る
drd2-pattern-lend-resources = 仲間の肩代わり
drd2-pattern-natural-protection = 生来の防護
drd2-pattern-pierce = 敵の鎧を弱める
drd2-pattern-richer-scars = 傷から多く得る
drd2-pattern-lighter-scars = 傷が妨げになりにくい
drd2-pattern-own-healing = 治りが早い
drd2-pattern-treatment = 手当ての名手
drd2-pattern-ward = 一系統の魔法陣
drd2-pattern-gain-advantage = 優位を得る
drd2-pattern-makeshift = 間に合わせの品で支払う
drd2-pattern-better-helper = 優れた協力者
drd2-pattern-sense = 特殊な感覚
drd2-pattern-assess = クリーチャーを見極める
drd2-pattern-counts-as = 品物を武器として扱う
drd2-pattern-lighter-load = 鎧に慣れている
drd2-pattern-full-sudba = クリーチャー：運命を全て加える
drd2-pattern-pack = クリーチャー：群れ
drd2-pattern-leader = クリーチャー：統率者
drd2-pattern-crowd = クリーチャー：群衆
drd2-pattern-many-maneuvers = クリーチャー：戦技の数が無制限
drd2-pattern-spatter = クリーチャー：攻撃されると飛沫
drd2-pattern-incapacity = クリーチャー：無力化
drd2-pattern-sacrifice = クリーチャー：捨て身
drd2-pattern-always-resists = クリーチャー：常に抵抗する
drd2-pattern-unstoppable = クリーチャー：止められない
drd2-pattern-weapon = 武器
drd2-pattern-armour = 鎧または盾
drd2-pattern-tool = 道具やその他の装備
drd2-pattern-activity = よく行う行為

## In play

drd2-offer-lend = { $name }の肩代わり：{ $paid }
drd2-no-action-left = 使えるイニシアチブが残っていない
drd2-takes-the-action = ロールするとこのラウンドのイニシアチブを使います。
drd2-busy-slaying = 斬り伏せる隙
drd2-only-scars-pay = 新たな傷か装備の破損でしか支払えません。
drd2-offer-rally = 仲間全員の脅威−{ $size }
drd2-lends = { $paid }を肩代わりする → { $name }
drd2-states-fact = { $name }が事実を宣言する
drd2-answer-state = 口頭で伝えた
drd2-said-aloud = 口頭で伝えた。
drd2-assesses = { $name }が見極める：{ $target }
drd2-no-abilities = 特殊能力は見当たらない。
drd2-only-so-many = 目標は{ $count }体まで
drd2-in-quick-game = 簡易ゲームには特殊能力がない
drd2-not-consumed = まだ使用していない
drd2-error-not-now = 「{ $name }」はこのロールに適用されないか、コストを支払えません。
drd2-error-no-maneuvers = 特殊能力か効果により、戦技を使えません。
drd2-error-no-guard = 他者のための防御には、それを許す特殊能力が必要です。
drd2-error-no-lending = 今このキャラクターの肩代わりができる特殊能力はありません。
drd2-error-sigil-school = この術者の魔法陣は別の系統のものです。
drd2-ui-lend = 仲間の肩代わり
    .text = 次のロールの難度・戦技・発動に充てます。使った分だけ減ります。
drd2-ui-fact = 事実
drd2-ui-write-fact = 記録する
drd2-ui-sort = 種別
    .text = 獣、不死者
drd2-may-use-ability = { $name }は特殊能力を使える
drd2-answer-forgo = 今は使わない
