## The library's pages, and the simulator on the desk

ui-page-previous = 前へ
ui-page-next = 次へ
ui-page = { $number } / { $pages }ページ
ui-outdated = この結果は最新ではありません。パーティ、敵、戦闘の条件のいずれかが変わりました。
ui-simulate-again = もう一度シミュレート
ui-stopped = 中断しました
ui-simulate-on = 続ける
ui-stand-ins = 参加中の味方がいないため、次のパーティで戦います：{ $names }

## Making room

error-make-room = { $full }GMは「準備」でシーンを削除するかライブラリを空にすると、空きを作れます。
error-library-empty = ライブラリは空です。
library-emptied = ライブラリを空にしました（{ $count }件）

## Acts

record-act = 幕
order-changed = 準備の順序を変更：{ $name }
act-begun = 開始する幕：{ $title }
error-too-many-acts = 幕は{ $limit }個までです。
error-not-in-act = シーン「{ $scene }」は幕「{ $act }」に含まれていません。
file-scene-twice = シーン「{ $id }」はすでに幕に含まれています。
ui-arrange = 幕と順序
    .done = 完了
    .text = シーンや幕をドラッグするか、矢印で動かします。幕はプレイヤーには見えません。
    .up = 上へ：{ $name }
    .down = 下へ：{ $name }
ui-prep-act = 幕
    .new = 新しい幕
    .none = 幕なし
    .empty = シーンはまだありません
    .edit = 名前の変更・削除：{ $name }
    .remove = 幕を削除（シーンは残す）
