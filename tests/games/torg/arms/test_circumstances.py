"""Cover, concealment, darkness, size, called shots, lying prone and range."""

import pytest

from stolik.analysis import hint
from stolik.core import GM_SEAT, BadInput, Clause, Deed, Forbidden, replace
from stolik.core.play import Amend
from stolik.games.torg.arms.circumstances import Circumstances
from stolik.games.torg.arms.house_numbers import AttackNumbers, SetAttackNumbers
from stolik.games.torg.arms.states import SetProne, SetSize
from stolik.games.torg.characters.gear import Armour, Perk, Range, Weapon
from stolik.games.torg.combat.action_plan import Action
from stolik.games.torg.combat.actions import Attack, MultiAction
from stolik.games.torg.combat.hazards import DealDamage
from stolik.games.torg.combat.rounds import EndRounds
from stolik.games.torg.scenes_and_acts import SetZone
from stolik.i18n import say
from tests.games.torg.arms.armoury import RIFLE, attack_card, dodger, harm, results, shooter, terms
from tests.games.torg.fight import PISTOL, chances

SWORD = Weapon(name="Sword", damage=3)
VEST = Armour(name="Vest", bonus=2)


def rule(slug):
    return pytest.mark.rule("torg", slug)


@rule("darkness")
@rule("size")
def test_a_large_target_in_the_dark(fight):
    shooter(fight, 12, PISTOL)
    dodger(fight, 9)
    fight.do(SetSize(character="foe", size="large"))
    fight.do(SetZone(light="dark"))
    fight.shoot(15)
    assert results(fight) == [(12, "standard")]
    assert terms(fight) == {"Darkness": -4, "Size: large": 2}
    assert {"darkness", "size"} <= set(attack_card(fight).rules)


@rule("size")
@pytest.mark.parametrize(
    ("size", "total"), [("tiny", 6), ("very-small", 8), ("small", 10), ("very-large", 16)]
)
def test_each_size_counts_for_its_own_target(fight, size, total):
    shooter(fight, 14, replace(PISTOL, damage=0))
    dodger(fight, 13, size=size)
    dodger(fight, 13, "other")
    fight.shoot(11, targets=("foe", "other"))
    assert [each for each, _ in results(fight)] == [total, 12]


@rule("darkness")
@pytest.mark.parametrize(
    ("light", "picked", "total"),
    [("dim", None, 10), ("pitch-black", None, 6), ("dark", 0, 12), ("lit", -4, 8)],
)
def test_an_attack_may_name_other_light_than_the_scenes(fight, light, picked, total):
    fight.do(SetZone(light=light))
    fight.shoot(11, darkness=picked)
    assert results(fight)[0][0] == total


@rule("darkness")
def test_darkness_does_not_hinder_a_soak(fight):
    fight.do(SetZone(light="pitch-black"))
    fight.hurt("aya", 13)
    fight.answer("soak", fight.ann, [11])
    assert fight.results == [(10, "standard")]


@rule("vital-area")
def test_a_vital_area(fight):
    shooter(fight, 13, PISTOL)
    dodger(fight, 8, strength=10)
    fight.shoot(13, vital=True)
    assert (results(fight), terms(fight)) == ([(10, "standard")], {"Vital area": -4})
    assert harm(fight.foe) == (1, 2)


@rule("cover")
def test_cover_adds_to_toughness_and_is_not_pierced(fight):
    shooter(fight, 11, replace(PISTOL, damage=14, piercing=3))
    dodger(fight, 9, armour=(VEST,))
    fight.shoot(12, cover=2)
    assert results(fight) == [(11, "standard")]
    assert (fight.card().workings[0].against.value, harm(fight.foe)) == (10, (0, 2))


@rule("cover")
def test_what_ignores_armour_ignores_cover(fight):
    fight.edit(fight.foe, armour=(VEST,))
    fight.do(DealDamage(target="foe", damage=13, cover=6, ignores_armour=True))
    assert harm(fight.foe) == (1, 2)


@rule("concealment")
def test_concealment_counts_in_the_odds_as_a_modifier_of_its_size_does(fight):
    shot = Attack(actor="aya", using="weapon-0", targets=("foe",))
    concealed = replace(shot, concealment=-6).forecast(fight.state, fight.ann)
    assert concealed == replace(shot, modifier=-6).forecast(fight.state, fight.ann)
    assert concealed != shot.forecast(fight.state, fight.ann)


@rule("called-shot")
@pytest.mark.parametrize(
    ("armour", "bare", "toughness"),
    [
        (VEST, False, 10),
        (VEST, True, 8),
        (replace(VEST, full_body=True), True, 10),
        (replace(VEST, form="natural"), True, 10),
    ],
)
def test_a_called_shot_gets_past_armour_that_does_not_cover_the_spot(fight, armour, bare, toughness):
    shooter(fight, 12, PISTOL)
    fight.edit(fight.foe, armour=(armour,))
    fight.shoot(11, called_shot=-2, bare=bare)
    assert (terms(fight), fight.card().workings[0].against.value) == ({"Called shot": -2}, toughness)


@rule("prone")
@pytest.mark.parametrize(
    ("weapon", "lying", "gain"),
    [(PISTOL, "foe", -2), (SWORD, "foe", 2), (SWORD, "aya", -2), (PISTOL, "aya", 0)],
)
def test_lying_prone(fight, weapon, lying, gain):
    shooter(fight, 10, weapon)
    fight.do(SetProne(character=lying))
    fight.shoot(11)
    assert results(fight)[0][0] == 10 + gain


