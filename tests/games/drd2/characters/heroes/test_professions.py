from stolik.games.drd2.characters.heroes.experience import Advance
from stolik.games.drd2.characters.heroes.professions import qualifies
from stolik.games.drd2.characters.sheet_lines import Ability
from tests.games.drd2.tables import rule


@rule("professions")
def test_an_advanced_profession_needs_six_levels_in_both_parents(table):
    assert qualifies({"lovec": 5, "zarikavac": 1}, "druid")
    assert not qualifies({"lovec": 3, "zarikavac": 2}, "druid")
    assert not qualifies({"lovec": 5, "bojovnik": 5}, "druid")
    table.change("hero", experience=12, professions={"bojovnik": 5})
    for gain in ("bojovnik", "hranicar"):
        with table.refusing("professions"):
            table.do(Advance(hero="hero", gain=gain, ability=Ability(name="E")), table.ann)
