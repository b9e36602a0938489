drd2-rule-test = Проверка
drd2-rule-clash = Столкновение
