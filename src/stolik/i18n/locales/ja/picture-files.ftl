picture-missing = その画像はありません。
picture-empty = このファイルは空です。画像を選び直してください。
picture-not-one = このファイルはStolikが読める画像ではありません。JPEG、PNG、WebP、GIF のいずれかを選んでください。
picture-other-format = Stolikは { $format } ファイルを受け付けません。画像を JPEG、PNG、WebP、GIF のいずれかで保存して、選び直してください。
picture-damaged = この画像は壊れているか、途中で切れています。もう一度保存するかコピーしてください。
picture-too-large = この画像は大きすぎます。上限は { $limit } MB です。縮小して保存してください。
picture-too-many-pixels = この画像は大きすぎます。上限は { $limit } メガピクセルです。縮小して保存してください。
picture-too-complex = この画像は読み込みにメモリか時間がかかりすぎます。縮小して保存してください。
picture-player-quota = この画像を置く空きがありません。プレイヤーの画像は1卓につき { $limit } MB までです。GMに追加を頼んでください。
picture-table-quota = この画像を置く空きがありません。卓の画像は { $limit } MB までです。一度も使われなかった画像は1日後に削除されます。

## Packs with pictures

pack-picture-needs-zip = 画像「{ $name }」はこのファイルにありません。パックと画像を1つのzipにまとめて、それを選んでください。
pack-picture-missing = zipにファイル「{ $name }」がありません。パックの本文があるフォルダーから見た名前を書いてください。
pack-file-unused = パックが画像として指定していないファイル「{ $name }」。
pack-zip-one-text = zipには、名前が .toml で終わるパック1つと、その画像を入れてください。このzipのパックの数：{ $count }。
pack-zip-damaged = zipが壊れているか、途中で切れています。もう一度作るかコピーしてください。
pack-zip-unusual = zipにパスワードがあるか、圧縮方式が特殊です。パスワードのない通常のzipを作ってください。
pack-zip-too-large = zipが大きすぎます。上限は展開の前後とも { $limit } MB です。
pack-too-many-files = zipのファイルが多すぎます。上限は { $limit } です。
pack-text-too-large = パックの本文が大きすぎます。上限は { $limit } MB です。
pack-pictures-too-large = パックの画像は縮小しても大きすぎます。上限は { $limit } MB です。
pack-pictures = 画像：{ $count }
