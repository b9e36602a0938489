vazhno-rule-stacking = Sčítání vlivů
vazhno-rule-new-line = Nový řádek
vazhno-rule-two-lines = Dva řádky
