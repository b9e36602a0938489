from stolik.games.drd2.characters.sheet_lines import Scar
from stolik.games.drd2.recovery.rest import Rest
from tests.games.drd2.tables import rule


@rule("rest")
def test_a_poor_rest_gives_three_and_a_good_one_all(table):
    table.change("hero", body_left=0, soul_left=0, scars=(Scar(level=1),))
    table.do(Rest(poor=True))
    assert table.options(table.ann) == ["regain:body", "regain:soul"]
    for attribute in ("body", "soul", "soul"):
        table.answer(f"regain:{attribute}", table.ann)
    assert (table["hero"].body_left, table["hero"].soul_left, table.rolls) == (1, 2, [])
    table.do(Rest())
    assert (table["hero"].body_left, table["hero"].soul_left) == (4, 5)
