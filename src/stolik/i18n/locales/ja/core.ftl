## Words that every game uses. Stored logs hold these ids, so one is never renamed or removed.

someone = 何者か
the-gm = GM
a-player = プレイヤー
untitled-scene = 新しいシーン
record-scene = シーン
real-dice = 実物のダイス
about = { $name }：{ $what }
adjusted = { $counter } { $before } → { $after }
renamed = { $before }の名前を{ $after }に変更
notes-written = { $name }：メモを保存
sheet-changed = { $name }：シートを変更
piece-appears = { $name }が登場
piece-prepared = 準備：{ $name }
piece-hidden = { $name }：プレイヤーに非公開
piece-masked = { $name }：数値を非公開
piece-shown = { $name }：数値を公開
piece-removed = { $name }を取り除いた
actor-away = { $name }は離席
actor-back = { $name }が参加
actor-assigned = { $name }の担当を変更
scene-opens = シーン：{ $title }
undone = 取り消し：{ $what }
amended = 同じ出目で修正：{ $what }
redone = 取り消しを元に戻した
undo-clamped = { $counter }は限界の{ $value }で止まった
offer-claim = { $name }を担当する
offer-open-scene = シーン開始：{ $title }
offer-new-scene = シーンを終える
setting-on = オン
setting-off = オフ
setting-odds = 確率を表示
setting-real_dice = プレイヤーが実物のダイスを使える

## Refusals

error-by-rule = { $reason }ルール：{ $title }（{ $slug }）
error-too-few-faces = 出目が足りません。{ $given }個のあとに、d{ $sides }がもう1つ必要です。
error-too-many-faces = 出目が多すぎます。{ $given }個ありますが、使うのは{ $used }個です。
error-impossible-face = ありえない出目です。{ $place }個目はd{ $sides }なので、{ $face }は出ません。
error-real-dice-off = この卓では、GMが実物のダイスをオフにしています。
error-no-such-thing = 「{ $id }」はこの卓にないか、すでになくなっています。
error-no-such-game = 「{ $id }」というゲームはありません。選べるのは{ $games }です。
error-no-such-counter = 変更できる数値「{ $counter }」はありません。
error-no-such-line = その項目はもうシートにありません。
error-no-such-setting = 「{ $value }」にできる設定「{ $option }」はありません。
error-not-yours = { $name }はあなたの担当ではありません。
error-not-in-scene = { $name }はこのシーンにいません。
error-nobody = 対象になるキャラクターがいません。
error-taken = { $name }はすでに担当が決まっています。
error-scene-open = そのシーンは進行中です。
error-gm-only = それができるのはGMだけです。
error-no-details = この回答に詳細は付けられません。
error-roll-closed = その判定は終わっています。何も変更していません。
error-not-your-question = それは他の人の選択です。
error-answered = すでに回答済みです。何も変更していません。
error-cannot-afford = 支払いに必要な分が足りません。
error-not-on-offer = この判定では、今それはできません。
error-nothing-to-undo = 取り消せる操作がありません。
error-cannot-undo = その操作は取り消し済みか、古すぎます。
error-nothing-to-redo = 直前の操作は取り消しではありません。
error-not-amendable = その操作の「{ $term }」は修正できません。
error-no-terms = 修正する内容を指定してください。
error-too-many-records = 卓がいっぱいです。キャラクターやカードなどは{ $limit }個までです。
error-too-many-heroes = 卓がいっぱいです。プレイヤーキャラクターは{ $limit }人までです。
error-too-many-rolls = 進行中の判定が多すぎます（上限{ $limit }）。先にいくつか終えてください。

## Faults in data

error-not-json = JSONとして読めません：{ $detail }
error-too-deep = データの入れ子が深すぎます（上限{ $limit }）。
error-in-field = { $field }：{ $fault }
fault-missing = 「{ $value }」がありません。
fault-unknown = 「{ $value }」という項目はありません。
fault-too-high = { $value }以下にしてください。
fault-too-low = { $value }以上にしてください。
fault-too-long = 長すぎます。{ $value }文字までです。
fault-too-many = 多すぎます。{ $value }個までです。
fault-too-few = 少なすぎます。{ $value }個以上必要です。
fault-blank = 空欄にはできません。
fault-not-a-choice = { $value }は選択肢にありません。
fault-wrong-type = 値の種類が違います。必要な種類：{ $value }
fault-other = 正しくありません：{ $value }
error-broken-game = 「{ $id }」はインストールされていますが、読み込めません：{ $detail }
