"""Powers: their DN, targets, results, duration and backlash, with cases worked out by hand."""

import pytest

from stolik.core import GM_SEAT, BadInput, NextScene, effects_on, replace, say
from stolik.games.torg.characters.gear import Armour, OwnSkill, Power
from stolik.games.torg.characters.traits import Own
from stolik.games.torg.combat.action_plan import Action
from stolik.games.torg.combat.actions import Attack, MakeTest, MultiAction
from stolik.games.torg.combat.actions_without_roll import EndTurn
from stolik.games.torg.combat.rounds import EndRounds
from stolik.games.torg.ui.sheet_view import numbers_view
from tests.games.torg.abilities.writing import deed, gift, give, harm, ready, rule
from tests.games.torg.arms.armoury import attack_card, results
from tests.games.torg.powers.caster import borne, cast, caster

HEX = Power(name="Hex", skill="alteration", against="willpower", backlash="2-shock")


def dodge(fight, who="bruno"):
    return numbers_view(fight.state, fight[who], GM_SEAT).defenses["dodge"]


def dn(fight):
    return attack_card(fight).workings[1].against.value


@pytest.mark.rule("torg", "power-results")
def test_cinder_dart(fight):
    caster(fight, 13, ready("Cinder Dart"))
    fight.edit(fight.foe, dexterity=9, armour=(Armour(name="Mail", bonus=3),))
    fight.shoot(14, 4, using="power-0")
    assert (results(fight), harm(fight.foe), fight.aya.shock) == ([(14, "good")], (1, 2), 0)
    assert "fire · Ignores armour" in [say(line) for line in fight.card().lines]
    fight.shoot(2, using="power-0")
    assert fight.aya.shock == 2


@pytest.mark.rule("torg", "duration")
def test_herons_step(fight):
    caster(fight, 12, ready("Heron’s Step"))
    fight.next_round()
    cast(fight, 16, on="bruno")
    assert results(fight) == [(15, "good")]
    for _ in range(3):
        assert (dodge(fight), dodge(fight, "aya")) == (11, 8)
        fight.do(EndTurn(actor="bruno"), fight.bob)
        fight.next_round()
    assert dodge(fight) == 9


@pytest.mark.rule("torg", "power-results")
@pytest.mark.parametrize(("dice", "left"), [((11,), 3), ((17,), 1), ((20, 11), 0)])
def test_cool_water(fight, dice, left):
    caster(fight, 13, ready("Cool Water"))
    fight.edit(fight.bruno, shock=5)
    cast(fight, *dice, on="bruno")
    assert (fight.bruno.shock, fight.aya.stymied) == (left, 0)


@pytest.mark.rule("torg", "backlash")
def test_being_stymied_by_backlash_outlasts_the_turn_that_brought_it(fight):
    caster(fight, 13, ready("Cool Water"))
    fight.edit(fight.bruno, shock=5)
    fight.next_round()
    cast(fight, 7, on="bruno")
    assert (fight.bruno.shock, fight.aya.stymied, fight.aya.acted_in) == (5, 2, 1)


@pytest.mark.rule("torg", "backlash")
@pytest.mark.parametrize(("backlash", "shock"), [("2-shock", 2), ("1-shock", 1), (None, 0)])
def test_worked_case_12(fight, backlash, shock):
    caster(fight, 13, replace(HEX, backlash=backlash))
    fight.edit(fight.foe, spirit=9, skills={"willpower": 2})
    cast(fight, 6, on="foe")
    assert (results(fight), dn(fight), fight.aya.shock) == ([(9, "failure")], 11, shock)


@pytest.mark.rule("torg", "backlash")
def test_backlash_comes_once_and_only_if_no_target_is_reached(fight):
    caster(fight, 13, HEX)
    fight.add_foe("priest", spirit=14)
    cast(fight, 11, on="foe priest")
    assert (results(fight), fight.aya.shock) == ([(11, "standard"), (11, "failure")], 0)
    cast(fight, 1, on="foe priest")
    assert fight.aya.shock == 2


