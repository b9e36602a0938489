import pytest

from stolik.core import BadInput, Forbidden, Translations, replace
from stolik.games.drd2.entries import Ability, Scar
from stolik.games.drd2.heroes import AddHero, Advance, Award, EditHero, qualifies, warnings
from stolik.games.drd2.records import Hero
from stolik.games.drd2.recovery import Mend, Rest, Treat
from stolik.games.drd2.sheets import EraseLine, WriteLine
from tests.games.drd2.tables import SWORD, rule

ABILITIES = tuple(Ability(name=name) for name in "ABCD")
LAWFUL = AddHero(name="Ida", body=7, soul=3, professions={"lovec": 3}, trait="Bold", abilities=ABILITIES)


@rule("creation")
@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({}, []),
        ({"body": 8}, ["points"]),
        ({"professions": {"lovec": 4}}, ["levels"]),
        ({"professions": {"lovec": 2, "druid": 1}}, ["parents"]),
        ({"abilities": (), "trait": ""}, ["abilities", "trait"]),
    ],
)
def test_a_sheet_that_differs_is_kept_with_a_warning(table, change, expected):
    table.do(replace(LAWFUL, **change), table.ann)
    ida = table.state.all(Hero)[-1]
    assert (ida.name, ida.seat, ida.body_left) == ("Ida", table.ann.id, ida.body)
    assert [line.id.removeprefix("drd2-warning-") for line in table.reports(table.ann)[-1].lines] == expected


@rule("professions")
def test_an_advanced_profession_needs_six_levels_in_both_parents(table):
    assert qualifies({"lovec": 5, "zarikavac": 1}, "druid")
    assert not qualifies({"lovec": 3, "zarikavac": 2}, "druid")
    assert not qualifies({"lovec": 5, "bojovnik": 5}, "druid")
    table.change("hero", experience=12, professions={"bojovnik": 5})
    for gain in ("bojovnik", "hranicar"):
        with table.refusing("professions"):
            table.do(Advance(hero="hero", gain=gain, ability=Ability(name="E")), table.ann)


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


def test_editing_a_line_keeps_its_translations_and_renaming_it_keeps_its_abilities(table):
    name = Translations(en="Sword", cs="Meč")
    table.change(
        "hero", items=(replace(SWORD, name=name),), abilities=(Ability(name="A", activities=("Sword",)),)
    )
    table.do(WriteLine(character="hero", place=0, item=replace(SWORD, name="Meč", quality=True)), table.ann)
    assert (table["hero"].items[0].name, table["hero"].items[0].quality) == (name, True)
    table.do(WriteLine(character="hero", place=0, item=replace(SWORD, name="Fang")), table.ann)
    assert table["hero"].abilities[0].activities == ("Fang",)
    with pytest.raises(BadInput, match="already"):
        table.do(WriteLine(character="hero", item=replace(SWORD, name="Fang")), table.ann)
    table.do(EraseLine(character="hero", section="items", place=0), table.ann)
    assert table["hero"].items == ()


def test_only_its_player_and_the_gm_write_on_a_sheet(table):
    with pytest.raises(Forbidden):
        table.do(EditHero(hero="hero", body=9), table.join())
    table.do(EditHero(hero="hero", body=9), table.ann)
    assert table["hero"].body_left == 9
