## Every page

ui-yes = OK
ui-cancel = キャンセル
ui-open = 開く
ui-rename = 名前を変更
ui-print = 印刷
ui-menu = メニュー
ui-language = 言語
ui-unreachable = サーバーが応答しません。接続を確かめ、やり直す前に反映されていないか確認してください。
ui-large-file = ファイルを処理しています。このページを開いたままにしてください。
ui-not-a-number = 整数を入力してください。
ui-needs-script = StolikにはJavaScriptが必要です。
ui-offline = 接続が切れました。再接続中…
ui-choice-gone = その選択肢はなくなりました。選び直してください。
ui-saved = 保存しました
ui-discard = 破棄
ui-unsent = 未送信
    .refused = 実行できません
    .resend = 今すぐ送信
    .again = まだ送信されていません。サーバーが応答しだい送信します。
    .discarded = 破棄しました。すでに届いている場合もあるので、ログを確認してください。
    .not-saved = 直前の編集が保存されませんでした。
ui-unsaved = 未保存の変更があります
    .save = 保存して続ける
    .discard = 破棄して続ける
    .unfinished = 空欄か誤りのある項目があるため、まだ保存できません。

## Coming in

ui-front = 卓へようこそ
    .text = 参加するには、GMの画面のQRコードを読み取ってください。
ui-trouble = このリンクは開けません
ui-table-trouble = いまは卓を開けません
    .text = リンクのせいではありません。この画面をホストに見せてから、ページを再読み込みしてください。
ui-door-seat = 自分の席に戻るには、GMのQRコードを読み取り、名前を入力して「本人です」を押してください。GMが席を削除した場合は、代わりに「参加する」を押してください。
ui-tv-closed = このテレビ用リンクは古くなっています。招待を作り直すたびに変わります。
    .text = GMの画面で「プレイヤー」を開き、もう一度「テレビ用の画面を開く」を選んでください。
ui-door-host = Stolikの起動時にターミナルに表示されるホスト用リンクを開いてください。
ui-door-waiting = GMを待っています
    .text = GMが許可すると、あなたの席が開きます。
ui-door-refused = GMに許可されませんでした
    .text = GMに確認してください。もう一度試すか、別の名前で参加できます。
    .back = 招待に戻る
ui-seat-removed = GMがこの席を削除しました。
    .text = この卓にもう一度参加するには、GMに招待を頼んでください。
ui-your-name = あなたの名前
ui-join = 参加する
ui-back-to-seat = 自分の席に戻る
ui-thats-me = 本人です
    .other = 席があるのに一覧にない場合は、その名前を入力してください。
    .names = 前に遊んだことがありますか？自分の名前を押すと、GMが元の席に戻してくれます。
    .text = この卓で遊んだことがありますか？同じ名前を入力すると、GMが元の席に戻してくれます。

## The host's page

ui-tables = 卓の一覧
ui-first-table = 何で遊びますか？
    .text = ゲームを選んでください。サンプルにはキャラクター、敵、シーンが揃っているので、プレイヤーがコードを読み取ればすぐに始められます。
ui-new-table = 新しい卓
ui-table-name = 卓の名前
ui-start-sample = サンプルで始める
ui-start-other = 別のシナリオ
ui-start-empty = 空の卓で始める
ui-archive = アーカイブ
ui-restore = 復元
ui-archived-tables = アーカイブ：{ $count }
ui-import-table = キャンペーンを読み込む
host-server = このサーバー
    .data = キャンペーンの保存先：
    .database = キャンペーンはPostgreSQLのデータベースに保存されています。
    .backups = バックアップの保存先：
    .backed-up = 最新のバックアップ：
    .no-backup = バックアップはまだありません。卓があれば、Stolikは起動している日ごとに1回バックアップします。
host-stop = Stolikを停止
    .text = Stolikをもう一度起動するまで、すべての卓の接続が切れます。操作はすべて保存済みで、進行中のロールもそのまま残ります。
    .yes = 今すぐ停止
host-stopped = Stolikは停止しました
    .text = すべて保存されています。このページは閉じてかまいません。続きを遊ぶときは、今日と同じ方法でStolikを起動してください。
ui-backup = すべての卓をバックアップ
    .text = サーバーに保存しました：

## Rules and odds

ui-rules = ルール
    .text = これはStolikでの運用をまとめた非公式の要約で、ルールブックの代わりにはなりません。
ui-all-rules = すべてのルール
ui-contents = 目次
ui-explorer = 確率
ui-expression = ダイス式
    .text = 例：2D6+3、4D6kh3、3D6!、D20+5>=15
