"""The examples of the built-in pack, and the worked cases of abilities in a campaign."""

import pytest

from stolik.games.drd2 import game
from stolik.games.drd2.abilities.patterns import deed
from stolik.games.drd2.abilities.patterns import rule as on
from stolik.games.drd2.actions.challenges import AskRoll
from stolik.games.drd2.characters.heroes.creation import warnings
from stolik.games.drd2.characters.sheet_lines import Activity, Item, Scar
from stolik.games.drd2.characters.sheets import Hero
from stolik.games.drd2.conflict.rounds import NextRound, TakeOut
from stolik.games.drd2.recovery.healing import Mend, Treat
from stolik.games.drd2.recovery.rest import Rest
from stolik.games.drd2.rulings import Ruling
from stolik.testing import Sandbox
from tests.games.drd2.rules import bill, choice, example, give, left, price, use, why
from tests.games.drd2.tables import ARMOUR, PLATE, rule


def practise(table, ability, activity, attribute="body", bonus=2):
    table.change(
        "hero",
        abilities=(example(ability),),
        professions={"lovec": bonus},
        activities=(Activity(name=activity, attribute=attribute, profession="lovec"),),
    )


def test_the_pack_opens_on_lawful_heroes_and_foes():
    table = Sandbox(game, "abilities")
    heroes = table.state.all(Hero)
    assert [list(warnings(hero)) for hero in heroes] == [[]] * 5
    assert table.view().own.sudba == 8 + 5 + 1 + 1


@rule("abilities")
@pytest.mark.parametrize(("activity", "body"), [("Handle a boat", 5), ("Řídit loď", 5), ("Fell a tree", 4)])
def test_raftsman(table, activity, body):
    practise(table, "Raftsman", activity)
    table.act("hero", dice=[2, 3, 5], how={"presne": True})
    assert "= 10" in table.card()
    assert table.rolls[-1].landed
    assert table["hero"].body_left == body


def test_horse_fair_tongue(table):
    practise(table, "Horse Fair Tongue", "Haggle", "influence")
    table.change("wolf", characteristic=1)
    table.clash("hero", "wolf", [5, 4], [3, 3])
    for answer in ("go-on", "accept", "lstive", "raise"):
        table.answer(answer)
    assert (table["wolf"].threat, left(table)) == (4, (5, 5, 5))


def test_bell_founders_ear(table):
    practise(table, "Bell Founder’s Ear", "Find flaws", "soul", 3)
    table.act("hero", dice=[2, 3])
    assert "= 8" in table.card()
    table.answer("third", dice=[6])
    assert "= 12" in table.card()
    assert left(table) == (5, 4, 5)


def test_assize_voice(table):
    practise(table, "Assize Voice", "Accuse", "influence", 4)
    table.clash("hero", "wolf", [3, 4], [4, 4])
    table.answer("mocne")
    assert (bill(table), left(table)) == (4, (5, 5, 4))


def test_crook_and_staff(table):
    table.change("hero", abilities=(example("Crook and Staff"),), items=(Item(name="Crook", kind="blunt"),))
    table.clash("hero", "wolf", [1, 4, 6], [3, 4], presne=True)
    for answer in ("go-on", "accept", "lstive", "raise"):
        table.answer(answer)
    assert (table["wolf"].threat, left(table)) == (4, (3, 5, 5))


def test_pedlars_memory(table):
    table.change("hero", abilities=(example("Pedlar’s Memory"),), soul_left=4)
    use(table, "hero", "Pedlar’s Memory", seat=table.ann)
    table.answer("state", table.ann, text="Behind the tannery.")
    assert table["hero"].soul_left == 3
    assert [each.text for each in table.state.all(Ruling)] == ["Behind the tannery."]


def test_sowers_arm(table):
    practise(table, "Sower’s Arm", "Throw sand")
    table.change("wolf", characteristic=1)
    others = [table.add_creature(name).id for name in ("b", "c", "d", "e")]
    five = table.fork()
    table.act("hero", "wolf", "b", "c", dice=[4, 3])
    table.answer("allow", who="b")
    table.answer("allow", who="c")
    table.answer("counter", who="wolf", dice=[6, 4])
    roll = table.rolls[-1]
    assert (roll.landed, roll.defenders[0].won, left(table)) == (("b", "c"), True, (5, 5, 5))
    five.act("hero", "wolf", *others, dice=[4, 3])
    assert left(five) == (4, 5, 5)
    assert why(five) == ["“Sower’s Arm” does not apply: only for up to 4 targets."]


def test_elder_sister(table):
    table.add_hero("sister", professions={"kejklir": 3}, abilities=(example("Elder Sister"),))
    table.fight("sister", "wolf", "hero")
    table.act("sister", dice=[6, 6], how={"skill": "body"})
    table.answer("reveal")
    table.answer("nothing")
    table.act("wolf", "hero", dice=[3, 3], how={"skill": "influence"})
    assert choice(table, "counter", "sister").chip_in
    table.answer("counter", who="sister", dice=[4, 2])
    table.answer("allow", who="hero")
    assert table.rolls[-1].defenders[0].won
    for answer in ("accept", "nothing"):
        table.answer(answer)
    assert left(table, "sister") == (5, 5, 5)
    table.act("wolf", "hero", dice=[3, 3], how={"skill": "influence"})
    assert table.options_of("sister") == []


def test_bathhouse_hands(table):
    table.change("hero", abilities=(example("Bathhouse Hands"),), professions={"mastickar": 2})
    table.add_hero("patient", body=10, scars=(Scar(level=2),))
    table.do(Treat(healer="hero", patient="patient", scar=0))
    table.answer("in-time")
    table.answer("roll", dice=[4, 4])
    for _ in range(2):
        table.do(Mend(character="patient", scar=0))
    assert (table["patient"].scars, table["patient"].body_left) == ((), 0)


