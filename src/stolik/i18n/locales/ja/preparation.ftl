## The library's pages, and the simulator on the desk

ui-page-newer = 新しい方へ
ui-page-older = 古い方へ
ui-page = { $number } / { $pages }ページ
ui-outdated = この結果は最新ではありません。パーティー、敵、戦闘の条件のいずれかが変わりました。
ui-simulate-again = もう一度シミュレート
