## Portraits, backdrops, zones and showing, in the log.

portrait-set = { $name }：新しい肖像
portrait-removed = { $name }：肖像を削除
backdrop-set = { $name }：新しい背景
backdrop-removed = { $name }：背景を削除
picture-shown = 画像を公開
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
