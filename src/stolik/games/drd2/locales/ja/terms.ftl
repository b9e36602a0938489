## The game's own words

drd2-word-body = 肉体
drd2-word-soul = 精神
drd2-word-influence = 影響力
drd2-word-presne = 正確に
drd2-word-mocne = 強力に
drd2-word-lstive = 狡猾に
drd2-word-rychle = 素早く
drd2-word-rozsahle = 広範囲に
drd2-word-obrana = 防御
drd2-word-velmi-presne = 極めて正確に
drd2-word-velmi-mocne = 極めて強力に
drd2-word-velmi-lstive = 極めて狡猾に
drd2-word-velmi-rychle = 極めて素早く
drd2-word-nepresne = 不正確に
drd2-word-chabe = 弱々しく
drd2-word-hloupe = 愚かに
drd2-word-pomalu = 遅く
drd2-word-nadani = 才能
drd2-word-zbehlost = 熟練
drd2-word-mistrovstvi = 極意
drd2-word-control = 支配
drd2-word-none = なし
drd2-word-instant = 一瞬
drd2-word-dusk = 日没か夜明けまで
drd2-word-solstice = 季節の節目まで
drd2-word-light = 軽い
drd2-word-medium = 中程度
drd2-word-heavy = 重い
drd2-word-bojovnik = 戦士
drd2-word-lovec = 狩人
drd2-word-kejklir = 大道芸人
drd2-word-mastickar = 薬売り
drd2-word-zarikavac = まじない師
drd2-word-valecnik = 武将
drd2-word-hranicar = 野伏
drd2-word-vedmak = 魔物狩り
drd2-word-carodej = 妖術師
drd2-word-saman = シャーマン
drd2-word-druid = ドルイド
drd2-word-zved = 斥候
drd2-word-lupic = 盗賊
drd2-word-mag = 魔術師
drd2-word-alchymista = 錬金術師
drd2-threat-1 = ごく低い
drd2-threat-2 = 普通
drd2-threat-3 = 厄介
drd2-threat-4 = 深刻
drd2-threat-5 = 極限
drd2-coins = { $hellers ->
    [0] { $ducats ->
        [0] { $groschen }銀
       *[other] { $groschen ->
            [0] { $ducats }金
           *[other] { $ducats }金{ $groschen }銀
        }
    }
   *[other] { $ducats ->
        [0] { $groschen ->
            [0] { $hellers }銅
           *[other] { $groschen }銀{ $hellers }銅
        }
       *[other] { $groschen ->
            [0] { $ducats }金{ $hellers }銅
           *[other] { $ducats }金{ $groschen }銀{ $hellers }銅
        }
    }
}
drd2-made-of-paper = 紙の壁
drd2-made-of-canvas = 帆布
drd2-made-of-wattle = 土壁の小屋
drd2-made-of-logs = 丸太小屋
drd2-made-of-palisade = 木の防柵
drd2-made-of-stone = 石の城壁

## Records, counters and options

drd2-record-hero = 英雄
drd2-record-creature = クリーチャー
drd2-record-trap = 罠
drd2-record-sigil = 魔法陣
drd2-counter-body = 肉体の上限
drd2-counter-soul = 精神の上限
drd2-counter-influence = 影響力の上限
drd2-counter-body_left = 肉体
drd2-counter-soul_left = 精神
drd2-counter-influence_left = 影響力
drd2-counter-threat = 脅威
drd2-counter-advantage = 優位
drd2-counter-ease = 難度軽減
drd2-counter-money = 所持金（銅貨）
drd2-counter-materials = 素材
drd2-counter-experience = 経験点
drd2-counter-characteristic = 特性
drd2-counter-sudba = 運命
drd2-counter-spent = 消費した運命
drd2-counter-extra_sudba = GMが加えた運命
drd2-counter-bond = 絆
drd2-counter-bond_limit = 絆の上限
drd2-counter-bond_scars = 絆の傷
drd2-counter-strength = 強度
drd2-counter-resources = リソース
drd2-setting-exhaustion_raises_threat = 消耗で脅威が1上がる
    .no = いいえ
    .yes = はい
drd2-setting-quick_game = 簡易ゲーム：特殊能力なし、戦技は防御のみ
    .no = いいえ
    .yes = はい
drd2-setting-weapon_length = 武器の長さを考慮する
    .no = いいえ
    .yes = はい

## The simulator

drd2-tactics = 全員が最良の武器か呪文で脅威の最も高い敵を倒そうとし、可能なら必ず対抗します。勝者は可能なら「強力に」「狡猾に」を使い、敗者の脅威を上げます。敗者はリソース、装備、傷の順に支払いますが、上限が半分未満になる傷は負わずに降参します。隠れた敵は奇襲します。味方の援護、薬の使用、逃走はしません。
drd2-tactics-clever = キャラクターは、確率上最も有利な武器、呪文、言葉と目標を選びます。マニューバや能力には得になるときだけ支払い、相手を倒すつもりで対抗し、互いに割って入り、リソースを貸し、薬も使います。敵は単純に戦いますが、自分の能力と呪文は使います。逃走はしません。
drd2-spent-resources = 消費したリソース
drd2-spent-scars = 傷のレベル
