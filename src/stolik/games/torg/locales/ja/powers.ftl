# Spells, miracles and psionic powers.

torg-rule-power = パワー
    .text = 呪文・奇跡・超能力には、技能、習得に必要な技能値、アクシオム、発動時間、難易度、射程、持続時間、固有の修正がある。爆発でなければ、2体目からの目標1体につき−2。複数のアクションを要するものは、最後の1つを除いて続けて準備に費やす。射程と習得の可否はGMが判断する。
torg-rule-power-dn = パワーの難易度
    .text = 固定値か、目標の能力値・防御値・技能値。目標が使えない技能なら、その能力値を用いる。特殊な難易度として、知力＋〈意志力〉のレベルがある。能動防御は、難易度が防御値のときだけ加わる。
torg-rule-power-results = 成功度ごとの効果
    .text = ふつう・よい・すごいにそれぞれ効果があり、下位の効果と置き換わる。多くは数値が、ほかに射程や持続時間が伸びる。攻撃パワーは武器と同じようにダメージを与え、防具とサイズを適用するかは個別に定める。
torg-rule-duration = 持続時間
    .text = 瞬間、数ラウンド（多くは3）、数分、集中のいずれか。ラウンドは効果を受けた者のターンが終わるたびに減り、ラウンド進行外ではその者のアクション1回を1ターンとする。残りはラウンド進行かシーンの終了で消える。数分の効果は、先に終わらせない限りシーンの終わりまで続く。
torg-rule-backlash = 反動
    .text = どの目標にも成功しなかった使い手は、ショック2点、ショック1点、萎縮2個のいずれかを受ける。パワーの種類との対応は未確認のため、パワーごとに定める。定めがなければ反動はない。
torg-rule-concentration = 集中
    .text = 成功すると始まる。維持しているパワー1つにつき、8つのパワー技能と維持の判定に−2。ダメージか、対心攻撃による萎縮・隙を受けたら、〈意志力〉か精神力で難易度10の判定を行う。失敗するとすべて終わり、全員への効果も消える。倒れたときとシーンの終了時も同じ。
torg-mind-willpower = 知力＋〈意志力〉レベル
torg-one-target-only = 「{ $power }」の目標は1体だけです。
torg-power-is-no-attack = 「{ $power }」はダメージを与えないため、判定として使います。
torg-concentrating =
    { $count ->
        [1] 集中：{ $power }
       *[other] 集中：{ $power } ({ $count })
    }
torg-keeps-concentration = { $name }は集中を保とうとする
torg-answer-let-go = 集中を解く
torg-suffers-backlash = { $name }は反動を受ける：{ $what }
torg-backlash-2-shock = ショック2点
torg-backlash-1-shock = ショック1点
torg-backlash-very-stymied = 萎縮2個
torg-aim-self = 自分のみ
torg-aim-one = 目標1体
torg-aim-several = 目標1体以上
torg-duration-rounds = { $count }ラウンド
torg-duration-minutes = { $count }分
torg-duration-concentration = 集中
torg-uses-size = サイズ適用
torg-casting-time = 発動時間
torg-casting = 準備{ $done }/{ $count }：{ $power }
torg-prepare-power = 準備する
torg-not-prepared = 「{ $power }」は先に準備が必要です。残りのアクション数：{ $count }。
torg-is-prepared = 「{ $power }」にこれ以上の準備は要りません。
torg-ui-casting-step = 準備：{ $count }アクション中{ $step }つ目
torg-ui-casting-actions = ラウンド中に要するアクション数
torg-ui-casting-words = 発動時間（文で）
torg-requires = 習得に技能値{ $value }
torg-requires-more = 習得に技能値{ $value }（不足）
torg-action-concentration = 集中の判定
torg-penalty-concentration = 集中
torg-deed-concentrate = パワーを維持する
    .says = パワー技能に−2、ダメージを受けたら維持の判定
torg-pattern-timed-spell = 持続する呪文：防御に+N
torg-pattern-armour-spell = 呪文：防具や能力値に+N
torg-pattern-skill-spell = 呪文：技能に+N
torg-pattern-healing-power = 治癒のパワー
torg-pattern-attack-power = 攻撃パワー
torg-pattern-hex = 目標が抵抗するパワー
torg-ui-on-whom = { $what }：目標を選ぶ
torg-ui-no-target = 使える相手がいません。
torg-ui-against = 対抗する値
torg-ui-usual-dn = 難易度（ダメージがあれば〈回避〉）
torg-ui-fixed-dn = 難易度（ダメージがあっても）
torg-ui-as-needed = 必要に応じて
torg-ui-duration-instant = 瞬間
torg-ui-duration-rounds = ラウンド
torg-ui-duration-minutes = 分
torg-ui-duration-concentration = 集中
torg-ui-results-help = ロールにはその成功度の文が表示されます。効果を自動で適用するには、パワーを保存してから「書く・変更する」でルールを書きます。
torg-ui-casting = 発動時間・射程・習得
torg-ui-requires = 習得に必要な技能値