@rule("prone")
def test_dropping_prone_takes_no_action_and_ends_with_the_fight(fight):
    fight.next_round()
    fight.do(SetProne(character="aya"), fight.ann)
    assert (fight.aya.prone, fight.aya.acted_in) == (True, 0)
    fight.do(EndRounds())
    assert not fight.aya.prone


@rule("range")
@pytest.mark.parametrize(
    ("metres", "band", "total"),
    [
        ((10, 25, 40), 0, 10),
        ((10, 25, 40), 2, 8),
        ((10, 25, 40), 3, 6),
        ((0, 25, 40), 0, 8),
        ((0, 0, 0), 3, 6),
    ],
)
def test_the_bands_of_range(fight, metres, band, total):
    shooter(fight, 10, replace(PISTOL, range=Range(short=metres[0], medium=metres[1], long=metres[2])))
    fight.shoot(11, band=band)
    assert results(fight)[0][0] == total


@rule("range")
@pytest.mark.parametrize("weapon", [replace(PISTOL, range=Range(short=5, medium=10)), SWORD])
def test_there_is_no_attack_in_a_band_that_the_weapon_lacks(fight, weapon):
    shooter(fight, 10, weapon)
    fight.refuses(Attack(actor="aya", using="weapon-0", targets=("foe",), band=3), "range")


def test_each_of_several_actions_has_its_own_circumstances(fight):
    shot, far = Action(using="weapon-0", targets=("foe",)), Circumstances(band=3)
    fight.do(MultiAction(actor="aya", deeds=(replace(shot, how=far), shot)), fight.ann, [11])
    assert [total for total, _ in results(fight)] == [6, 10]
    with pytest.raises(BadInput, match="only for attacks"):
        fight.do(MultiAction(actor="bruno", deeds=(shot, Action(using="find", how=far))), fight.bob)


def test_a_table_sets_its_own_numbers(fight):
    own = SetAttackNumbers(numbers=AttackNumbers(long_range=-6, vital_area=-2, prone_from_afar=-1))
    with pytest.raises(Forbidden):
        fight.do(own, fight.ann)
    fight.do(own)
    fight.edit(fight.foe, prone=True)
    fight.shoot(11, band=3, vital=True)
    assert terms(fight) == {"long range": -6, "Vital area": -2, "prone target": -1}


def test_what_was_picked_is_named_on_the_roll_and_kept_by_again(fight):
    shooter(fight, 10, RIFLE)
    fight.shoot(5, burst=1, band=2, cover=4)
    assert say(attack_card(fight).title) == "Aya: Rifle → Foe · short burst, medium range, Cover +4"
    assert fight.again().how == Circumstances(burst=1, band=2, cover=4)


def test_the_gm_amends_the_circumstances_and_again_still_follows_the_light(fight):
    shooter(fight, 12, RIFLE, possibilities=1)
    fight.do(SetZone(light="dim"))
    fight.shoot(11)
    fight.do(Amend(action=fight.rolls[0].action, terms={"burst": 2, "band": 2, "concealment": -2}))
    assert (results(fight)[0][0], fight.aya.weapons[0].rounds) == (12 + 4 - 2 - 2 - 2, 23)
    fight.accept()
    assert fight.again().darkness is None


def test_the_odds_of_damage_count_cover_and_a_vital_area(fight):
    shooter(fight, 18, PISTOL, possibilities=1)
    fight.shoot(11, vital=True, cover=6)
    [accept] = [choice for choice in fight.choices(GM_SEAT) if choice.final]
    # A Good hit: 13 + 4 against 8 + 6 is 3 over, so the Bonus Die wounds on a 2, and twice on 7 or more.
    odds = chances(hint(accept.command.forecast(fight.state, GM_SEAT)))
    assert odds == {"none": 0, "shock": 1 / 6, "1": 4 / 6 + 1 / 36, "2": 4 / 36 + 1 / 216, "3": 5 / 216}


def ignoring(what, most=0):
    deed = Deed(deed="ignore", what=what, amount=most) if most else Deed(deed="ignore", what=what)
    return (Perk(name="Knack", rules=(Clause(on="test", do=(deed,)),)),)


@rule("darkness")
@pytest.mark.parametrize(
    ("light", "result"), [("dim", (16, "good")), ("dark", (16, "good")), ("pitch-black", (14, "good"))]
)
def test_darkvision_cancels_up_to_four_and_gives_no_bonus(fight, light, result):
    shooter(fight, 12, PISTOL, perks=ignoring("darkness", 4))
    dodger(fight, 9, size="large")
    fight.do(SetZone(light=light))
    fight.shoot(15, 1)
    assert results(fight) == [result]


@pytest.mark.parametrize(
    ("what", "picked", "target"),
    [
        ("concealment", {"concealment": -2}, {}),
        ("range", {"band": 3}, {}),
        ("called-shot", {"vital": True}, {}),
        ("size", {}, {"size": "tiny"}),
        ("prone", {}, {"prone": True}),
    ],
)
def test_an_ability_can_ignore_each_penalty(fight, what, picked, target):
    shooter(fight, 10, PISTOL, perks=ignoring(what))
    dodger(fight, 11, **target)
    fight.shoot(11, **picked)
    assert results(fight) == [(10, "failure")]