@pytest.mark.rule("torg", "power-dn")
@pytest.mark.parametrize(
    ("against", "expected"),
    [
        *(("strength", 6), ("willpower", 11), ("mind-willpower", 14), ("faith", 9), ("dn", 16)),
        *(("dodge", 8 + 1 + 2 + 3), (Own(own="Runes"), 12 + 4), (Own(own="Songs", attribute="spirit"), 9)),
    ],
)
@pytest.mark.parametrize("damage", [0, 1])
def test_each_kind_of_dn(fight, against, expected, damage):
    caster(fight, 13, replace(HEX, against=against, dn=16, damage=damage, targets="one"))
    fight.edit(fight.foe, strength=6, spirit=9, mind=12, skills={"willpower": 2, "dodge": 1}, guard=3)
    shield = Armour(name="Shield", form="shield", bonus=2)
    fight.edit(fight.foe, armour=(shield,), own_skills=(OwnSkill(name="Runes", adds=4),))
    fight.shoot(2, using="power-0") if damage else cast(fight, 2, on="foe")
    assert dn(fight) == expected


@pytest.mark.rule("torg", "power-dn")
@pytest.mark.parametrize(("against", "expected"), [("willpower", 8 + 3 + 1), ("mind-willpower", 8 + 2 + 1)])
def test_the_targets_abilities_count_in_the_dn(fight, against, expected):
    caster(fight, 13, replace(HEX, against=against))
    raised = rule("numbers", deed("raise", 3, "spirit"), deed("raise", 2, "mind"))
    give(fight, "foe", gift(raised, rule("defense", deed("add", 1), when="defense:willpower")))
    cast(fight, 2, on="foe")
    assert dn(fight) == expected


@pytest.mark.rule("torg", "power-dn")
@pytest.mark.parametrize(("against", "offered"), [("dodge", True), ("willpower", False), ("dn", False)])
def test_only_a_defense_can_be_raised_against_a_power(fight, against, offered):
    caster(fight, 13, replace(HEX, against=against, targets="one"), possibilities=1)
    fight.next_round()
    cast(fight, 15, on="foe")
    assert ("defend" in fight.options()) == offered


@pytest.mark.rule("torg", "power-dn")
def test_a_masked_target_keeps_its_own_number_but_not_a_fixed_one(fight):
    caster(fight, 13, HEX, replace(HEX, name="Mark", against=None, targets="one"))
    fight.edit(fight.foe, masked=True)
    for index, shown in enumerate((None, 10)):
        cast(fight, 11, on="foe", power=index)
        assert fight.card(fight.ann).workings[1].against.value == shown


@pytest.mark.rule("torg", "power")
def test_size_blast_and_a_powers_own_modifier(fight):
    caster(fight, 13, replace(HEX, uses_size=True, blast="small", bonus=1), replace(HEX, name="Plain"))
    fight.add_foe("rat", size="tiny")
    cast(fight, 11, on="foe rat")
    assert results(fight) == [(14, "good"), (8, "standard")]
    cast(fight, 11, on="foe rat", power=1)
    assert results(fight) == [(11, "standard"), (11, "standard")]


@pytest.mark.rule("torg", "power")
def test_an_attack_power_has_traits_size_and_a_blast(fight):
    bolt = Power(
        name="Bolt", skill="conjuration", damage=9, traits=("stagger",), uses_size=True, blast="small"
    )
    caster(fight, 10, bolt)
    fight.add_foe("ogre", size="large", wound_limit=3)
    fight.shoot(11, using="power-0", targets=("foe", "ogre"))
    assert results(fight) == [(10, "standard"), (12, "standard")]
    assert (harm(fight.foe), fight.foe.stymied) == ((0, 2), 1)


