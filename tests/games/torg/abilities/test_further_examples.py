"""Abilities that no pack has, of the kinds that groups write. All attributes are 8."""

import pytest

from stolik.core import replace, rule_faults, say
from stolik.core.abilities.commands import CoreUseAbility
from stolik.games.torg import game
from stolik.games.torg.abilities.numbers import in_play
from stolik.games.torg.characters.gear import Item, Power
from stolik.games.torg.combat.actions_without_roll import EndTurn
from stolik.games.torg.records import zone_of
from tests.games.torg.abilities.writing import deed, gift, give, harm, ready, rule
from tests.games.torg.fight import PISTOL
from tests.games.torg.powers.caster import borne, cast, caster


def written(fight, who, *rules, **fields):
    assert not list(rule_faults(game.vocabulary, rules))
    for hero in ("aya", "bruno"):
        fight.edit(fight[hero], possibilities=0)
    give(fight, who, gift(*rules), **fields)


def pattern(key):
    return next(each for each in game.vocabulary.patterns if each.key == key)


def test_a_spell_of_armour_that_rolls_good_adds_two(fight):
    caster(fight, 12, Power(name="Bark", rules=pattern("armour-spell").rules, duration="rounds"))
    cast(fight, 16, on="bruno")
    assert in_play(fight.state, fight.bruno).toughness(zone_of(fight.state)) == 10
    assert fight.log().count("Aya: Bark") == fight.log().count("Aya: Bark →")


def test_a_remedy_is_used_up(fight):
    give(fight, "aya", items=(Item(name="Salve", rules=pattern("potion").rules, consumed=True),))
    fight.edit(fight.bruno, wounds=2)
    use = CoreUseAbility(actor="aya", rule="items:Salve:0", target="bruno")
    fight.do(use, fight.ann)
    assert (fight.bruno.wounds, fight.aya.items[0].count, use.allowed(fight.state, fight.ann)) == (
        1,
        0,
        False,
    )


def test_courage_counts_only_against_an_ability(fight):
    written(fight, "aya", rule("test", deed("add", 2), when="action:resist"))
    fight.test(11, using="willpower")
    assert fight.results == [(8, "failure")]
    give(fight, "foe", ready("Fear"))
    fight.hurt("foe", 0)
    fight.answer("roll", fight.ann, (11,))
    assert "+2 Gift" in fight.log()
    assert fight.aya.stymied == 0


def test_a_riposte_answers_a_miss(fight):
    written(fight, "foe", rule("attacked", deed("hit", 9, "plain"), when="outcome:no-success", to="target"))
    fight.shoot(2)
    assert harm(fight.aya) == (0, 2)


def test_a_troll_mends_unless_it_is_burning(fight):
    mending = rule("turn-end", deed("heal", 1), unless="effect:Burnt")
    written(
        fight,
        "foe",
        mending,
        rule("hurt", deed("effect", 1, text="Burnt", until="turn"), when="damage:fire"),
        wounds=2,
    )
    fight.edit(fight.aya, weapons=(replace(PISTOL, damage=9, traits=("fire",)),))
    for fires, wounds in ((False, 1), (True, 1), (False, 0)):
        fight.next_round()
        if fires:
            fight.shoot(11)
            fight.accept()
        fight.do(EndTurn(actor="foe"))
        assert fight.foe.wounds == wounds


def test_a_bite_that_wounds_poisons_and_feeds(fight):
    venom = deed("effect", 2, text="Venom", until="turn", rules=(rule("turn-end", deed("take-shock", 1)),))
    written(
        fight,
        "aya",
        rule("harms", venom, when="harm:wound", to="target"),
        rule("harms", deed("recover", 2)),
        shock=3,
    )
    fight.next_round()
    fight.shoot(11)
    fight.accept()
    for _ in range(3):
        fight.next_round()
    assert (harm(fight.foe), borne(fight, "foe"), fight.aya.shock) == ((1, 4), [], 1)


def test_a_battle_cry_lifts_the_whole_side(fight):
    cry = deed("effect", until="scene", rules=(rule("test", deed("add", 1)),))
    written(fight, "bruno", rule("use", cry, to="side", uses=1, per="act"))
    fight.do(CoreUseAbility(actor="bruno", rule="perks:Gift:0"), fight.bob)
    fight.test(11)
    assert (fight.results, borne(fight, "foe")) == ([(12, "standard")], [])


def test_first_aid_is_a_power_with_that_skill(fight):
    heal = rule("outcome", deed("heal", amounts=(1, 2, 3)), to="target")
    caster(fight, 8, Power(name="Bandage", skill="first-aid", rules=(heal,)), skills={"first-aid": 4})
    fight.edit(fight.bruno, wounds=3)
    cast(fight, 16, on="bruno")
    assert fight.bruno.wounds == 1


def test_a_salamander_ignores_fire_alone(fight):
    written(fight, "foe", rule("taken", deed("no-harm", what="all"), when="damage:fire"))
    for traits, left in ((("fire",), (0, 0)), (("ice",), (1, 2))):
        fight.edit(fight.aya, weapons=(replace(PISTOL, traits=traits),))
        fight.shoot(11)
        assert harm(fight.foe) == left


def test_a_sniper_ignores_range_once_aimed(fight):
    written(fight, "aya", rule("test", deed("ignore", what="range"), when="manner:aimed"), aiming=True)
    for total in (12 + 4 - 4, 12 - 4 - 4):
        fight.shoot(6, band=3)
        assert f"= {total} " in fight.log()


def test_a_fury_grows_stronger_when_wounded(fight):
    written(fight, "aya", rule("numbers", deed("raise", 2, "strength"), when="self:wounded"))
    for wounds, strength in ((0, 8), (1, 10)):
        fight.edit(fight.aya, wounds=wounds)
        assert in_play(fight.state, fight.aya).strength == strength


def test_a_kill_earns_a_possibility_once_a_scene(fight):
    written(fight, "aya", rule("harms", deed("possibilities", 1), when="harm:falls", uses=1, per="scene"))
    for mook in ("first", "second"):
        fight.add_foe(mook)
        fight.shoot(11, targets=(mook,))
        if mook == "second":
            fight.accept()  # The Possibility from the first keeps this roll open.
    assert (fight.aya.possibilities, fight["second"].status) == (1, "defeated")


def test_an_open_spell_says_what_its_level_gives(fight):
    caster(fight, 12, ready("Heron’s Step"), possibilities=1)
    cast(fight, 16, on="bruno")
    assert list(map(say, fight.card(fight.ann).lines)) == [
        "Good: When defending, if the defense is Dodge: add +2."
    ]


@pytest.mark.parametrize(("die", "shock"), [(2, 2 + 2), (18, 2)])
def test_a_poison_that_is_not_resisted_works_for_its_turns(fight, die, shock):
    sick = deed("effect", 2, until="turn", rules=(rule("turn-end", deed("take-shock", 1)),))
    poison = deed("ask-test", 10, "strength", rules=(rule("outcome", sick, when="outcome:no-success"),))
    written(fight, "aya", rule("harms", poison, to="target"))
    fight.shoot(11)
    fight.answer("roll", dice=(die,))
    for _ in range(4):
        fight.next_round()
    assert (fight.foe.shock, borne(fight, "foe")) == (shock, [])
