## The library

library-holds = すべての卓で使える敵・装備・能力・シナリオ
library-of-host = ここにあるものは、同じゲームのどの卓にも複製できます。元を変えても複製は変わりません。
    .empty = パックや表を読み込むか、データを貼り付けるか、卓から複製してください。
ui-library-empty = 他の卓と共有するものはまだありません
    .text = 敵やシーンの「{ ui-to-library }」でここに保存できます。
ui-search-library = 名前で検索
library-here = この卓のみ
library-everywhere = 卓をまたいで保存
library-keep-shelf = 他の卓用にも保存
ui-empty-library = これらを削除
    .text = この卓のみの{ $count }件をすべて削除しますか？シーン内の複製は残り、この操作は取り消せます。
library-keep-preparation = 準備全体をシナリオとして保存
library-keep-line = 装備や能力をライブラリに複製
library-add-file = ライブラリに保存（すべての卓用）
library-guest = この卓では、自分で保存したものとホストが共有したものが見えます。ホストの方は、このブラウザーでホストのリンクを開くとすべて見えます。
library-page = { $number }ページ
library-tags = タグ
    .any = すべてのタグ
    .field = タグ（カンマ区切り）
library-kinds = 種類
    .all = すべての種類
library-to-table = 卓に追加
library-to-shelf = この卓に複製して編集
library-give = 追加先のシート
library-for-players = プレイヤーに公開
library-outfit = GMが装備と能力を公開しています。最初に持つものをタップしてください。
library-open-all = これらの装備と能力をすべて公開
library-close-all = 公開をやめる
library-remove = 「{ $name }」をライブラリから削除しますか？卓の複製は残りますが、この操作は取り消せません。
library-remove-all = 一覧のものをすべて削除
    .text = 全ページの該当項目を削除しますか？卓の複製は残りますが、この操作は取り消せません。
library-access = 他のGMに見せる範囲
    .text = このブラウザーでは、どの卓でもライブラリ全体が見えます。他の端末のGMには、その卓で保存したものと、ここで許可したものだけが見えます。ホストの項目は変更できません。
    .whole = ライブラリ全体
    .tags = またはこのタグのみ
library-paste = 敵データを貼り付け
    .text = 本に載っている敵データ（1行目に名前）
    .preview = プレビュー
    .name = 貼り付けたテキスト

## Kinds of item

library-kind-foe = 敵
    .many = 敵
library-kind-character = キャラクター
    .many = キャラクター
library-kind-gear = 装備
    .many = 装備
library-kind-ability = 能力
    .many = 能力
library-kind-power = パワー・呪文
    .many = パワー・呪文
library-kind-scene = シーン
    .many = シーン
library-kind-adventure = シナリオ
    .many = シナリオ
library-kind-other = その他
    .many = その他
library-count-acts = 幕：{ $count }
library-count-scenes = シーン：{ $count }
library-count-foes = 敵：{ $count }
library-count-pages = ページ：{ $count }

## What came of a request

library-saved = ライブラリに保存しました：{ $name }
library-has = すでにライブラリにあります：{ $name }
library-saved-many = ライブラリに追加：{ $added }件。保存済み：{ $had }件。
library-removed = ライブラリから削除しました：{ $name }
library-copied = ライブラリから複製しました：{ $name }
library-opened = プレイヤーに公開：{ $count }件
library-closed = 公開を終了：{ $count }件
library-no-such-item = ライブラリに「{ $id }」はありません。
library-not-yours = 「{ $name }」を変更できるのはホストだけです。
library-not-for-players = プレイヤーに公開できるのは装備・能力・パワーだけです。「{ $name }」は公開できません。
library-no-place = { $name }のシートには「{ $item }」を書く欄がありません。
library-field-not-taken = 「{ $name }」には指定できません。
library-nothing-prepared = この卓にはまだ準備したものがありません。
library-too-many-tags = タグは1項目に{ $count }個まで、1個{ $length }文字までです。
library-full = 1つの卓がライブラリに保存できるのは{ $count }件、{ $size } MBまでです。先に不要なものを削除してください。
