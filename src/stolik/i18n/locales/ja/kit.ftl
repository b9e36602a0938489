## The kit, and words that games' templates may use too.

ui-add = 追加
ui-save = 保存
ui-remove = 削除
ui-edit = 編集
ui-close = 閉じる
ui-more = その他
ui-name = 名前
ui-notes = メモ
ui-roll = 振る
ui-targets = 目標
ui-start-hidden = プレイヤーに隠す
ui-die = D{ $sides }：{ $face }
ui-die-dropped = D{ $sides }：{ $face }（不採用）
ui-does-not-count = 適用外
ui-odds-spread = 合計の目安：{ $low }〜{ $high }