@pytest.mark.rule("torg", "power")
def test_whom_a_power_can_be_used_on(fight):
    caster(fight, 13, ready("Cool Water"), HEX, Power(name="Light", skill="alteration"), ready("Cinder Dart"))
    fight.refuses(MakeTest(actor="aya", using="power-0", targets=("aya", "bruno")), "power")
    for wrong in (
        MakeTest(actor="aya", using="power-0"),
        MakeTest(actor="aya", using="power-1", targets=("aya",)),
        MakeTest(actor="aya", using="power-1", targets=("foe", "foe")),
        MakeTest(actor="aya", using="power-2", targets=("foe",)),
        MakeTest(actor="aya", using="power-3", targets=("foe",)),
        MakeTest(actor="aya", using="trick", targets=("foe",)),
        Attack(actor="aya", using="power-1", targets=("foe",)),
    ):
        with pytest.raises(BadInput):
            fight.do(wrong, fight.ann)
    fight.edit(fight.bruno, shock=9, status="shocked")
    cast(fight, 11, on="bruno")
    assert (fight.bruno.shock, fight.bruno.status) == (7, "standing")
    fight.next_round(first="villains")
    fight.refuses(MakeTest(actor="aya", using="power-1", targets=("foe",)), "drama-card")


@pytest.mark.rule("torg", "power")
def test_a_power_for_oneself_asks_for_no_target_and_can_share_a_roll(fight):
    caster(fight, 14, replace(ready("Heron’s Step"), targets="self"), HEX)
    both = (Action(using="power-0"), Action(using="power-1", targets=("foe",)))
    fight.edit(fight.foe, spirit=13)
    fight.do(MultiAction(actor="aya", deeds=both), fight.ann, [11])
    assert results(fight) == [(12, "standard"), (12, "failure")]
    assert (dodge(fight, "aya"), fight.aya.shock, effects_on(fight.state, "aya")[0].left) == (9, 2, 3)


@pytest.mark.rule("torg", "power-results")
@pytest.mark.parametrize(
    ("dice", "line"),
    [
        ((11,), "Standard: A yard"),
        ((15,), "Good: A yard"),
        ((20, 5), "Outstanding: A mile"),
        ((2,), "Backlash: 1 Shock"),
    ],
)
def test_the_card_tells_the_result_of_its_level(fight, dice, line):
    light = Power(
        name="Light", skill="alteration", standard="A yard", outstanding="A mile", backlash="1-shock"
    )
    caster(fight, 13, light)
    cast(fight, *dice)
    assert [say(each) for each in fight.card().lines] == [line]


@pytest.mark.rule("torg", "duration")
def test_a_power_with_no_rules_leaves_a_mark_that_runs_out_outside_rounds_too(fight):
    caster(fight, 13, Power(name="Veil", skill="alteration", targets="one", duration="rounds", lasts=2))
    cast(fight, 2, on="bruno")
    assert borne(fight, "bruno") == []
    cast(fight, 11, on="bruno")
    for left in (["Veil"], []):
        fight.do(MakeTest(actor="bruno", using="find"), fight.bob, [11])
        assert borne(fight, "bruno") == left


@pytest.mark.rule("torg", "duration")
def test_rounds_end_with_the_fight_and_minutes_with_the_scene(fight):
    step = ready("Heron’s Step")
    caster(fight, 13, step, replace(step, name="Long Step", duration="minutes"))
    cast(fight, 11, on="bruno")
    cast(fight, 11, on="bruno", power=1)
    fight.next_round()
    fight.do(EndRounds())
    assert borne(fight, "bruno") == ["Long Step"]
    fight.do(NextScene())
    assert borne(fight, "bruno") == []


@pytest.mark.rule("torg", "duration")
def test_an_effect_with_its_own_end_keeps_it_and_can_grow_with_success(fight):
    longer = rule("outcome", deed("effect", until="turn", amounts=(1, 4, 6)), to="target")
    caster(fight, 13, Power(name="Veil", skill="alteration", duration="rounds", rules=(longer,)))
    cast(fight, 15, on="bruno")
    assert [effect.left for effect in effects_on(fight.state, "bruno")] == [4]
