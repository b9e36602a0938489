"""Ammunition, reloading, bursts, malfunctions and blasts."""

import pytest

from stolik.core import GM_SEAT, BadInput, Translations, replace
from stolik.core.commands.settings import Configure
from stolik.core.play import Undo
from stolik.games.torg import game
from stolik.games.torg.arms.house_numbers import AttackNumbers, SetAttackNumbers
from stolik.games.torg.arms.readying import ClearJam, Reload
from stolik.games.torg.arms.states import SetWeaponState
from stolik.games.torg.characters.editing import EraseEntry, WriteEntry
from stolik.games.torg.characters.gear import Ammo, Weapon
from stolik.games.torg.combat.action_plan import Action
from stolik.games.torg.combat.actions import Attack, MultiAction
from stolik.games.torg.combat.group_attack import GroupAttack
from tests.games.torg.arms.armoury import GRENADES, RIFLE, RIVET_GUN, dodger, harm, load, results, shooter
from tests.games.torg.fight import PISTOL

SHOT = Attack(actor="aya", using="weapon-0", targets=("foe",))
RELOAD, CLEAR = Reload(actor="aya", using="weapon-0"), ClearJam(actor="aya", using="weapon-0")
BALL = Ammo(name="Ball", weapon="Rifle", count=40)
TRACER = Ammo(name="Tracer", count=10, damage=1, piercing=2, traits=("fire",))


def rule(slug):
    return pytest.mark.rule("torg", slug)


def carried(fight):
    return [ammo.count for ammo in fight.aya.ammo]


@rule("bursts")
def test_a_short_burst_at_two_targets(fight):
    shooter(fight, 11, replace(RIFLE, load=15))
    dodger(fight, 8, "other")
    burst = replace(SHOT, targets=("foe", "other"), burst=1)
    assert fight.price(burst) == {"Ammunition": 6}
    fight.do(burst, fight.ann, [16, 1, 1])
    assert (results(fight), load(fight.aya)) == ([(14, "good"), (14, "good")], 9)


@rule("malfunction")
def test_a_long_burst_is_settled_and_then_jams(fight):
    shooter(fight, 14, RIFLE)
    dodger(fight, 10)
    fight.shoot(3, burst=2)
    assert (results(fight), harm(fight.foe)) == ([(12, "standard")], (1, 2))
    assert (load(fight.aya), fight.aya.weapons[0].jammed) == (23, True)
    fight.refuses(SHOT, "malfunction")
    fight.next_round()
    fight.do(CLEAR, fight.ann)
    assert (fight.aya.weapons[0].jammed, fight.aya.acted_in) == (False, 1)


@rule("malfunction")
@pytest.mark.parametrize(("burst", "jams_up_to"), [(0, 0), (1, 2), (2, 4), (3, 6)])
def test_the_dice_on_which_each_burst_jams(fight, burst, jams_up_to):
    shooter(fight, 8, replace(RIFLE, capacity=50))
    dodger(fight, 30)
    for die in range(1, 8):
        fork = fight.fork()
        fork.shoot(die, burst=burst)
        assert fork.aya.weapons[0].jammed is (die <= jams_up_to)


@rule("malfunction")
def test_a_table_may_jam_a_heavy_burst_on_other_dice(fight):
    shooter(fight, 8, replace(RIFLE, capacity=50))
    fight.do(SetAttackNumbers(numbers=AttackNumbers(heavy_jam=4)))
    fight.shoot(5, burst=3)
    assert (fight.aya.weapons[0].jammed, load(fight.aya)) == (False, 0)


@rule("malfunction")
def test_a_burst_that_jams_on_a_mishap_fires_nothing(fight):
    shooter(fight, 14, RIFLE)
    fight.shoot(1, burst=1)
    assert (load(fight.aya), fight.aya.weapons[0].jammed) == (30, True)


@rule("malfunction")
@pytest.mark.parametrize(("answer", "jammed"), [("reroll", False), ("possibility", True)])
def test_a_reroll_saves_the_weapon_and_a_possibility_does_not(fight, answer, jammed):
    shooter(fight, 8, RIFLE, possibilities=int(answer == "possibility"))
    dodger(fight, 30)
    fight.shoot(2, burst=1, favored=answer == "reroll")
    fight.answer(answer, fight.ann, [9])
    assert (fight.rolls, fight.aya.weapons[0].jammed) == ([], jammed)