ui-first-roll = 判定
ui-second-roll = 比較する判定
ui-nothing = なし
ui-work-out = 確率を計算
ui-mean = 平均：{ $mean }
ui-total = 結果
ui-chance = 確率
ui-at-least = この値以上

## Any seat

ui-act = アクション
ui-sheet = シート
ui-cards = カード
ui-log = ログ
ui-now = 進行中
ui-your-move = あなたの番です
ui-signals = 自分の番になったら
    .sound = 音
    .sound-on = あなたの番になると短い音で知らせます。
    .buzz = 振動
    .buzz-on = 画面がついている間、あなたの番になると振動で知らせます。
ui-lessons = 遊び方
    .next = 次のカード
    .hide = しまう（メニューから戻せます）
    .gm = 次にすること
ui-standing-due = ターン中
ui-standing-done = アクション済み
ui-standing-out = 戦闘不能
ui-standing-awaited = 判定の応答待ち
ui-in-the-scene = 登場中
ui-more-rolls = 未解決の判定がほかに{ $count }件
ui-waiting-for = 応答待ち：
ui-again = もう一度
ui-why = 理由を見る
ui-real-dice = 実物のダイス
    .text = 実物のダイス：卓で振って、出目を入力します。
ui-pad = 振って出目を入力：
ui-die-letter = D
ui-only-for = 非公開：{ $name }
ui-undone = 取り消し済み
ui-edits = 編集{ $count }件
ui-older = 以前のログ
ui-latest = 最新に戻る
ui-nothing-found = 見つかりませんでした
ui-log-empty = まだ何も起きていません
    .text = 判定や発言はすべてここに残ります。
ui-search-log = ログを検索
ui-recap = セッションの記録を保存
ui-chat = 発言か /r 2D6
ui-send = 送信
ui-to = 宛先
ui-to-all = 全員
ui-to-self = メモ
ui-print-sheets = シートを印刷
ui-move-seat = 別の端末に移る
    .text = 別の端末でこのコードを読み取るか、リンクを開いてください。リンクを知っている人は誰でもあなたの席に入れます。
ui-scan = スマートフォンのカメラで読み取って参加できます。

## Characters

ui-characters = キャラクター
ui-no-character = キャラクターがいません
    .text = 新しく作るか、別の卓から持ち込んでください。
ui-new-character = キャラクターを作る
ui-free-heroes = 担当のいないキャラクター
ui-play-instead = 交代
ui-play-too = 追加
ui-save-character = ファイルに保存
ui-bring-character = ファイルから読み込む
ui-sitting-out = 控え：{ $count }
    .text = GMがこのキャラクターを復帰させられます。

## The desk

ui-party-and-foes = パーティと敵
ui-party = パーティ
ui-in-scene = シーン内
ui-table = 卓
ui-no-party = まだ誰もいません
    .text = プレイヤーがキャラクターを作るか選ぶと、ここに表示されます。
ui-no-foes = 敵はいません
    .text = 名前と数値ひとつで敵を作れます。
ui-task-done = 完了
ui-task-invite = プレイヤー
ui-task-heroes = キャラクター
ui-task-foe = 敵
ui-task-play = 最初の一手
ui-task-invite-now = プレイヤーを招待しましょう
    .text = 必要なのはスマートフォンのブラウザだけです。コードは最初の判定までここに表示されます。
ui-task-heroes-now = 全員にキャラクターを
    .text = プレイヤーは自分のスマートフォンでキャラクターを作るか選びます。GMが作って「プレイヤー」タブで渡すこともできます。
    .make = キャラクターを作る
ui-without-hero = キャラクターがまだいない人：{ $names }
ui-task-foe-now = 立ち向かう相手を出しましょう
    .text = 敵に必要なのは名前と数値ひとつだけです。準備済みのシーンには敵も入っています。
    .make = 敵を作る
    .scenes = シーンを選ぶ
ui-task-play-now = シーンを描写し、何をするか尋ねましょう
    .text = プレイヤーは自分のスマートフォンで判定します。行をタップすると、その数値を見たり、アクションを行わせたりできます。
ui-new-piece = 敵やキャラクターを作る
ui-secret = シークレット
    .text = シークレット：あなたの判定や操作はプレイヤーに見えません。
    .chat = 発言は全員に見えます。ここで「シークレット」が隠すのはダイスロールだけです。
