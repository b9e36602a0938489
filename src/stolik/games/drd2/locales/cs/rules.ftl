drd2-rule-test = Zkouška
drd2-rule-clash = Střet
