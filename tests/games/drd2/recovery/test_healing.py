from stolik.games.drd2.characters.sheet_lines import Scar
from stolik.games.drd2.recovery.healing import Mend, Treat
from stolik.games.drd2.recovery.rest import Rest
from tests.games.drd2.tables import rule


@rule("healing")
def test_healing_takes_time_treatment_and_five_resources_a_level(table):
    table.change("hero", scars=(Scar(level=2),))
    mend = Mend(character="hero", scar=0)
    with table.refusing("healing"):
        table.do(mend, table.ann)
    table.do(Treat(healer="hero", patient="hero", scar=0), table.ann)
    assert table.options(table.ann) == []
    table.answer("in-time")
    table.answer("roll", table.ann, [5, 4])
    steps = []
    for _ in range(4):
        table.do(mend, table.ann)
        steps.append((table["hero"].body_left, table["hero"].limit("body")))
        table.do(Rest())
    assert steps == [(0, 3), (1, 4), (0, 4), (3, 5)]
    assert table["hero"].scars == ()