ui-private = GM専用
ui-undo = 取り消す
ui-undo-older = 直前の操作を取り消しますか？いま表示されているログよりも前の操作です。
ui-redo = やり直す
ui-cancel-roll = この判定を中止
ui-cancel-rolls = これらの判定をすべて中止
ui-also-undone = 次の操作も一緒に取り消されます：
ui-amend = 同じ出目で修正する
ui-why-abilities = 能力
ui-why-gm = 理由・修正・取り消し
ui-answer-for = プレイヤーの代わりに答える
ui-hidden = 非公開
ui-masked = 数値は非公開
ui-hide = 隠す
ui-reveal = 公開する
ui-mask = 数値を隠す
ui-unmask = 数値を公開
ui-sit-out = 控えに回す
ui-bring-in = 参加させる
ui-numbers = すべての数値
ui-played-by = 担当
ui-any-player = プレイヤー全員
ui-copy-here = シーンに複製
ui-to-library = ライブラリに複製
ui-how-many = 数
ui-piece-menu = 編集・隠す・コピー・削除
ui-for-all = グループ全員に：{ $count }
ui-edit-or-rename = 編集・名前の変更
ui-done-editing = 完了
ui-edit-all = これは最初の1体のシートです。ここで保存した内容はグループ全員に適用されます。
ui-sits-out = 控え
ui-open-rolls = 進行中の判定
ui-members = { $numbers }番
ui-left-standing = 戦闘中：{ $count }体中{ $left }体
ui-settings = 卓の設定
ui-keys = キーボードショートカット

## Seats

ui-seats = プレイヤー
ui-here = 接続中
ui-away = オフライン
ui-invite = プレイヤーを招待
ui-join-link = またはこのリンクを送る
ui-address = このコンピューターのアドレス
ui-only-local = このアドレスにはこのコンピューターからしか接続できません。ネットワークにつなぎ、--host なしでStolikを起動して再読み込みしてください。
ui-cannot-join = 開けないときは：
    .wifi = スマートフォンとこのコンピューターを同じWi-Fiにつなぎます。
    .guest = ゲスト用ネットワークでは端末同士が通信できません。テザリングなら使えます。
    .firewall = ファイアウォールでPythonを許可します。
ui-knock = { $name }が新しい端末から戻ろうとしています。
ui-let-in = 許可
ui-turn-away = 拒否
ui-give-hero = { $name }を渡す
ui-take-hero = { $name }の担当を外す
ui-remove-seat = 卓から外す
    .text = { $name }の席は完全に閉じられ、キャラクターは控えに回ります。外しますか？
    .invite = 招待も作り直す
    .invite-text = 今のQRコードとテレビ用リンクは使えなくなり、このプレイヤーはそれらで再参加できません。
ui-new-invite = 招待を作り直す
    .text = 今のQRコードとテレビ用リンクは使えなくなります。プレイヤーの席はそのままです。続けますか？
ui-tv = テレビ用の画面を開く
    .text = 別の端末で開くリンク

## Preparation

ui-prep = 準備
ui-scenes = シーン
ui-in-play = 進行中
ui-played = 終了済み
ui-play-scene = シーンを開始
ui-prepare-scene = シーンを準備
ui-scene-title = タイトル
ui-scene-text = プレイヤーに見せる文章
ui-scene-notes = GM専用メモ
ui-one-more = もう1体
ui-one-fewer = 1体減らす
ui-search-scenes = タイトルで検索
ui-library = ライブラリ
ui-from-library = ライブラリから
ui-packs = 内蔵パックを追加
ui-files = ファイル
ui-import = ファイルを読み込む
    .text = パック、キャラクター、クリーチャー表（CSV・xlsx）、ほかのツールから書き出したファイルを読み込めます。先に内容を確認できます。
ui-import-these = { $count }件を卓に追加
ui-left-out = 取り込まれない項目：
ui-export = 書き出す
ui-export-preparation = 準備した内容（パック）
ui-export-creatures = クリーチャー表（{ $format }）
ui-export-template = 表のテンプレート（{ $format }）
ui-export-table = キャンペーン全体

## The simulator

ui-simulator = シミュレーター
ui-simulate = 戦闘をシミュレート
ui-not-simulated = この戦闘のバランスは？
ui-fighting = { $fights }戦中{ $done }戦
ui-party-wins = パーティの勝率
ui-interval = 95%信頼区間：{ $low }〜{ $high }（{ $fights }戦）
ui-difference = 前回{ $before }から{ $change }ポイント
ui-try-foes = 敵の数を変えて試す
ui-who-goes-down = 倒れる確率
ui-cut-off = { $rounds }ラウンドで打ち切った戦闘：{ $count }回