@rule("bursts")
def test_a_weapon_fires_only_the_bursts_that_it_lists(fight):
    shooter(fight, 11, RIVET_GUN)
    fight.refuses(replace(SHOT, burst=2), "bursts")


@rule("blast")
def test_a_blast_is_one_roll_and_one_grenade(fight):
    shooter(fight, 10, GRENADES)
    for name, dodge in (("foe", 7), ("second", 10), ("third", 13)):
        dodger(fight, dodge, name)
    fight.refuses(replace(SHOT, vital=True), "blast")
    fight.shoot(14, targets=("foe", "second", "third"))
    assert results(fight) == [(11, "standard"), (11, "standard"), (11, "failure")]
    assert load(fight.aya) == 2
    fight.refuses(RELOAD, "reloading")


@rule("ammo")
def test_a_miss_uses_a_round_and_too_few_make_no_attack(fight):
    shooter(fight, 8, replace(RIFLE, load=2))
    fight.refuses(replace(SHOT, burst=1), "ammo")
    fight.shoot(2)
    shot = Action(using="weapon-0", targets=("foe",))
    fight.refuses(MultiAction(actor="aya", deeds=(shot, shot)), "ammo")
    fight.shoot(2)
    fight.refuses(SHOT, "ammo")
    assert (load(fight.aya), fight.again()) == (0, None)


@rule("ammo")
def test_a_table_may_ignore_ammunition(fight):
    shooter(fight, 8, replace(RIFLE, load=0), ammo=(TRACER,))
    fight.do(Configure(option="count_ammo", value=False))
    assert fight.price(replace(SHOT, burst=3)) == {}
    fight.shoot(2)
    fight.do(RELOAD, fight.ann)
    assert (fight.aya.weapons[0].loaded, carried(fight)) == ("Tracer", [10])
    fight.do(replace(RELOAD, ammo=""), fight.ann)
    assert fight.aya.weapons[0].loaded == ""


@rule("ammo")
def test_loaded_ammunition_adds_its_damage_piercing_and_traits(fight):
    shooter(fight, 10, replace(RIFLE, loaded="Tracer"), ammo=(BALL, TRACER), possibilities=1)
    fight.shoot(11)
    [part] = fight.rolls[0].parts
    assert (part.damage, part.piercing, part.strike.traits) == (14, 2, ("fire",))


def test_rounds_come_back_with_a_cancelled_or_undone_roll(fight):
    shooter(fight, 8, RIFLE, possibilities=1)
    fight.next_round()
    fight.shoot(2, burst=1)
    assert load(fight.aya) == 27
    undone = fight.fork()
    undone.do(Undo())
    fight.next_round()
    assert undone.aya.weapons == fight.aya.weapons == (RIFLE,)


@pytest.mark.parametrize(("taken", "left"), [(False, 30), (True, 29)])
def test_rounds_come_back_until_the_hit_has_landed(fight, taken, left):
    shooter(fight, 10, RIFLE)
    fight.edit(fight.foe, possibilities=1, acted_in=1)
    fight.next_round()
    fight.shoot(11)
    if taken:
        fight.answer("take")
    fight.next_round()
    assert load(fight.aya) == left


@rule("reloading")
def test_reloading_takes_an_action_and_carried_rounds(fight):
    shooter(fight, 8, replace(RIFLE, load=5), ammo=(BALL,))
    fight.next_round()
    assert fight.price(RELOAD) == {"Ball": 25}
    fight.do(RELOAD, fight.ann)
    assert (load(fight.aya), carried(fight), fight.aya.acted_in) == (30, [15], 1)
    fight.do(SetWeaponState(character="aya", index=0, load=0), fight.ann)
    fight.refuses(RELOAD, "drama-card")
    fight.next_round()
    fight.do(RELOAD, fight.ann)
    assert (load(fight.aya), carried(fight)) == (15, [0])
    fight.next_round()
    fight.refuses(RELOAD, "reloading")


@rule("reloading")
def test_changing_ammunition_loses_no_round(fight):
    shooter(fight, 8, replace(RIFLE, load=12), ammo=(BALL, TRACER))
    fight.do(replace(RELOAD, ammo="Tracer"), fight.ann)
    assert (load(fight.aya), carried(fight)) == (10, [52, 0])
    fight.do(RELOAD, fight.ann)
    assert (load(fight.aya), carried(fight), fight.aya.weapons[0].loaded) == (30, [22, 10], "Ball")
    with pytest.raises(BadInput, match="Silver"):
        fight.do(replace(RELOAD, ammo="Silver"), fight.ann)