@pytest.mark.parametrize(
    ("what", "items", "due"), [("Smoke", (), 2), ("Дым", (ARMOUR,), 2), ("Frost", (), 3)]
)
def test_charcoal_burner(table, what, items, due):
    table.change("hero", abilities=(example("Charcoal Burner"),), professions={}, items=items)
    table.do(AskRoll(who=("hero",), what=what, threat=3))
    table.answer("roll", dice=[2, 4])
    assert bill(table) == due
    missed = "“Charcoal Burner” does not apply: only if the danger is fire or the danger is smoke."
    assert why(table) == [missed] * (due == 3)


def test_prompter(table):
    table.add_hero("prompter", abilities=(example("Prompter"),))
    table.change("hero", influence_left=1, threat=3)
    table.clash("wolf", "hero", [6, 6], [1, 2], skill="influence")
    table.answer("go-on")
    assert "exhaust" not in table.options_of("hero")
    offer = choice(table, "lend:hero:influence:2", "prompter")
    assert (offer.chip_in, price(offer.price)) == (True, {"Influence": 2})
    table.answer("lend:hero:influence:2")
    unspent = table.fork()
    table.answer("exhaust")
    assert (table["hero"].influence_left, table["prompter"].influence_left) == (0, 3)
    assert "A draw" in table.log()
    unspent.answer("accept")
    assert unspent["prompter"].influence_left == 5


def test_dowser(table):
    table.change("hero", abilities=(example("Dowser"),), professions={"zarikavac": 1})
    use(table, "hero", "Dowser")
    table.answer("roll", dice=[4, 4])
    assert "The GM says where the water is." in table.log()
    assert not table.rolls


def test_a_knack(table):
    give(table, "hero", on("roll", deed("free", "presne")))
    table.act("hero", dice=[1, 3, 4], how={"presne": True})
    assert (bool(table.rolls[-1].landed), left(table)) == (True, (5, 5, 5))


def test_a_knack_with_a_talent_frees_only_its_own_maneuver(table):
    give(
        table,
        "hero",
        on("roll", deed("free", "presne"), deed("maneuvers", amount=2)),
        professions={"lovec": 3},
    )
    table.clash("hero", "wolf", [2, 5, 6], [4, 4], presne=True)
    table.answer("mocne")
    assert "= 14" in table.card()
    assert (bill(table), left(table)) == (3, (4, 5, 5))


def test_a_mastery(table):
    give(table, "hero", on("roll", deed("mastery", "presne")), professions={"lovec": 3})
    table.act("hero", dice=[1, 4])
    table.answer("third", dice=[5])
    assert "= 12" in table.card()
    assert left(table) == (4, 5, 5)


@rule("largest-effect")
def test_natural_protection_does_not_add_to_armour(table):
    give(table, "hero", on("exhaustion", deed("discount", amount=1)), items=(PLATE,), threat=4)
    table.clash("wolf", "hero", [6, 6], [1, 2])
    table.answer("go-on")
    assert bill(table) == 2


def test_lessened_armour(table):
    give(table, "wolf", on("roll", deed("pierce", amount=1)))
    table.change("hero", items=(ARMOUR,), threat=3)
    table.clash("wolf", "hero", [6, 6], [1, 2])
    table.answer("go-on")
    assert bill(table) == 3


def test_richer_scars(table):
    give(table, "hero", on("roll", deed("richer-scar", "body", 1)), body_left=0, threat=4)
    table.act("hero", dice=[1, 1])
    table.answer("scar")
    assert (table["hero"].body_left, table["hero"].limit("body")) == (0, 4)


def test_cheaper_healing(table):
    scar = Scar(level=2, treated=True)
    give(table, "hero", on("healing", deed("cheaper-healing", amount=1)), body=12, scars=(scar,))
    table.do(Rest())
    for _ in range(2):
        table.do(Mend(character="hero", scar=0))
    assert (table["hero"].scars, table["hero"].body_left) == ((), 10 - 8)


def test_a_neighbour_lends(table):
    table.add_hero("neighbour", body_left=4)
    give(table, "neighbour", on("lending", deed("lend", "body")))
    table.change("hero", body_left=1, threat=3)
    table.do(AskRoll(who=("hero",)))
    table.answer("roll", dice=[1, 1])
    table.answer("lend")
    table.answer("exhaust")
    assert (table["hero"].body_left, table["neighbour"].body_left) == (0, 2)


@rule("obrana")
def test_a_guard_pays_for_obrana_and_nobody_waits_for_it(table):
    table.add_hero("guard")
    give(table, "guard", on("roll", deed("guard")))
    table.change("wolf", characteristic=3)
    table.fight("guard", "wolf", "hero")
    table.act("guard", dice=[6, 6])
    table.answer("reveal")
    table.answer("nothing")
    table.act("wolf", "hero", dice=[3, 2])
    unguarded = table.fork()
    table.answer("counter", who="guard", dice=[5, 4])
    table.answer("allow", who="hero")
    assert (table.rolls[-1].defenders[0].won, table["guard"].body_left) == (True, 4)
    unguarded.answer("allow", who="hero")
    assert unguarded.rolls[-1].stage == "exhaust"


@rule("sudba")
def test_full_sudba_and_a_pack(table):
    table.add_hero("second")
    table.change("wolf", sudba=8)
    table.add_creature("old", sudba=5, abilities=(example("Hard to Kill"),))
    for who in "ab":
        table.add_creature(who, sudba=3, abilities=(example("Pack"),))
    assert table.pool == 17
    table.fight("hero", "second", "wolf", "old", "a", "b")
    table.do(TakeOut(character="a"))
    table.do(NextRound())
    assert table.pool == 17
