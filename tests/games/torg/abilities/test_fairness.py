"""Rules tell no secret, take nothing for nothing, and are refused if they could never apply."""

import pytest

from stolik.core import Refusal, rule_faults, rule_sentence, say
from stolik.core.abilities.commands import CoreAddEffect, CoreSetSwitch, CoreUseAbility
from stolik.games.torg import game
from stolik.games.torg.characters.editing import SetStatus
from stolik.games.torg.characters.gear import Item, Power
from stolik.games.torg.combat.hazards import DealDamage
from stolik.games.torg.growth.belongings import CountItem
from tests.games.torg.abilities.writing import deed, gift, give, harm, rule, terms
from tests.games.torg.powers.caster import borne, cast, caster


def abilities(fight):
    return [key for key in fight.options() if key.startswith("ability")] if fight.rolls else []


@pytest.mark.parametrize("masked", [False, True])
@pytest.mark.parametrize(
    "finisher",
    [
        rule("rolled", deed("add", 2), when="target:wounded"),
        rule("rolled", deed("add", 2), unless="target:has-shock"),
        rule("rolled", deed("add", 2), when="target-effect:Rage"),
        rule("outcome", deed("possibilities", 1), when="target:wounded", optional=True),
        rule("harms", deed("possibilities", 1), when="harm:wound", optional=True),
    ],
)
def test_no_button_hangs_on_what_a_masked_foe_keeps_to_itself(fight, finisher, masked):
    give(fight, "aya", gift(finisher))
    give(fight, "bruno")
    fight.edit(fight.foe, wounds=1, masked=masked)
    fight.do(CoreAddEffect(piece="foe", name="Rage"))
    fight.shoot(11)
    assert bool(abilities(fight)) is not masked


def test_a_use_is_refused_alike_whatever_a_masked_target_hides(fight):
    give(fight, "aya", gift(rule("use", deed("take-shock", 1), when="target:wounded", to="target")))
    said = set()
    for wounds in (0, 1):
        fight.edit(fight.foe, wounds=wounds, masked=True)
        with pytest.raises(Refusal) as refused:
            fight.do(CoreUseAbility(actor="aya", rule="perks:Gift:0", target="foe"), fight.ann)
        said.add(str(refused.value))
    assert len(said) == 1


def test_what_is_in_plain_sight_or_ones_own_doing_still_gives_a_button(fight):
    mark = rule("use", deed("effect", text="Marked"), to="target")
    give(fight, "aya", gift(mark, rule("rolled", deed("add", 2), when="target-effect:Marked target:prone")))
    fight.edit(fight.foe, masked=True, prone=True)
    fight.do(CoreUseAbility(actor="aya", rule="perks:Gift:0", target="foe"), fight.ann)
    fight.shoot(11)
    assert abilities(fight) == ["ability:perks:Gift:1"]


@pytest.mark.parametrize(
    ("ward", "idle", "shock"),
    [
        (deed("no-harm", what="all"), 2, 0),
        (deed("no-harm", what="wounds"), 9, 4),
        (deed("toughness", 4), 12, 4),
    ],
)
def test_a_limited_ward_waits_for_a_hit_that_it_changes(fight, ward, idle, shock):
    """At Toughness 8, damage 2 does nothing, 8 to 12 is 2 Shock, and 13 is a Wound and 2 Shock."""
    give(fight, "foe", gift(rule("taken", ward, uses=1, per="scene")))
    fight.hurt("foe", idle)
    fight.hurt("foe", 13)
    assert harm(fight.foe) == (0, shock)
    fight.hurt("foe", 13)
    assert harm(fight.foe) == (1, shock + 2)


def test_a_cancelled_roll_gives_an_action_back_and_the_turn_ends_only_once(fight):
    give(fight, "bruno", gift(rule("watched", deed("add", 2), cost=1, pay="action")))
    fight.next_round(heroes="fatigued")
    fight.shoot(11)
    fight.answer("ability:perks:Gift:0", fight.bob)
    assert (fight.bruno.acted_in, fight.bruno.shock) == (1, 2)
    fight.do(SetStatus(character="foe", status="defeated"))
    assert (fight.rolls, fight.bruno.acted_in) == ([], 0)
    fight.next_round(heroes="fatigued")
    assert fight.bruno.shock == 2
    fight.next_round()
    assert fight.bruno.shock == 4


