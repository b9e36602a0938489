vazhno-rule-stacking = Сложение усилений
vazhno-rule-new-line = Новая строчка
vazhno-rule-two-lines = Две строчки
