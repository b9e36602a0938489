vazhno-rule-stacking = Stacking
vazhno-rule-new-line = New line
vazhno-rule-two-lines = Two lines
