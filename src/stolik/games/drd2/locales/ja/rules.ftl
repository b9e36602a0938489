drd2-rule-test = 判定
drd2-rule-clash = 対決