def test_gear_that_has_run_out_does_nothing(fight):
    rules = (rule("test", deed("add", 2)), rule("numbers", deed("raise", 1, "mind")))
    give(fight, "aya", items=(Item(name="Lamp", rules=rules),))
    give(fight, "bruno")
    for by, total in ((0, 14), (-1, 11), (1, 14)):
        fight.do(CountItem(character="aya", index=0, by=by))
        fight.test(11)
        assert fight.results[0][0] == total


@pytest.mark.parametrize(
    "never",
    [
        rule("dealt", deed("remind", text="Ha"), when="outcome:failure"),
        rule("dealt", deed("damage", 1), unless="action:attack"),
        rule("hurt", deed("recover", 1), when="outcome:mishap"),
        rule("taken", deed("toughness", 1), when="action:interaction"),
        rule("rolled", deed("add", 1), when="outcome:mishap"),
        rule("rolled", deed("damage", 1), when="outcome:failure"),
        rule("watched", deed("fail"), when="outcome:no-success"),
        rule("outcome", deed("recover", 1), when="outcome:standard outcome:good-or-better"),
        rule("outcome", deed("recover", 1), when="outcome:good", unless="outcome:success"),
        rule("defense", deed("add", 1), when="action:soak"),
        rule("test", deed("add", 1), when="skill:find skill:dodge"),
        rule("test", deed("add", 1), when="action:close action:ranged"),
        rule("test", deed("add", 1), when="target:ally target:enemy"),
        rule("test", deed("add", 1), when="self:very-stymied", unless="self:stymied"),
        rule("test", deed("add", 1), when="skill:find attribute:dexterity"),
        rule("test", deed("add", 1), when="skill:find", unless="attribute:mind"),
        rule("test", deed("add", 1), when="skill:find action:interaction"),
        rule("test", deed("add", 1), when="skill:dodge action:soak"),
        rule("test", deed("add", 1), when="skill:dodge action:defense"),
        rule("test", deed("add", 1), when="action:power action:defeat"),
        rule("test", deed("add", 1), when="action:interaction damage:fire"),
        rule("rolled", deed("damage", 1), when="action:soak"),
        rule("use", deed("recover", 1), unless="self:standing"),
        rule("test", deed("add", 1), when="zone:lit zone:dark"),
        rule("test", deed("add", 1), when="tech-below:10", unless="tech-below:20"),
    ],
)
def test_a_rule_that_can_never_apply_is_refused(never):
    assert list(rule_faults(game.vocabulary, (never,)))


@pytest.mark.parametrize(
    "sometimes",
    [
        rule("rolled", deed("reroll"), when="outcome:mishap"),
        rule("taken", deed("toughness", 1), unless="action:attack"),
        rule("test", deed("add", 1), when="action:test action:soak"),
        rule("test", deed("add", 1), when="skill:magic attribute:spirit"),
        rule("test", deed("add", 1), when="skill:taunt action:interaction attribute:charisma"),
        rule("test", deed("add", 1), when="action:power action:ranged skill:magic skill:alteration"),
        rule("test", deed("add", 1), when="tech-below:20", unless="tech-below:10"),
    ],
)
def test_one_that_can_is_not(sometimes):
    assert not list(rule_faults(game.vocabulary, (sometimes,)))


@pytest.mark.rule("torg", "power-results")
@pytest.mark.parametrize(("die", "effects"), [(2, []), (11, ["Ward"])])
def test_a_powers_result_that_names_no_outcome_needs_a_success(fight, die, effects):
    caster(fight, 12, Power(name="Ward", rules=(rule("outcome", deed("effect")),)))
    cast(fight, die)
    assert borne(fight, "aya") == effects


def test_the_most_shock_reads_as_all(fight):
    said = rule_sentence(fight.state, rule("outcome", deed("recover", amounts=(2, 4, 99))))
    assert "recover 2/4/all Shock" in say(said)


def test_a_races_switch_has_a_name_in_each_language(fight):
    fight.edit(fight.aya, race="edeinos")
    [label] = [each.label for each in fight.offers(fight.ann) if isinstance(each.command, CoreSetSwitch)]
    assert say(label, "ru").startswith("Среди эдейносов")


@pytest.mark.parametrize(("traits", "helped"), [(("fire",), True), ((), False)])
def test_a_soak_knows_the_kind_of_damage(fight, traits, helped):
    give(fight, "aya", gift(rule("test", deed("add", 2), when="action:soak damage:fire")), possibilities=2)
    fight.do(DealDamage(target="aya", damage=15, traits=traits))
    fight.answer("soak", dice=(11,))
    assert (("Gift", 2) in terms(fight)) == helped
