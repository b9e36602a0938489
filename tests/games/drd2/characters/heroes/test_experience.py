from stolik.games.drd2.characters.heroes.creation import warnings
from stolik.games.drd2.characters.heroes.experience import Advance, Award
from stolik.games.drd2.characters.sheet_lines import Ability
from tests.games.drd2.tables import ABILITIES, rule


@rule("experience")
def test_a_dozen_points_buy_a_level_or_a_limit_with_an_ability(table):
    table.change("hero", professions={"lovec": 3}, abilities=ABILITIES, trait="Bold")
    table.do(Award())
    table.do(Award(play=2))
    with table.refusing("experience"):
        table.do(Advance(hero="hero", gain="soul", ability=Ability(name="E")), table.ann)
    for _ in range(3):
        table.do(Award(play=1))
    table.do(Advance(hero="hero", gain="soul", ability=Ability(name="E")), table.ann)
    table.do(Advance(hero="hero", gain="lovec", ability=Ability(name="F")), table.ann)
    hero = table["hero"]
    assert (hero.experience, hero.soul, hero.professions, len(hero.abilities)) == (1, 6, {"lovec": 4}, 6)
    assert list(warnings(hero)) == []
