from stolik.games.drd2.rulings import RecordRuling
from tests.games.drd2.tables import rule


@rule("agreement")
def test_rulings_are_kept_and_no_rule_overrides_the_gm(table):
    table.do(RecordRuling(text="Ice counts as water"))
    assert [ruling.text for ruling in table.view(table.ann).own.rulings] == ["Ice counts as water"]
    table.fight("wolf", "hero")
    table.act("hero", obvious=True)
    assert table["hero"].footing.acted
