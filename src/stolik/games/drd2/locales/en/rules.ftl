drd2-rule-test = Test
drd2-rule-clash = Clash
