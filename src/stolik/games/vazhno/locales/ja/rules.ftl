vazhno-rule-stacking = 重ねがけ
vazhno-rule-new-line = 新しいライン
vazhno-rule-two-lines = 2つのライン