@rule("reloading")
def test_ordinary_rounds_are_free_beside_special_ones_unless_they_are_listed(fight):
    shooter(fight, 8, replace(RIFLE, load=12), ammo=(TRACER,))
    held = []
    for ammo in (None, "Tracer", ""):
        fight.do(replace(RELOAD, ammo=ammo), fight.ann)
        held.append((load(fight.aya), fight.aya.weapons[0].loaded, *carried(fight)))
    assert held == [(30, "", 10), (10, "Tracer", 0), (30, "", 10)]


@rule("reloading")
def test_a_slow_weapon_takes_several_actions_in_rounds(fight):
    shooter(fight, 8, replace(PISTOL, capacity=1, load=0, reload=3))
    outside = fight.fork()
    outside.do(RELOAD, fight.ann)
    loads = []
    for _ in range(3):
        fight.next_round()
        fight.do(RELOAD, fight.ann)
        loads.append(load(fight.aya))
    assert (loads, load(outside.aya)) == ([0, 0, 1], 1)


@rule("reloading")
def test_a_bow_is_refilled_by_itself_while_there_are_arrows(fight):
    shooter(
        fight,
        8,
        Weapon(name="Bow", skill="missile-weapons", capacity=1),
        ammo=(Ammo(name="Arrows", count=1),),
    )
    fight.shoot(2)
    assert (load(fight.aya), carried(fight)) == (1, [0])
    fight.shoot(2)
    fight.refuses(SHOT, "ammo")


def test_nobody_reloads_under_their_own_open_roll(fight):
    shooter(fight, 8, RIFLE, possibilities=1)
    fight.shoot(2)
    fight.refuses(RELOAD, "reloading")


def test_editing_keeps_a_weapons_load_and_its_ammunition(fight):
    name = Translations(en="Rifle", ru="Винтовка")
    shooter(
        fight, 8, replace(RIFLE, name=name, load=7, loaded="Ball"), ammo=(replace(BALL, weapon="Винтовка"),)
    )
    fight.do(WriteEntry(character="aya", index=0, entry=replace(RIFLE, name="Carbine")), fight.ann)
    fight.do(WriteEntry(character="aya", index=0, entry=replace(fight.aya.ammo[0], name="Slug")), fight.ann)
    assert (load(fight.aya), fight.aya.weapons[0].loaded, fight.aya.ammo[0].weapon) == (7, "Slug", "Carbine")
    fight.do(EraseEntry(character="aya", section="ammo", index=0), fight.ann)
    assert fight.aya.weapons[0].loaded == ""
    with pytest.raises(BadInput, match="from 0 to 30"):
        fight.do(SetWeaponState(character="aya", index=0, load=31), fight.ann)


def squad(fight):
    for name, state in (("ready", {"load": 4}), ("empty", {"load": 0}), ("stuck", {"jammed": True})):
        fight.add_foe(name, group="Squad", weapons=(replace(RIFLE, **state),))


def test_a_groups_weapon_is_edited_for_all_whatever_each_holds(fight):
    squad(fight)
    fight.do(WriteEntry(character="ready", index=0, entry=replace(RIFLE, damage=14), whole_group=True))
    armed = [
        [(w.damage, w.rounds, w.jammed) for w in fight[name].weapons] for name in ("ready", "empty", "stuck")
    ]
    assert armed == [[(14, 4, False)], [(14, 0, False)], [(14, 30, True)]]


@rule("reloading")
def test_in_a_group_attack_the_empty_reload_and_the_jammed_clear(fight):
    squad(fight)
    fight.next_round(first="villains")
    fight.do(GroupAttack(actor="empty"), GM_SEAT, [2])
    assert [(load(fight[name]), fight[name].acted_in) for name in ("ready", "empty", "stuck")] == [
        (3, 1),
        (30, 1),
        (30, 1),
    ]
    assert not fight["stuck"].weapons[0].jammed


@pytest.mark.parametrize(
    ("fields", "ammo", "command"),
    [
        ({"load": 0}, (BALL,), RELOAD),
        ({"jammed": True}, (), CLEAR),
        ({"load": 0}, (replace(BALL, count=0),), replace(SHOT, using="unarmed")),
        ({"broken": True}, (), replace(SHOT, using="unarmed")),
    ],
)
def test_the_simulator_readies_its_weapon_or_takes_the_next(fight, fields, ammo, command):
    shooter(fight, 8, replace(RIFLE, **fields), ammo=ammo)
    fight.next_round()
    assert game.tactics.command(fight.state) == command
