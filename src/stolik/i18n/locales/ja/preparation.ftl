## The library's pages, and the simulator on the desk

ui-page-previous = 前へ
ui-page-next = 次へ
ui-page = { $number } / { $pages }ページ
ui-outdated = この結果は最新ではありません。パーティ、敵、戦闘の条件のいずれかが変わりました。
ui-simulate-again = もう一度シミュレート

## Making room

error-make-room = { $full }GMは「準備」でシーンを削除するかライブラリを空にすると、空きを作れます。
error-library-empty = ライブラリは空です。
library-emptied = ライブラリを空にしました（{ $count }件）
ui-empty-library = ライブラリを空にする
    .text = ライブラリの{ $count }件をすべて削除しますか？シーン内の複製は残り、この操作は取り消せます。
