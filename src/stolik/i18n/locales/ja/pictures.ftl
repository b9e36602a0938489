## Portraits, backdrops, zones and showing, in the log.

portrait-set = { $name }：新しい肖像
portrait-removed = { $name }：肖像を削除
backdrop-set = { $name }：新しい背景
backdrop-removed = { $name }：背景を削除
picture-shown = 画像を公開
put-away = 提示を画面から下げた
taken-back = 公開を終了
zone-added = 新しいエリア：{ $name }
zone-changed = エリアを変更：{ $name }
zone-removed = エリアを削除：{ $name }
moved = { $name } → { $zone }
no-zone = エリア外
error-nothing-shown = 公開中のものはありません。
error-too-many-zones = エリアは1シーンに{ $most }個までです。
fault-half-a-place = 位置には x と y の両方が必要です

## On the pages.

ui-picture = 画像
    .choose = ファイルを選ぶ
    .camera = 写真を撮る
    .hint = 貼り付けやドロップもできます。
    .sending = 画像を送信しています…
    .too-large = このファイルは25MBを超えています。
    .enlarge = 画像を拡大
    .remove = 画像を削除
ui-portrait = 肖像
    .add = 肖像を追加
    .change = 肖像を変更
ui-backdrop = シーンの背景
ui-scenery = 背景とエリア
ui-pictures = 画像とエリア
    .short = 画像
ui-show-picture = 画像を見せる
    .text = 全員に見せたものはテレビにも映ります。
ui-show-it = 見せる相手
ui-take-back = 公開をやめる
ui-put-away = 画面から下げる
    .text = 画面からは消えますが、ページはプレイヤーのノートに残ります。
ui-shown = GMからの提示
    .enlarge = 拡大
    .rest = 続きはスマートフォンで読めます。
    .put-away = しまう
ui-zones = エリア
    .text = この場所をエリアに分けて、キャラクターを移動させられます。ルールには影響しません。
    .placing = エリアの位置をタップして名前を付けます。動かすには、エリア、新しい位置の順にタップします。
    .new = 新しいエリア
    .example = 橋の上
    .add = エリアを追加
    .name = エリアの名前
    .place = 背景に配置
    .remove = エリアを削除
    .how = 動かす相手、エリアの順にタップします。
    .party = パーティ全員
