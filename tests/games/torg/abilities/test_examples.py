"""The built-in pack's perks and threats' abilities, each with a case worked out by hand."""

import pytest

from stolik.core import GM_SEAT, NextScene, Refusal, replace, say
from stolik.core.abilities.commands import CoreUseAbility
from stolik.core.commands.pieces import Conceal, free_heroes
from stolik.games.torg import game
from stolik.games.torg.abilities.asked_tests import AbilityTest
from stolik.games.torg.characters.character import Character
from stolik.games.torg.characters.gear import Armour, Weapon
from stolik.games.torg.combat.actions import Attack, Interact
from stolik.games.torg.combat.hazards import DealDamage
from stolik.games.torg.combat.movement import Move
from stolik.games.torg.combat.rounds import NextRound
from stolik.games.torg.records import ConflictLine, Drama
from stolik.games.torg.scenes_and_acts import NextAct, SetZone
from stolik.testing import Sandbox
from tests.games.torg.abilities.writing import give, harm, ready, terms, why
from tests.games.torg.fight import PISTOL

pytestmark = pytest.mark.rule("torg", "abilities")

HOOK = Weapon(name="Hook", damage=4)


def test_the_pack_opens_with_four_free_heroes_and_all_thirteen_examples():
    table = Sandbox(game, "abilities")
    names = {say(line.label) for one in table.state.here(Character) for line in one.gear}
    assert (len(free_heroes(table.state)), table.rolls) == (4, [])
    assert names >= {
        *("Dockside Years", "Customs Eye", "Opportunist", "Burn the Candle", "Last Laugh"),
        *("Friend in the Archive", "Rivet Gun", "Stoker’s Apron", "Wickerwork", "Wrong Face"),
        *("Cinder Dart", "Heron’s Step", "Cool Water"),
    }


def test_dockside_years(fight):
    give(fight, "aya", "Dockside Years", spirit=7, armour=(Armour(name="Coat", bonus=2),))
    fight.do(DealDamage(target="aya", damage=13, piercing=4))
    assert (fight.card().workings[0].against.value, harm(fight.aya)) == (9, (0, 2))
    assert why(fight) == ["Dockside Years: Toughness +1"]
    fight.edit(fight.aya, shock=8)
    fight.hurt("aya", 10)
    assert (fight.aya.shock, fight.aya.status) == (9, "standing")
    fight.hurt("aya", 10)
    assert fight.aya.status == "shocked"


def test_customs_eye(fight):
    give(fight, "aya", "Customs Eye", skills={"find": 2})
    fight.test(4, dn=12)
    fight.answer("reroll", dice=(16,))
    assert fight.results == [(13, "standard")]
    fight.test(4, using="trick")
    assert fight.rolls == []


@pytest.mark.parametrize(
    ("stymied", "dealt", "said"),
    [(1, (1, 2), []), (0, (0, 2), ["“Opportunist” does not apply: only if the other is Stymied."])],
)
def test_opportunist(fight, stymied, dealt, said):
    give(fight, "aya", "Opportunist", skills={"melee-weapons": 3}, weapons=(HOOK,))
    fight.edit(fight.foe, stymied=stymied, strength=9, skills={"unarmed-combat": 2})
    fight.shoot(13)
    assert (harm(fight.foe), why(fight)) == (dealt, said)


def test_burn_the_candle(fight):
    give(fight, "aya", "Burn the Candle", skills={"scholar": 2})
    fight.test(11, using="scholar", dn=12)
    assert fight.results == [(10, "failure")]
    fight.answer("ability", fight.ann)
    assert (fight.results, fight.aya.shock, fight.rolls) == ([(12, "standard")], 2, [])
    assert terms(fight)[-1] == ("Burn the Candle", 2)
    for die, using in ((1, "scholar"), (11, "dodge")):
        fight.test(die, using=using)
        assert (fight.rolls, fight.aya.shock) == ([], 2)


@pytest.mark.parametrize(("die", "shock"), [(15, 2), (20, 2), (13, 3)])
def test_last_laugh(fight, die, shock):
    give(fight, "aya", "Last Laugh", skills={"taunt": 4}, shock=3)
    fight.edit(fight.foe, skills={"taunt": 1})
    dice = (20, 1) if die == 20 else (die,)
    fight.do(Interact(actor="aya", using="taunt", targets=("foe",)), fight.ann, dice)
    assert (fight.aya.shock, fight.rolls[0].steps) == (shock, 1 if die == 13 else 2)


def test_friend_in_the_archive(fight):
    give(fight, "aya", "Friend in the Archive")
    ask = CoreUseAbility(actor="aya", rule="perks:Friend in the Archive:0")
    fight.do(ask, fight.ann)
    assert "The GM answers one question about a public record" in fight.log(fight.bob)
    fight.do(NextScene())
    with pytest.raises(Refusal, match="used up"):
        fight.do(ask, fight.ann)
    fight.do(NextAct())
    assert ask.allowed(fight.state, fight.ann)


@pytest.mark.parametrize(("traits", "dice", "dealt"), [(("fire",), (4,), (1, 0)), ((), (), (0, 0))])
def test_wickerwork(fight, traits, dice, dealt):
    give(fight, "foe", "Wickerwork", strength=10)
    fight.do(DealDamage(target="foe", damage=12, traits=traits), dice=dice)
    assert harm(fight.foe) == dealt


def test_wrong_face(fight):
    give(fight, "aya", skills={"willpower": 3})
    give(fight, "foe", "Wrong Face", hidden=True)
    fight.add_foe("twin", perks=(ready("Wrong Face"),), hidden=True)
    fight.do(SetZone(dramatic=True))
    assert fight.rolls == []
    for foe in ("foe", "twin"):
        fight.do(Conceal(piece=foe, hidden=False))
    assert [(type(roll), roll.hero) for roll in fight.rolls] == [(AbilityTest, "aya"), (AbilityTest, "bruno")]
    assert "apply “Stymied”; cause 1 Shock" in say(fight.card(fight.ann).lines[-1])
    fight.answer("roll", fight.ann, dice=(9,))
    assert (fight.aya.stymied, fight.aya.shock, fight.bruno.stymied, len(fight.rolls)) == (1, 1, 0, 1)
    fight.do(NextAct())
    assert len(fight.rolls) == 2


@pytest.mark.rule("torg", "darkness")
@pytest.mark.parametrize(
    ("perks", "darkness", "result"),
    [
        ((), -4, (12, "standard")),
        (("Darkvision",), -4, (16, "good")),
        (("Darkvision",), -2, (16, "good")),
        (("Darkvision",), -6, (14, "good")),
    ],
)
def test_darkvision_cancels_up_to_4_and_never_gives_a_bonus(fight, perks, darkness, result):
    give(fight, "aya", *perks, possibilities=1)
    fight.edit(fight.foe, skills={"dodge": 1}, size="large")
    fight.shoot(15, darkness=darkness)
    assert fight.results == [result]


@pytest.mark.rule("torg", "stagger")
def test_one_who_ignores_shock_is_not_staggered_or_fatigued_and_only_wounds_drop_it(fight):
    give(fight, "foe", "Ignores Shock", strength=10)
    fight.do(DealDamage(target="foe", damage=7, traits=("stagger",)))
    fight.next_round(villains="fatigued")
    fight.next_round()
    assert (harm(fight.foe), fight.foe.stymied) == ((0, 0), 0)
    fight.hurt("foe", 30)
    assert (harm(fight.foe), fight.foe.status) == ((3, 0), "defeated")


@pytest.mark.parametrize(("perks", "total"), [((), 7), (("Feels No Pain",), 10)])
def test_a_big_threats_penalty_stops_at_3_and_may_be_ignored(fight, perks, total):
    give(fight, "foe", *perks, wound_limit=6, wounds=5, size="very-large", possibilities=1)
    fight.shoot(11, actor="foe", targets=("aya",))
    assert fight.results[0][0] == total


@pytest.mark.parametrize(("piercing", "toughness"), [(0, 11), (1, 10), (5, 9)])
def test_natural_armour_is_pierced_and_extra_toughness_is_not(fight, piercing, toughness):
    give(fight, "foe", "Natural Armour", extra_toughness=1, armour=(Armour(name="Rags", bonus=1),))
    fight.do(DealDamage(target="foe", damage=10, piercing=piercing))
    assert fight.card().workings[0].against.value == toughness


def test_fear_is_met_with_willpower_or_else_spirit(fight):
    give(fight, "aya", skills={"willpower": 1})
    give(fight, "bruno")
    give(fight, "foe", "Fear")
    fight.do(SetZone(dramatic=False))
    assert [roll.trait for roll in fight.rolls] == ["willpower", "spirit"]
    fight.answer("roll", fight.ann, dice=(13,))
    fight.answer("roll", fight.bob, dice=(13,))
    assert (fight.aya.stymied, fight.bruno.stymied) == (0, 2)


@pytest.mark.parametrize(
    ("fields", "first"), [({}, "villains"), ({"hidden": True}, "heroes"), ({"status": "defeated"}, "heroes")]
)
def test_dread_turns_the_dramatic_line_while_it_stands_in_sight(fight, fields, first):
    for card in fight.state.all(Drama):
        fight.edit(card, standard=ConflictLine(), dramatic=ConflictLine(first="villains"))
    give(fight, "foe", "Dread", **fields)
    fight.do(NextRound())
    assert fight.clock.card.first == first


@pytest.mark.parametrize(
    ("using", "level"), [("taunt", "failure"), ("intimidation", "failure"), ("trick", "good")]
)
def test_mindless(fight, using, level):
    give(fight, "foe", "Mindless")
    fight.do(Interact(actor="aya", using=using, targets=("foe",)), fight.ann, (18,))
    assert fight.results[0][1] == level


def test_flight(fight):
    give(fight, "foe", "Flight")
    give(fight, "aya", "Flight", weapons=(HOOK, replace(PISTOL, damage=1)), possibilities=1)

    def level(using):
        table = fight.fork()
        table.do(Attack(actor="aya", using=using, targets=("foe",)), fight.ann, (13,))
        return table.results[0][1]

    assert level("weapon-0") == "standard"
    fight.do(CoreUseAbility(actor="foe", rule="perks:Flight:0"))
    assert (level("weapon-0"), level("weapon-1")) == ("failure", "good")
    assert [Move(actor="foe", metres=m).allowed(fight.state, GM_SEAT) for m in (45, 46)] == [True, False]
    fight.do(CoreUseAbility(actor="aya", rule="perks:Flight:0"), fight.ann)
    assert level("weapon-0") == "standard"


@pytest.mark.parametrize(("die", "boss", "lackey"), [(11, (0, 0), (1, 2)), (9, (1, 2), (0, 0))])
def test_minions(fight, die, boss, lackey):
    give(fight, "foe", "Minions", skills={"reality": 2})
    fight.hurt("foe", 8)
    assert (fight.rolls, fight.foe.shock) == ([], 2)
    fight.edit(fight.foe, shock=0)
    fight.add_foe("lackey", wound_limit=1, perks=(ready("Minions"),))
    fight.hurt("foe", 13)
    fight.answer("ability", dice=(die,))
    assert (harm(fight.foe), harm(fight["lackey"]), fight.rolls) == (boss, lackey, [])
